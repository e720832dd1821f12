package com.google.android.gms.tasks;

public class Task<T> {
    final T result;

    /** For the stand-ins alone. */
    public Task(T result) {
        this.result = result;
    }

    @Override
    public String toString() {
        return "task";
    }
}
