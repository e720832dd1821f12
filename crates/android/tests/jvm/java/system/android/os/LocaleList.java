package android.os;

import standin.Script;

public final class LocaleList {
    public String toLanguageTags() {
        return Script.answer("pt-BR,en-US", "toLanguageTags");
    }
}
