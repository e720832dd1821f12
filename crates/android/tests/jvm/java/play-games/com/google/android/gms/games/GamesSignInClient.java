package com.google.android.gms.games;

import com.google.android.gms.tasks.Task;
import standin.Phone;
import standin.Script;

public interface GamesSignInClient {
    default Task<AuthenticationResult> isAuthenticated() {
        return Script.answer(new Task<>(new AuthenticationResult()), "isAuthenticated");
    }

    default Task<AuthenticationResult> signIn() {
        Phone.isSignedIn = true;
        return Script.answer(new Task<>(new AuthenticationResult()), "signIn");
    }
}
