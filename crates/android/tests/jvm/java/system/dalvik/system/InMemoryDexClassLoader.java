package dalvik.system;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import standin.Builds;
import standin.Phone;

public final class InMemoryDexClassLoader extends ClassLoader {
    public InMemoryDexClassLoader(ByteBuffer dex, ClassLoader parent) throws Exception {
        super(Builds.loader(Builds.translate(save(dex))));
    }

    private static String save(ByteBuffer dex) throws IOException {
        byte[] bytes = new byte[dex.remaining()];
        dex.get(bytes);
        return Files.write(Path.of(Phone.cache, "in-memory.dex"), bytes).toString();
    }
}
