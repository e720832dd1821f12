package android.content;

import java.util.Objects;
import standin.Script;

public class Intent {
    private String address;
    private int flags;

    public Intent(String action) {
        Script.call("Intent", action);
    }

    /** For the tests alone. */
    public Intent(String address, int flags) {
        this.address = address;
        this.flags = flags;
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        return Script.answer(new Intent("chooser", 0), "createChooser", target, title);
    }

    public static Intent makeRestartActivityTask(ComponentName name) {
        Objects.requireNonNull(name);
        return Script.answer(new Intent("restart", 0), "makeRestartActivityTask", name);
    }

    public Intent setType(String type) {
        return Script.answer(this, "setType", type);
    }

    public Intent addCategory(String category) {
        return Script.answer(this, "addCategory", category);
    }

    public Intent putExtra(String name, String value) {
        return Script.answer(this, "putExtra", name, value);
    }

    public int getFlags() {
        Script.call("getFlags");
        return flags;
    }

    public String getDataString() {
        return Script.answer(address, "getDataString");
    }

    public boolean getBooleanExtra(String name, boolean otherwise) {
        Script.call("getBooleanExtra", name, otherwise);
        return true;
    }

    @Override
    public String toString() {
        return address == null ? "intent" : address;
    }
}
