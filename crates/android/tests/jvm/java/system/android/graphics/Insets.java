package android.graphics;

public final class Insets {
    public final int left = 4, top = 1, right = 2, bottom = 3;
}
