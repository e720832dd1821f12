package app.tilerotation.game;

import android.app.NativeActivity;
import android.content.Intent;

/** The game reads a link from the current intent, which NativeActivity doesn't keep current. */
public final class GameActivity extends NativeActivity {
    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        setIntent(intent);
    }
}
