package android.view.accessibility;

import android.view.View;

public final class AccessibilityEvent {
    private int type, source;

    public static AccessibilityEvent obtain(int type) {
        AccessibilityEvent event = new AccessibilityEvent();
        event.type = type;
        return event;
    }

    public void setSource(View host, int id) {
        source = id;
    }

    public void setPackageName(CharSequence name) {}

    public void setContentChangeTypes(int types) {}

    @Override
    public String toString() {
        return type + " of " + source;
    }
}
