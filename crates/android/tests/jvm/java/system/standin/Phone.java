package standin;

import android.view.accessibility.AccessibilityManager;

public final class Phone {
    public static int api;
    public static boolean isAllowedToWrite, isBeingRead, isSignedIn, isOffline;
    public static String clip, cache;
    public static int descriptor;

    private Phone() {}

    public static void reset() {
        api = 36;
        isAllowedToWrite = isBeingRead = isSignedIn = isOffline = false;
        clip = null;
        descriptor = -1;
        AccessibilityManager.listener = null;
        ViewRoot.content = null;
    }

    /** An older Android lacks the method. */
    public static void since(int first) {
        if (api < first) throw new NoSuchMethodError("it came with API " + first);
    }
}
