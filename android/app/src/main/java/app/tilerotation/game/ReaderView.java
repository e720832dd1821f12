package app.tilerotation.game;

import android.content.Context;
import android.view.View;
import android.view.accessibility.AccessibilityNodeProvider;

/** The view that AccessKit fills with the game's screen. */
public final class ReaderView extends View {
    public ReaderView(Context context) {
        super(context);
    }

    @Override
    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        AccessibilityNodeProvider nodes = super.getAccessibilityNodeProvider();
        return nodes == null ? null : new ReaderNodes(nodes);
    }
}
