package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

public class AccessibilityNodeInfo {
    public final List<Integer> children = new ArrayList<>();
    private final List<String> facts = new ArrayList<>();

    public static AccessibilityNodeInfo obtain(View host, int id) {
        return new AccessibilityNodeInfo();
    }

    public void addChild(View host, int id) {
        children.add(id);
    }

    public void setBoundsInScreen(Rect bounds) {
        facts.add(bounds.toString());
    }

    public void setContentDescription(CharSequence words) {
        facts.add("'" + words + "'");
    }

    public void setChecked(boolean is) {
        facts.add(is ? "on" : "off");
    }

    public void setLiveRegion(int mode) {
        if (mode != 0) facts.add("live");
    }

    public void addAction(int action) {
        if (action == 16) facts.add("clickable");
    }

    public void setParent(View host) {}

    public void setParent(View host, int id) {}

    public void setPackageName(CharSequence name) {}

    public void setClassName(CharSequence name) {}

    public void setAccessibilityFocused(boolean is) {}

    public void setCheckable(boolean is) {}

    public void setEditable(boolean is) {}

    public void setEnabled(boolean is) {}

    public void setFocusable(boolean is) {}

    public void setFocused(boolean is) {}

    public void setPassword(boolean is) {}

    public void setScrollable(boolean is) {}

    public void setSelected(boolean is) {}

    public void setVisibleToUser(boolean is) {}

    @Override
    public String toString() {
        return String.join(" ", facts);
    }
}
