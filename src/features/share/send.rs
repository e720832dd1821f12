//! Deals, games and rules go out as links.

use bevy::prelude::*;
use tile_model::{Origin, PuzzleSession, Session, StonesSession};
use tile_rules::Shared;

use crate::{
    base::{
        platform::{Request, Site},
        schedule::GameSystems,
        text::{Locale, Phrase, msg, plain, words},
        toasts::Toasts,
    },
    features::setup::{StonesSetup, rules_name},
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
    mut toasts: ResMut<Toasts>,
    (game, setup): (Res<Game>, Res<StonesSetup>),
    (site, locale): (Res<Site>, Res<Locale>),
) {
    for action in actions.read() {
        let (lines, shared) = match (action, game.session()) {
            (ShareAction::Paste, _) => {
                requests.write(Request::Paste);
                continue;
            }
            (ShareAction::Game, Session::Puzzle(puzzle)) => about_puzzle(puzzle),
            (ShareAction::Game, Session::Stones(stones)) => about_stones(stones),
            (ShareAction::Rules, _) => {
                let title = msg!("share-rules", name = rules_name(&setup.rules));
                (vec![title], Some(Shared::Rules(setup.rules.clone())))
            }
        };
        let link = shared.iter().flat_map(|shared| link(shared, &site));
        let lines: Vec<_> = lines.into_iter().chain(link).map(|line| locale.say(&line)).collect();
        match lines.join("\n") {
            text if text.len() <= Shared::MAX_BYTES => _ = requests.write(Request::Share(text)),
            _ => toasts.push(msg!("share-too-long")),
        }
    }
}

/// Most messengers don't make a link of our own scheme tappable, so with no site it is a code.
fn link(shared: &Shared, site: &Site) -> Vec<Phrase> {
    match &site.0 {
        Some(site) => vec![plain(format!("{site}?code={shared}"))],
        None => vec![msg!("share-how-to-open"), plain(format!("code={shared}"))],
    }
}

fn about_stones(session: &StonesSession) -> (Vec<Phrase>, Option<Shared>) {
    let (rules, board) = (session.rules().clone(), session.first_board().clone());
    let result = session.game().outcome().map(|outcome| words::outcome(&outcome, None));
    let lines = [msg!("share-stones")].into_iter().chain(result).collect();
    (lines, Some(Shared::Game { rules, board, events: session.events().cloned().collect() }))
}

fn about_puzzle(session: &PuzzleSession) -> (Vec<Phrase>, Option<Shared>) {
    let (design, size, puzzle) = (session.design(), session.size(), session.puzzle());
    let title = match session.origin() {
        Origin::Daily(day) => msg!("share-daily", date = words::date(day), design = design),
        _ => msg!("share-deal", design = design, size = words::size(size)),
    };
    let result = session.score().map(|score| {
        let time = words::time(session.millis());
        msg!("share-score", points = score, moves = puzzle.moves(), par = puzzle.par(), time = time)
    });
    (
        [title].into_iter().chain(result).collect(),
        session.seed().map(|seed| Shared::Deal { size, seed }),
    )
}

#[test]
fn what_is_shared_opens_with_or_without_a_site() {
    let (deal, locale) =
        (Shared::Deal { size: tile_rules::Size::STANDARD, seed: 7 }, Locale::default());
    let [to_site, bare] = [Some("https://tiles.example/".into()), None].map(|site| {
        link(&deal, &Site(site)).iter().map(|line| locale.say(line)).collect::<Vec<_>>().join("\n")
    });
    assert_eq!(to_site, format!("https://tiles.example/?code={deal}"));
    assert!(bare.contains("Open a copied link") && !bare.contains("://"), "{bare}");
    assert_eq!([to_site.parse(), bare.parse()], [Ok(deal.clone()), Ok(deal)]);
}
