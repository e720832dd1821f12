package com.google.android.gms.games;

import standin.Phone;
import standin.Script;

public final class AuthenticationResult {
    public boolean isAuthenticated() {
        Script.call("isAuthenticated");
        return Phone.isSignedIn;
    }
}
