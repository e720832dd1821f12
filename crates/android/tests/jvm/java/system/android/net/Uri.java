package android.net;

import standin.Script;

public class Uri {
    private final String address;

    /** For the stand-ins alone. */
    public Uri(String address) {
        this.address = address;
    }

    public static Uri parse(String address) {
        return Script.answer(new Uri(address), "parse", address);
    }

    @Override
    public String toString() {
        return address;
    }
}
