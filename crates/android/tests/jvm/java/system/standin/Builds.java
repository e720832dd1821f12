package standin;

import android.app.Activity;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Loads the game's classes apart from the system's, as Android does. */
public final class Builds {
    private static final Map<String, ClassLoader> loaders = new HashMap<>();

    private Builds() {}

    public static Activity activity(String path) throws Exception {
        return (Activity) load(path, "GameActivity").getConstructor().newInstance();
    }

    /** All of a class but its code. */
    public static String outline(String path, String name) throws Exception {
        Class<?> type = load(path, name);
        Set<String> lines = new TreeSet<>();
        lines.add(Modifier.toString(type.getModifiers()) + " " + type.getSuperclass());
        Object[][] parts = {
            type.getInterfaces(),
            type.getDeclaredFields(),
            type.getDeclaredConstructors(),
            type.getDeclaredMethods()
        };
        for (Object[] members : parts) {
            for (Object member : members) lines.add(member.toString());
        }
        return String.join("\n", lines);
    }

    public static ClassLoader loader(String path) throws IOException {
        if (!loaders.containsKey(path)) {
            URL[] urls = {new File(path).toURI().toURL()};
            loaders.put(path, new URLClassLoader(urls, Builds.class.getClassLoader()));
        }
        return loaders.get(path);
    }

    /** Turns a dex into a jar beside it. */
    public static String translate(String dex) throws IOException, InterruptedException {
        ProcessBuilder enjarify = new ProcessBuilder("enjarify", "-f", "-o", dex + ".jar", dex);
        // It would take the first on the PATH, which may not be the one that it is installed for.
        enjarify.environment().put("PYTHON", "/usr/bin/python3");
        Process process = enjarify.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes());
        if (process.waitFor() != 0 || !said.contains(" 0 classes had errors")) {
            throw new IOException(said);
        }
        return dex + ".jar";
    }

    private static Class<?> load(String path, String name) throws Exception {
        return loader(path).loadClass("app.tilerotation.game." + name);
    }
}
