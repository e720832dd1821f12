package com.google.android.gms.games;

import android.content.Intent;
import com.google.android.gms.tasks.Task;
import standin.Script;

public interface LeaderboardsClient {
    default Task<Object> submitScoreImmediate(String board, long score) {
        return Script.answer(new Task<>(new Object()), "submitScoreImmediate", board, score);
    }

    default Task<Intent> getLeaderboardIntent(String board) {
        return Script.answer(new Task<>(new Intent("leaderboard", 0)), "getLeaderboardIntent", board);
    }
}
