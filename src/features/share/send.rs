//! Deals, games and rules go out as links.

use bevy::prelude::*;
use tile_model::{Origin, PuzzleSession, Session};
use tile_rules::Shared;

use crate::{
    base::{
        calendar,
        platform::{Request, Site},
        schedule::GameSystems,
        toasts::Toasts,
        words,
    },
    features::setup::StonesSetup,
    game::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShareAction>().add_systems(Update, send.in_set(GameSystems::Features));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareAction {
    /// Sends the deal or the stone game on the board, with its result if it is over.
    Game,
    /// Sends the rules that are being set up.
    Rules,
    /// Opens what is on the clipboard.
    Paste,
}

fn send(
    mut actions: MessageReader<ShareAction>,
    mut requests: MessageWriter<Request>,
    game: Res<Game>,
    (setup, site): (Res<StonesSetup>, Res<Site>),
    mut toasts: ResMut<Toasts>,
) {
    requests.write_batch(actions.read().filter_map(|action| match action {
        ShareAction::Paste => Some(Request::Paste),
        ShareAction::Game => match about_game(game.session(), &site) {
            text if text.len() <= Shared::MAX_BYTES => Some(Request::Share(text)),
            _ => {
                toasts.push("This game has too many moves to fit in a link.");
                None
            }
        },
        ShareAction::Rules => {
            let link = link(&Shared::Rules(setup.rules.clone()), &site);
            Some(Request::Share(format!("Rules for Tile Rotation: {}\n{link}", setup.rules.name)))
        }
    }));
}

/// Most messengers don't make a link of our own scheme tappable, so with no site it is a code.
fn link(shared: &Shared, site: &Site) -> String {
    match &site.0 {
        Some(site) => format!("{site}?code={shared}"),
        None => format!(
            "To open it, copy this message. In Tile Rotation, choose Menu, Puzzle, Open a copied link.\ncode={shared}"
        ),
    }
}

fn about_game(session: &Session, site: &Site) -> String {
    match session {
        Session::Puzzle(session) => about_puzzle(session, site),
        Session::Stones(session) => {
            let (rules, board) = (session.rules().clone(), session.first_board().clone());
            let link = link(
                &Shared::Game { rules, board, events: session.events().cloned().collect() },
                site,
            );
            let result =
                session.game().outcome().map(|outcome| words::outcome(&outcome, None) + "\n");
            format!("A stone game in Tile Rotation\n{}{link}", result.unwrap_or_default())
        }
    }
}

fn about_puzzle(session: &PuzzleSession, site: &Site) -> String {
    let (design, size, puzzle) =
        (words::design(session.design()), words::size(session.size()), session.puzzle());
    let mut lines = vec![match session.origin() {
        Origin::Daily(day) => format!("Tile Rotation, {}: {design}", calendar::date(day)),
        _ => format!("Tile Rotation: {design}, {size}"),
    }];
    lines.extend(session.score().map(|score| {
        let (score, time) = (words::number(score), words::time(session.millis()));
        format!("{score} points: {} moves (par {}) in {time}", puzzle.moves(), puzzle.par())
    }));
    lines.extend(
        session.seed().map(|seed| link(&Shared::Deal { size: session.size(), seed }, site)),
    );
    lines.join("\n")
}

#[test]
fn what_is_shared_opens_with_or_without_a_site() {
    let deal = Shared::Deal { size: tile_rules::Size::STANDARD, seed: 7 };
    let [to_site, bare] =
        [Some("https://tiles.example/".into()), None].map(|it| link(&deal, &Site(it)));
    assert_eq!(to_site, format!("https://tiles.example/?code={deal}"));
    assert!(bare.contains("Open a copied link") && !bare.contains("://"), "{bare}");
    assert_eq!([to_site.parse(), bare.parse()], [Ok(deal.clone()), Ok(deal)]);
}
