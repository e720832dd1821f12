package android.view.accessibility;

import standin.Phone;
import standin.Script;

public final class AccessibilityManager {
    public static TouchExplorationStateChangeListener listener;

    public boolean isTouchExplorationEnabled() {
        Script.call("isTouchExplorationEnabled");
        return Phone.isBeingRead;
    }

    public boolean addTouchExplorationStateChangeListener(TouchExplorationStateChangeListener it) {
        listener = it;
        Script.call("addTouchExplorationStateChangeListener", it);
        return true;
    }

    public interface TouchExplorationStateChangeListener {
        void onTouchExplorationStateChanged(boolean isOn);
    }
}
