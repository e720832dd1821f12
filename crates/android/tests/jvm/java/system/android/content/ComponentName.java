package android.content;

public final class ComponentName {
    @Override
    public String toString() {
        return "component";
    }
}
