//! Deals, games and rules go out as links.

use bevy::prelude::*;
use tile_rules::Shared;

use crate::{
    action::{Action, Shareable},
    calendar,
    game::{Game, Origin, Play, PuzzlePlay},
    platform::Request,
    schedule::Stage,
    setup::StonesSetup,
    toast::Toasts,
    words,
};

/// Where links lead: the web build's address if the build was given one, else the app itself.
const LINK: &str = match option_env!("TILE_ROTATION_SITE") {
    Some(site) => site,
    None => "tile-rotation://open",
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, send.in_set(Stage::Choices));
}

fn send(
    mut actions: MessageReader<Action>,
    mut requests: MessageWriter<Request>,
    game: Res<Game>,
    setup: Res<StonesSetup>,
    mut toasts: ResMut<Toasts>,
) {
    requests.write_batch(actions.read().filter_map(|action| match action {
        Action::Paste => Some(Request::Paste),
        Action::Share(Shareable::Game) => match about_game(game.play()) {
            text if text.len() <= Shared::MAX_BYTES => Some(Request::Share(text)),
            _ => {
                toasts.push("This game has too many moves to fit in a link.");
                None
            }
        },
        Action::Share(Shareable::Rules) => {
            let link = link(&Shared::Rules(setup.rules.clone()));
            Some(Request::Share(format!("Rules for Tile Rotation: {}\n{link}", setup.rules.name)))
        }
        _ => None,
    }));
}

fn link(shared: &Shared) -> String {
    format!("{LINK}?code={shared}")
}

fn about_game(play: &Play) -> String {
    match play {
        Play::Puzzle(play) => about_puzzle(play),
        Play::Stones(play) => {
            let (rules, board) = (play.rules().clone(), play.first_board().clone());
            let link =
                link(&Shared::Game { rules, board, events: play.events().cloned().collect() });
            let result = play.game().outcome().map(|outcome| words::outcome(&outcome, None) + "\n");
            format!("A stone game in Tile Rotation\n{}{link}", result.unwrap_or_default())
        }
    }
}

fn about_puzzle(play: &PuzzlePlay) -> String {
    let (design, size, puzzle) =
        (words::design(play.design()), words::size(play.size()), play.puzzle());
    let mut lines = vec![match play.origin() {
        Origin::Daily(day) => format!("Tile Rotation, {}: {design}", calendar::date(day)),
        _ => format!("Tile Rotation: {design}, {size}"),
    }];
    lines.extend(play.score().map(|score| {
        let (score, time) = (words::number(score), words::time(play.millis()));
        format!("{score} points: {} moves (par {}) in {time}", puzzle.moves(), puzzle.par())
    }));
    lines.extend(play.seed().map(|seed| link(&Shared::Deal { size: play.size(), seed })));
    lines.join("\n")
}
