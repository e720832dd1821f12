package android.content;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.util.Objects;
import standin.Script;

public class ContentResolver {
    public Uri insert(Uri table, ContentValues values) {
        Objects.requireNonNull(table);
        return Script.answer(new Uri(table + "/7"), "insert", table, values);
    }

    public int delete(Uri document, String where, String[] arguments) {
        Objects.requireNonNull(document);
        Script.call("delete", document, where, arguments);
        return 1;
    }

    public ParcelFileDescriptor openFileDescriptor(Uri document, String mode) {
        Objects.requireNonNull(document);
        return Script.answer(new ParcelFileDescriptor(), "openFileDescriptor", document, mode);
    }
}
