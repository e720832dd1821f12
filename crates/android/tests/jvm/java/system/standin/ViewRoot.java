package standin;

import android.view.View;
import android.view.ViewGroup;
import android.view.ViewParent;
import android.view.accessibility.AccessibilityEvent;
import java.util.ArrayDeque;
import java.util.Queue;

/** The top of the window, and Java's main loop. */
public final class ViewRoot implements ViewParent {
    public static final Queue<Runnable> posted = new ArrayDeque<>();
    public static ViewGroup content;

    public static void runPosted() {
        while (!posted.isEmpty()) posted.remove().run();
    }

    @Override
    public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
        if (!Phone.isBeingRead) throw new IllegalStateException("accessibility is off");
        Script.call("event", event);
        return true;
    }
}
