package app.tilerotation.game;

import android.os.Bundle;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;

/** AccessKit's nodes, but for actions on one that has left the screen, at which it may panic. */
final class ReaderNodes extends AccessibilityNodeProvider {
    private final AccessibilityNodeProvider nodes;

    ReaderNodes(AccessibilityNodeProvider nodes) {
        this.nodes = nodes;
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int id) {
        return nodes.createAccessibilityNodeInfo(id);
    }

    @Override
    public AccessibilityNodeInfo findFocus(int kind) {
        return nodes.findFocus(kind);
    }

    @Override
    public boolean performAction(int id, int action, Bundle arguments) {
        return nodes.createAccessibilityNodeInfo(id) != null
                && nodes.performAction(id, action, arguments);
    }
}
