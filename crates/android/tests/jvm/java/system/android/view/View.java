package android.view;

import android.content.Context;
import android.view.accessibility.AccessibilityNodeProvider;
import standin.Script;
import standin.ViewRoot;

public class View {
    public ViewParent parent;
    public OnHoverListener hoverListener;
    private final Context context;
    private AccessibilityDelegate delegate;

    public View(Context context) {
        this.context = context;
    }

    public WindowInsets getRootWindowInsets() {
        return Script.answer(new WindowInsets(), "getRootWindowInsets");
    }

    public boolean performHapticFeedback(int feedback) {
        Script.call("performHapticFeedback", feedback);
        return true;
    }

    public void setSystemUiVisibility(int flags) {
        Script.call("setSystemUiVisibility", flags);
    }

    public void announceForAccessibility(CharSequence words) {
        Script.call("announceForAccessibility", words);
    }

    public AccessibilityDelegate getAccessibilityDelegate() {
        return Script.answer(delegate, "getAccessibilityDelegate");
    }

    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        return delegate == null ? null : delegate.getAccessibilityNodeProvider(this);
    }

    public void setAccessibilityDelegate(AccessibilityDelegate delegate) {
        this.delegate = delegate;
    }

    public void setOnHoverListener(OnHoverListener listener) {
        hoverListener = listener;
    }

    public boolean post(Runnable work) {
        return ViewRoot.posted.add(work);
    }

    public final Context getContext() {
        return context;
    }

    public final ViewParent getParent() {
        return parent;
    }

    public void getLocationOnScreen(int[] location) {}

    public void invalidate() {}

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }

    public interface OnHoverListener {
        boolean onHover(View view, MotionEvent event);
    }

    public static class AccessibilityDelegate {
        public AccessibilityNodeProvider getAccessibilityNodeProvider(View host) {
            return null;
        }
    }
}
