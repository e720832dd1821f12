package app.tilerotation.game;

import android.app.NativeActivity;
import android.content.Intent;
import android.os.Bundle;
import android.os.Process;

/** What NativeActivity leaves undone. The game reads a link from the current intent. */
public final class GameActivity extends NativeActivity {
    @Override
    protected void onCreate(Bundle savedState) {
        if (savedState != null) {
            // Android is restoring the app, and the link that once started it has been followed.
            getIntent().setData(null);
        }
        super.onCreate(savedState);
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        setIntent(intent);
    }

    @Override
    protected void onDestroy() {
        // NativeActivity would wait for winit's loop to end, which it never does. All is saved.
        Process.killProcess(Process.myPid());
        super.onDestroy();
    }
}
