package android.graphics;

import java.util.Arrays;

public final class Rect {
    private final int[] sides;

    public Rect(int left, int top, int right, int bottom) {
        sides = new int[] {left, top, right, bottom};
    }

    @Override
    public String toString() {
        return Arrays.toString(sides);
    }
}
