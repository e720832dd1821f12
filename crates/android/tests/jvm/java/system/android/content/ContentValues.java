package android.content;

import standin.Script;

public final class ContentValues {
    public void put(String key, String value) {
        Script.call("put", key, value);
    }

    @Override
    public String toString() {
        return "values";
    }
}
