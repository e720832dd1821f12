//! While a rated game is being played, no copy of it on the player's device gets any help.

use tile_rules::{Board, Move, Rules, Shared, StonesEvent};

use super::{my_turn, told::back_online};
use crate::{
    backup::{export, import},
    common::Server,
    device::Device,
    seeking::online,
};

/// Black is to move, after four stones.
struct Rated {
    black: Device,
    white: Device,
    board: Board,
    moves: Vec<Move>,
}

fn rated_game(server: &Server) -> Rated {
    let mut players = [1, 2].map(|seed| online(seed, server));
    players[0].press("seek-slow");
    players[0].until_stored("slow_seek:Some");
    players[1].press("seek-slow");
    let paired = players[1].until(|it| it["match"].is_object());
    players[0].until_device(|it| it.listed().len() == 1);
    players[0].press(&format!("match-{}", paired["match"]["code"].as_str().unwrap()));
    if paired["match"]["colour"] == "black" {
        players.reverse();
    }
    let play = |turn: usize| {
        let before = players[turn % 2].until(my_turn);
        let (colour, square) = before.next_stone();
        players[turn % 2].place_next_stone();
        format!("{}{square}", &colour[..1]).parse().unwrap()
    };
    let moves = (0..4).map(play).collect();
    let [mut black, white] = players;
    black.until(my_turn);
    // The word of the pairing lies over the top of the home.
    black.wait(20_000);
    Rated { black, white, board: paired.board(), moves }
}

fn link(board: &Board, moves: &[Move]) -> String {
    let (rules, events) = (
        Rules::preset("tournament").unwrap(),
        moves.iter().copied().map(StonesEvent::Move).collect(),
    );
    format!("--code {}", Shared::Game { rules, board: board.clone(), events })
}

impl Rated {
    /// With a move that the player is thinking of, so that it doesn't just open the game itself.
    fn link(&self) -> String {
        link(&self.board, &[&self.moves[..], &["b8,8".parse().unwrap()]].concat())
    }
}

impl Device {
    /// Asks for a hint. The hint, the figures and the word must all agree.
    fn is_helped(&mut self) -> bool {
        self.keys("h");
        let report = self.until(|it| it["searching"].is_null());
        let signs = [
            report["hint"].is_string(),
            report["longest"].is_object(),
            !report.text("status").starts_with("This is a rated game"),
        ];
        assert!(report["match"].is_null() && signs == [signs[0]; 3], "{}", report.0);
        signs[0]
    }
}

#[test]
fn a_link_gets_no_help_even_restarted_or_reordered_until_the_game_is_over() {
    let server = Server::start();
    let rated = rated_game(&server);
    let (flag, copy) = (server.flag(), rated.link());
    let Rated { black, mut white, board, moves } = rated;
    let mut device = black.restart(&format!("{copy} {flag}"));
    assert!(!device.is_helped());
    let mut device =
        device.restart(&format!("{} {flag}", link(&board, &["b8,8".parse().unwrap()])));
    assert!(!device.is_helped(), "restarted, and played another way");
    let mut device = device.restart("");
    assert!(!device.is_helped(), "with no server");

    let other_board = Board::matched_from_seed(board.size(), 1);
    let reordered = [moves[2], moves[3], moves[0], moves[1]];
    let mut device = device.restart(&format!("{} {flag}", link(&other_board, &reordered)));
    assert!(!device.is_helped());
    let mut device = device.restart(&format!("{} {flag}", link(&other_board, &moves[..3])));
    assert!(device.is_helped(), "another game is not held back");

    white.press("match resign end-it");
    white.until(|it| it["phase"] == "over");
    let mut device = device.restart(&format!("{copy} {flag}"));
    device.until(|it| it["longest"].is_object());
    assert!(device.is_helped());
}

#[test]
fn nor_does_its_review_or_a_copy_after_an_import_a_deletion_or_a_change_of_device() {
    let server = Server::start();
    let rated = rated_game(&server);
    let (flag, copy) = (server.flag(), rated.link());
    let mut black = rated.black;
    let id = black.report().game_id(0).to_owned();
    black.press(&format!("menu you games more-{id} watch"));
    black.wait(3000);
    let review = black.until(|it| it["review"].is_object() && it["searching"].is_null());
    assert!(review["review"]["key_moves"].is_null() && review["longest"].is_null(), "{}", review.0);
    assert_eq!(review.button_rect("retry"), None);

    let (black, backup) = export(black, &flag);
    assert!(!import(Device::with_seed(7, ""), &backup, "").restart(&copy).is_helped());

    let (mut black, mut second) = (back_online(black, &flag), online(8, &server));
    second.take_over_from(&mut black);
    second.until_stored("board:Some");
    assert!(!second.restart(&format!("{copy} {flag}")).is_helped());

    let mut black = black.restart(&format!("--seed 2 {flag}"));
    black.press(&format!("menu you games more-{id} delete-game"));
    assert!(black.report().games().iter().all(|it| !it.starts_with("match")));
    assert!(!black.restart(&format!("{copy} {flag}")).is_helped());
}
