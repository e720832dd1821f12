package android.view;

import android.content.Context;
import android.view.accessibility.AccessibilityEvent;
import standin.Script;

public abstract class ViewGroup extends View implements ViewParent {
    public View child;

    public ViewGroup(Context context) {
        super(context);
    }

    public void addView(View view) {
        Script.call("addView", view);
        child = view;
        view.parent = this;
    }

    @Override
    public boolean requestSendAccessibilityEvent(View source, AccessibilityEvent event) {
        return parent.requestSendAccessibilityEvent(this, event);
    }

    public static class LayoutParams {
        public LayoutParams(int width, int height) {
            Script.call("LayoutParams", width, height);
        }

        @Override
        public String toString() {
            return "size";
        }
    }
}
