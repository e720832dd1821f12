use tile_android::{play_games, reason};

use crate::phone::{Phone, gives};

const WAIT: &str = "getClassLoader() await(task, 3, MINUTES)";

#[test]
fn only_the_stores_build_has_the_library() {
    let started = gives("()", "getClassLoader() initialize(activity)");
    Phone::with_store_build().check(play_games::initialize, started);
    if let Some(apk) = Phone::with_apk() {
        let why = apk.without_leaks(|| reason(apk.run(play_games::initialize).unwrap_err()));
        assert_eq!(why, "com.google.android.gms.games.PlayGamesSdk");
    }
}

#[test]
fn a_player_signs_in() {
    let phone = Phone::with_store_build();
    let client = "getClassLoader() getGamesSignInClient(activity)";
    let [asked, signed_in] = ["isAuthenticated()", "signIn()"]
        .map(|it| format!("{client} {it} {WAIT} isAuthenticated()"));
    phone.check(play_games::is_signed_in, gives("false", &asked));
    phone.check(play_games::sign_in, gives("true", &signed_in));
    phone.check(play_games::is_signed_in, gives("true", &asked));
}

#[test]
fn a_score_is_submitted_and_its_board_shown() {
    let phone = Phone::with_store_build();
    let client = "getClassLoader() getLeaderboardsClient(activity)";
    phone.check(
        |env, activity| play_games::submit(env, activity, "wavy", u32::MAX),
        gives("()", &format!("{client} submitScoreImmediate(wavy, 4294967295) {WAIT}")),
    );
    let shown = format!(
        "{client} getLeaderboardIntent(wavy) {WAIT} startActivityForResult(leaderboard, 1)"
    );
    phone.check(|env, activity| play_games::show(env, activity, "wavy"), gives("()", &shown));
    phone.set("isOffline", true);
    let failed = phone.run(|env, activity| play_games::submit(env, activity, "wavy", 1));
    assert_eq!(reason(failed.unwrap_err()), "no network");
}
