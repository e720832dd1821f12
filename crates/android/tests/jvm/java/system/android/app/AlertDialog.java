package android.app;

import android.content.Context;
import android.content.DialogInterface;
import standin.Script;

public class AlertDialog {
    public static class Builder {
        public Builder(Context context) {
            Script.call("Builder", context);
        }

        public Builder setMessage(CharSequence message) {
            return Script.answer(this, "setMessage", message);
        }

        public Builder setCancelable(boolean can) {
            return Script.answer(this, "setCancelable", can);
        }

        public Builder setPositiveButton(int text, DialogInterface.OnClickListener listener) {
            // JNI lets any object through.
            DialogInterface.OnClickListener.class.cast(listener);
            return Script.answer(this, "setPositiveButton", text, listener);
        }

        public AlertDialog show() {
            return Script.answer(new AlertDialog(), "show");
        }
    }
}
