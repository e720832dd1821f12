package android.os;

import standin.Phone;
import standin.Script;

public class ParcelFileDescriptor {
    public int detachFd() {
        Script.call("detachFd");
        return Phone.descriptor;
    }
}
