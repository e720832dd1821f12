package android.view;

import android.graphics.Insets;
import standin.Phone;
import standin.Script;

public final class WindowInsets {
    public int getSystemWindowInsetTop() {
        Script.call("getSystemWindowInsetTop");
        return 5;
    }

    public int getSystemWindowInsetRight() {
        Script.call("getSystemWindowInsetRight");
        return 6;
    }

    public int getSystemWindowInsetBottom() {
        Script.call("getSystemWindowInsetBottom");
        return 7;
    }

    public int getSystemWindowInsetLeft() {
        Script.call("getSystemWindowInsetLeft");
        return 8;
    }

    public Insets getInsets(int kinds) {
        Phone.since(30);
        return Script.answer(new Insets(), "getInsets", kinds);
    }

    public static final class Type {
        public static int systemBars() {
            Phone.since(30);
            Script.call("systemBars");
            return 7;
        }

        public static int displayCutout() {
            Phone.since(30);
            Script.call("displayCutout");
            return 128;
        }
    }
}
