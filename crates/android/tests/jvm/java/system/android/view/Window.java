package android.view;

import standin.Script;

public class Window {
    public View getDecorView() {
        return Script.answer(new View(null), "getDecorView");
    }

    public void setFlags(int flags, int mask) {
        Script.call("setFlags", flags, mask);
    }
}
