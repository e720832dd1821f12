//! Two devices and a real server.

mod rated_copies;
mod told;

use serde_json::json;

use crate::{
    common::{Report, Server},
    device::Device,
};

pub fn my_turn(report: &Report) -> bool {
    report.text("status").starts_with("Your turn")
}

/// Black creates a match on a small board, and White joins on the keypad.
pub fn start_match(server: &Server) -> [Device; 2] {
    let [mut black, mut white] =
        ["arcs", "wavy"].map(|it| Device::new(&format!("--design {it} {}", server.flag())));
    black.press("menu stones friend change-the-rules rules-match columns-less columns-less rows-less rows-less rows-less");
    black.press("back back online new-match");
    let code =
        black.until(|it| it["screen"] == "match")["match"]["code"].as_str().unwrap().to_owned();
    white.press("menu stones online join-with-a-code key-7 key-erase");
    code.chars().for_each(|digit| _ = white.press(&format!("key-{digit}")));
    white.press("join");
    white.until(|it| it["match"]["opponent"].is_string() && it["screen"] == "board");
    black.until(|it| my_turn(it) && it["screen"] == "board");
    [black, white]
}

#[test]
fn a_whole_match_with_a_rotation_and_a_design_each_and_then_a_rematch() {
    let server = Server::start();
    let mut players = start_match(&server);
    let own_boards =
        [players[0].turn("1,1+")["board"].clone(), players[1].turn("2,3+ 4,4-")["board"].clone()];
    for turn in 0..16 {
        players[turn % 2].until(my_turn);
        players[turn % 2].place_next_stone();
    }
    let [mut black, mut white] = players;
    for (player, board, design) in
        [(&mut black, &own_boards[0], "arcs"), (&mut white, &own_boards[1], "wavy")]
    {
        let full = player.until(|it| it["phase"] == "arrange");
        assert_eq!((&full["board"], full.text("design")), (board, design));
        assert_eq!(player.keys("z")["phase"], "arrange", "no stone can be taken back");
    }
    let white_score = white.turn("1,2+")["white"].clone();
    assert!(white.press("done finish").text("status").contains("still arranging"));
    white.assert_shows("Black arranges");
    let mut white = white.restart(&server.flag());
    white.until(|it| it.text("status").contains("still arranging"));
    let black_score = black.turn("3,3-")["black"].clone();
    black.press("done finish");
    let results = [&mut black, &mut white]
        .map(|player| player.until(|it| it["result"].is_object())["result"].clone());
    assert_eq!(results[0], results[1]);
    assert_eq!([&results[0]["black"], &results[0]["white"]], [&black_score, &white_score]);

    black.press("again");
    white.until(|it| it.text("status").contains("want a rematch"));
    white.press("again");
    let codes = [black, white]
        .map(|mut player| player.until(|it| it["phase"] == "place")["match"]["code"].clone());
    assert_eq!(codes[0], codes[1]);
}

#[test]
fn a_move_made_while_the_server_is_down_arrives_once_even_across_a_restart() {
    let mut server = Server::start();
    let [mut black, mut white] = start_match(&server);
    let flag = server.flag();
    let mut restarted = None;
    server.while_down(|| {
        black.until(|it| it.text("status").contains("No connection"));
        black.place_next_stone();
        restarted = Some(black.restart(&flag));
    });
    let mut black = restarted.unwrap();
    black.until(|it| it.text("status").ends_with("’s turn."));
    assert_eq!(white.until(my_turn)["stones"], "b.../..../..../....");
    let answered = white.place_next_stone();
    assert_eq!(black.until(my_turn)["stones"], answered["stones"]);
    black.wait(10_000);
    assert_eq!(black.next_frame(), None);
}

