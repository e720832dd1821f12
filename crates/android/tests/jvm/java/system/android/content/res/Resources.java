package android.content.res;

import standin.Script;

public class Resources {
    public Configuration getConfiguration() {
        return Script.answer(new Configuration(), "getConfiguration");
    }
}
