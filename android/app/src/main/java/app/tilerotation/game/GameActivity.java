package app.tilerotation.game;

import android.app.NativeActivity;
import android.content.Intent;

/** The game reads a link from the current intent, which NativeActivity doesn't keep current. */
public final class GameActivity extends NativeActivity {
    private static final int CHOOSE_FILE = 7001;

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        setIntent(intent);
    }

    /** Called from the game, to import a backup. */
    public void chooseFile() {
        Intent choose = new Intent(Intent.ACTION_OPEN_DOCUMENT);
        startActivityForResult(choose.addCategory(Intent.CATEGORY_OPENABLE).setType("*/*"), CHOOSE_FILE);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        super.onActivityResult(request, result, answer);
        if (request == CHOOSE_FILE && result == RESULT_OK && answer != null) {
            setIntent(new Intent(Intent.ACTION_VIEW, answer.getData()));
        }
    }
}
