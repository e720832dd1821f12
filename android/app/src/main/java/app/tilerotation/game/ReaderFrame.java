package app.tilerotation.game;

import android.content.Context;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.widget.FrameLayout;

/** The parent of the ReaderView, through which AccessKit sends its events. */
public final class ReaderFrame extends FrameLayout {
    public ReaderFrame(Context context) {
        super(context);
    }

    /** Android throws once the screen reader is off, and AccessKit would panic. */
    @Override
    public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
        try {
            return super.requestSendAccessibilityEvent(child, event);
        } catch (RuntimeException refused) {
            return false;
        }
    }
}
