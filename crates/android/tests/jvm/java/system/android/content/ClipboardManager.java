package android.content;

import standin.Phone;
import standin.Script;

public class ClipboardManager {
    public ClipData getPrimaryClip() {
        return Script.answer(Phone.clip == null ? null : new ClipData(), "getPrimaryClip");
    }
}
