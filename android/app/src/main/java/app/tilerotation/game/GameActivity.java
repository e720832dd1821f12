package app.tilerotation.game;

import android.app.NativeActivity;
import android.content.DialogInterface;
import android.content.Intent;
import android.view.accessibility.AccessibilityManager;

/** Passes on to the game what NativeActivity doesn't. The native methods are in crates/android. */
public final class GameActivity extends NativeActivity
        implements AccessibilityManager.TouchExplorationStateChangeListener,
                DialogInterface.OnClickListener {
    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        hearIntent(intent);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        super.onActivityResult(request, result, answer);
        hearResult(request, result, answer);
    }

    @Override
    public void onRequestPermissionsResult(int request, String[] permissions, int[] answers) {
        super.onRequestPermissionsResult(request, permissions, answers);
        hearPermission();
    }

    @Override
    public native void onTouchExplorationStateChanged(boolean isOn);

    /** The only dialog is the one that says why the game can't go on. */
    @Override
    public void onClick(DialogInterface dialog, int button) {
        finish();
    }

    private native void hearIntent(Intent intent);

    private native void hearResult(int request, int result, Intent answer);

    private native void hearPermission();
}
