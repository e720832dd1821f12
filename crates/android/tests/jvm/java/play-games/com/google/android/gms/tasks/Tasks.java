package com.google.android.gms.tasks;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import standin.Phone;
import standin.Script;

public final class Tasks {
    public static <T> T await(Task<T> task, long limit, TimeUnit unit) throws ExecutionException {
        if (Phone.isOffline) throw new ExecutionException("no network", null);
        return Script.answer(task.result, "await", task, limit, unit);
    }
}
