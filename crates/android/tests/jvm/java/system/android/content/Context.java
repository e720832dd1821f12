package android.content;

import android.content.res.Resources;
import android.view.accessibility.AccessibilityManager;
import java.io.File;
import java.util.Map;
import java.util.Objects;
import standin.Phone;
import standin.Script;

public class Context {
    public Resources getResources() {
        return Script.answer(new Resources(), "getResources");
    }

    public ContentResolver getContentResolver() {
        return Script.answer(new ContentResolver(), "getContentResolver");
    }

    public ClassLoader getClassLoader() {
        return Script.answer(getClass().getClassLoader(), "getClassLoader");
    }

    public File getCacheDir() {
        return Script.answer(new File(Phone.cache), "getCacheDir");
    }

    public Object getSystemService(String name) {
        Map<String, Object> services =
                Map.of("clipboard", new ClipboardManager(), "accessibility", new AccessibilityManager());
        return Script.answer(services.get(name), "getSystemService", name);
    }

    public int checkSelfPermission(String permission) {
        Script.call("checkSelfPermission", permission);
        return Phone.isAllowedToWrite ? 0 : -1;
    }

    public void startActivity(Intent intent) {
        Objects.requireNonNull(intent);
        Script.call("startActivity", intent);
    }

    public String getPackageName() {
        return "app.tilerotation.game";
    }
}
