package android.animation;

import standin.Script;

public class ValueAnimator {
    public static boolean areAnimatorsEnabled() {
        Script.call("areAnimatorsEnabled");
        return false;
    }
}
