package standin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Notes the calls that the stand-ins get, and makes one of them fail. */
public final class Script {
    private static final List<String> calls = new ArrayList<>();
    private static int failing = -1;
    private static boolean byNull;

    private Script() {}

    public static void begin(int failingCall, boolean givesNull) {
        calls.clear();
        failing = failingCall;
        byNull = givesNull;
    }

    /** A line for each call. */
    public static String end() {
        failing = -1;
        return String.join("\n", calls);
    }

    public static void call(String name, Object... arguments) {
        note(name, arguments);
        if (calls.size() - 1 == failing && !byNull) throw new SecurityException("as scripted");
    }

    public static <T> T answer(T usual, String name, Object... arguments) {
        call(name, arguments);
        return calls.size() - 1 == failing ? null : usual;
    }

    private static void note(String name, Object[] arguments) {
        String list = Arrays.deepToString(arguments);
        calls.add(name + "(" + list.substring(1, list.length() - 1) + ")");
    }
}
