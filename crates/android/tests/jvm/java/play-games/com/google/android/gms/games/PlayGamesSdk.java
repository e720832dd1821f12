package com.google.android.gms.games;

import android.content.Context;
import standin.Script;

public final class PlayGamesSdk {
    public static void initialize(Context context) {
        Script.call("initialize", context);
    }
}
