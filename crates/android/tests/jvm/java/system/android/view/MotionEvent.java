package android.view;

public final class MotionEvent {
    private final float x, y;

    /** For the tests alone: a finger that explores. */
    public MotionEvent(float x, float y) {
        this.x = x;
        this.y = y;
    }

    public int getAction() {
        return 7;
    }

    public float getX() {
        return x;
    }

    public float getY() {
        return y;
    }
}
