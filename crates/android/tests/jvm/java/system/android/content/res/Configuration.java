package android.content.res;

import android.os.LocaleList;
import standin.Script;

public final class Configuration {
    public int uiMode = 0x21;
    public float fontScale = 1.5f;

    public LocaleList getLocales() {
        return Script.answer(new LocaleList(), "getLocales");
    }
}
