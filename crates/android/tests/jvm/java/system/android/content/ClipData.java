package android.content;

import standin.Phone;
import standin.Script;

public class ClipData {
    public Item getItemAt(int index) {
        return Script.answer(new Item(), "getItemAt", index);
    }

    public static class Item {
        public CharSequence getText() {
            return Script.answer(new StringBuilder(Phone.clip), "getText");
        }
    }
}
