package com.google.android.gms.games;

import android.app.Activity;
import standin.Script;

public final class PlayGames {
    public static GamesSignInClient getGamesSignInClient(Activity activity) {
        return Script.answer(new GamesSignInClient() {}, "getGamesSignInClient", activity);
    }

    public static LeaderboardsClient getLeaderboardsClient(Activity activity) {
        return Script.answer(new LeaderboardsClient() {}, "getLeaderboardsClient", activity);
    }
}