#[test]
fn what_is_done_offline_is_sent_from_behind_another_game_and_across_a_restart() {
    let mut server = Server::start();
    let [mut black, mut white] = start_match(&server);
    let flag = server.flag();
    let own = black.turn("1,1+ 2,3-");
    let mut restarted = None;
    server.while_down(|| {
        black.until(|it| it.text("status").contains("No connection"));
        assert!(black.place_next_stone().text("status").contains("waiting to be sent"));
        let mut black = black.restart(&format!("--design basic {flag}"));
        black.turn("1,1+");
        black.until(|it| it.text("status").contains("waiting to be sent"));
        restarted = Some(black.restart(&flag));
    });
    let mut black = restarted.unwrap();
    black.until_device(|_| {
        white.stall(50);
        my_turn(&white.report())
    });
    assert_eq!(white.report()["stones"], "b.../..../..../....");

    black.press("menu stones online");
    let button = format!("match-{}", own["match"]["code"].as_str().unwrap());
    black.until(|it| it.button_rect(&button).is_some());
    black.press(&button);
    let back = black.until(|it| it.text("status").ends_with("’s turn."));
    assert_eq!((&back["board"], &back["design"]), (&own["board"], &own["design"]));

    let mut restarted = None;
    server.while_down(|| {
        black.until(|it| it.text("status").contains("No connection"));
        assert!(
            black.press("match resign end-it").text("status").contains("resignation is waiting")
        );
        restarted = Some(black.restart(&format!("--seed 3 {flag}")));
    });
    let mut black = restarted.unwrap();
    black.until(|it| it["games"][1]["finished"] == true);
    assert!(white.until(|it| it["phase"] == "over").text("status").contains("resigned. You win."));
    let reopen = format!("menu you games game-{}", black.report().game_id(1));
    assert_eq!(black.restart("").press(&reopen)["status"], "You resigned.");
}

#[test]
fn no_seat_is_taken_with_a_token_that_could_not_be_stored() {
    let server = Server::start();
    let mut device = Device::new(&format!("--seed 1 {}", server.flag()));
    let blocker = device.folder().join("players.ron.new");
    std::fs::create_dir(&blocker).unwrap();
    device.press("menu stones online new-match");
    let refused = device.until(|it| it["toast"].to_string().contains("lose your seat"));
    assert_eq!(refused.games(), ["puzzle 0"]);
    std::fs::remove_dir(blocker).unwrap();
    device.press("toast new-match");
    device.until(|it| it["screen"] == "match");
}

#[test]
fn a_player_can_leave_come_back_by_the_list_and_resign() {
    let server = Server::start();
    let [mut black, mut white] = start_match(&server);
    assert_eq!(white.keys("w Space")["stones"], "..../..../..../....", "it is not White's turn");
    let code = white.report()["match"]["code"].as_str().unwrap().to_owned();
    let mut white = white.restart(&format!("--stones {}", server.flag()));
    white.place_next_stone();
    black.place_next_stone();

    white.press("menu");
    white.until(|it| it["online"]["your_move"] == 1);
    white.wait(50);
    white.assert_shows("Your move");
    white.keys("Back");
    white.press("menu stones online");
    white.until(|it| it.button_rect(&format!("match-{code}")).is_some());
    white.press(&format!("match-{code}"));
    assert_eq!(white.until(my_turn)["stones"], "b.../..../..../....");
    white.press("match resign end-it");
    assert!(black.until(|it| it["phase"] == "over").text("status").contains("resigned. You win."));

    let mut third = Device::new(&format!("--join {code} {}", server.flag()));
    assert_eq!(third.until(|it| it["toast"].is_string())["match"], json!(null));
}

#[test]
fn a_puzzle_finished_offline_is_ranked_later_and_can_be_deleted_with_its_player() {
    let mut server = Server::start();
    let mut device = Device::new(&format!("--design arcs {}", server.flag()));
    let mut score = json!(null);
    server.while_down(|| {
        score = device.solve()["score"].clone();
        device.press("new post-scores menu you leaderboards leaderboard-everyone");
        device.assert_shows("Waiting to be sent: 1 score.");
    });
    let mut device = device.restart(&server.flag());
    device.press("menu you leaderboards");
    let standings = |device: &mut Device| {
        device.press("leaderboard-everyone");
        device.until(|it| it["standings"].is_array())["standings"].as_array().unwrap().clone()
    };
    let listed =
        (0..1000).map(|_| standings(&mut device)).find(|listed| !listed.is_empty()).unwrap();
    assert_eq!((listed.len(), &listed[0]["score"]), (1, &score));

    device.press("back back stones online delete-my-player delete");
    assert!(device.until(|it| it["toast"].is_string()).text("toast").contains("gone"));
    device.press("toast back back you leaderboards");
    assert!(standings(&mut device).is_empty());
}

#[test]
fn without_a_server_nothing_online_is_offered() {
    let mut device = Device::new("--seed 1");
    assert!(device.press("menu stones").button_rect("online").is_none());
    assert!(device.press("back you leaderboards").button_rect("leaderboard-everyone").is_none());
}
