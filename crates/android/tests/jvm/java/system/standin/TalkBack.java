package standin;

import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;

/** Does to the game's view what a screen reader would. */
public final class TalkBack {
    private TalkBack() {}

    public static void turn(boolean isOn) {
        Phone.isBeingRead = isOn;
        AccessibilityManager.listener.onTouchExplorationStateChanged(isOn);
    }

    /** A line for each node. */
    public static String read() {
        return read(-1);
    }

    public static String focus() {
        return nodes().findFocus(1).toString();
    }

    public static void hover(float x, float y) {
        View view = ViewRoot.content.child;
        view.hoverListener.onHover(view, new MotionEvent(x, y));
    }

    public static boolean act(int id, int action) {
        return nodes().performAction(id, action, null);
    }

    private static String read(int id) {
        AccessibilityNodeInfo node = nodes().createAccessibilityNodeInfo(id);
        StringBuilder lines = new StringBuilder(id + " " + node + "\n");
        for (int child : node.children) lines.append(read(child));
        return lines.toString();
    }

    private static AccessibilityNodeProvider nodes() {
        return ViewRoot.content.child.getAccessibilityNodeProvider();
    }
}
