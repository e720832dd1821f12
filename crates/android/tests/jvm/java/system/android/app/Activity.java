package android.app;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import java.util.Objects;
import standin.Script;
import standin.ViewRoot;

public class Activity extends Context {
    public Intent intent = new Intent(null, 0);

    public Intent getIntent() {
        return Script.answer(intent, "getIntent");
    }

    public Window getWindow() {
        return Script.answer(new Window(), "getWindow");
    }

    public ComponentName getComponentName() {
        return Script.answer(new ComponentName(), "getComponentName");
    }

    public boolean isChangingConfigurations() {
        Script.call("isChangingConfigurations");
        return true;
    }

    public boolean isInMultiWindowMode() {
        Script.call("isInMultiWindowMode");
        return true;
    }

    public boolean moveTaskToBack(boolean evenIfNotRoot) {
        Script.call("moveTaskToBack", evenIfNotRoot);
        return true;
    }

    public void startActivityForResult(Intent intent, int request) {
        Objects.requireNonNull(intent);
        Script.call("startActivityForResult", intent, request);
    }

    public void requestPermissions(String[] permissions, int request) {
        Script.call("requestPermissions", permissions, request);
    }

    public void addContentView(View view, ViewGroup.LayoutParams size) {
        Script.call("addContentView", view, size);
        view.parent = new ViewRoot();
        ViewRoot.content = (ViewGroup) view;
    }

    public void finish() {
        Script.call("finish");
    }

    protected void onNewIntent(Intent intent) {}

    protected void onActivityResult(int request, int result, Intent answer) {}

    public void onRequestPermissionsResult(int request, String[] permissions, int[] answers) {}

    @Override
    public String toString() {
        return "activity";
    }
}
