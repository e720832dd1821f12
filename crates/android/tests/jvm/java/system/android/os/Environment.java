package android.os;

import java.io.File;
import standin.Script;

public class Environment {
    public static File getExternalStoragePublicDirectory(String kind) {
        return Script.answer(new File("/sdcard", kind), "getExternalStoragePublicDirectory", kind);
    }
}
