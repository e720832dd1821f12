//! Deals, games and rules go out as links.

use bevy::prelude::*;
use tile_model::{ClueOrigin, ClueSession, GameId, Origin, PuzzleSession, Session, StonesSession};
use tile_rules::{Design, Shared, clues::Recipe};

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
    /// The same, for a game of the list.
    Saved(GameId),
    /// Sends the rules that are being set up.
    Rules,
    /// Sends the address of the web version.
    Site,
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
        let saved = if let ShareAction::Saved(id) = action { game.saved().read(*id) } else { None };
        let session = saved.as_ref().map_or(game.session(), |saved| &saved.session);
        let (lines, query) = match (action, session) {
            (ShareAction::Paste, _) => {
                requests.write(Request::Paste);
                continue;
            }
            (ShareAction::Site, _) => (site.0.iter().map(plain).collect(), None),
            (ShareAction::Rules, _) => {
                let title = msg!("share-rules", name = rules_name(&setup.rules.name));
                (vec![title], Some(format!("code={}", Shared::Rules(setup.rules.clone()))))
            }
            (ShareAction::Saved(_), _) if saved.is_none() => continue,
            (_, Session::Puzzle(puzzle)) => about_puzzle(puzzle),
            (_, Session::Clues(clues)) => about_clues(clues),
            (_, Session::Stones(stones)) => about_stones(stones, session.design()),
        };
        let link = query.into_iter().flat_map(|query| link(query, &site));
        let lines: Vec<_> = lines.into_iter().chain(link).map(|line| locale.say(&line)).collect();
        match lines.join("\n") {
            text if text.len() <= Shared::MAX_BYTES => _ = requests.write(Request::Share(text)),
            _ => toasts.push(msg!("share-too-long")),
        }
    }
}

/// Most messengers don't make a link of our own scheme tappable, so with no site it is a code.
fn link(query: String, site: &Site) -> Vec<Phrase> {
    match &site.0 {
        Some(site) => vec![plain(format!("{site}?{query}"))],
        None => vec![msg!("share-how-to-open"), plain(query)],
    }
}

fn query(shared: &Shared, design: Design) -> String {
    format!("design={design}&code={shared}")
}

/// The grade comes last, so that a link that is cut short opens no other clue puzzle.
fn about_clues(session: &ClueSession) -> (Vec<Phrase>, Option<String>) {
    let named = |recipe @ Recipe { size, grade, seed }| {
        (
            words::recipe(recipe),
            format!("design={}&size={size}&seed={seed}&clues={grade}", session.design()),
        )
    };
    let (title, query) = match session.origin() {
        ClueOrigin::Level(level) => (msg!("share-level", level = level), format!("level={level}")),
        ClueOrigin::Seed(recipe) => {
            (msg!("share-clues", recipe = named(recipe).0), named(recipe).1)
        }
        ClueOrigin::Daily(day) => {
            let (recipe, query) = named(Recipe::daily(day));
            (msg!("share-daily-clues", date = words::date(day), recipe = recipe), query)
        }
    };
    let result = session.is_solved().then(|| {
        let how = match (session.has_had_hint(), session.is_first_try()) {
            (true, _) => "hinted",
            (_, true) => "clean",
            _ => "seen",
        };
        msg!("share-clues-result", time = words::time(session.millis()), how = how)
    });
    ([title].into_iter().chain(result).collect(), Some(query))
}

fn about_stones(session: &StonesSession, design: Design) -> (Vec<Phrase>, Option<String>) {
    let (rules, board) = (session.rules().clone(), session.first_board().clone());
    let result =
        session.game().outcome().map(|outcome| words::outcome(&outcome, session.placing(), None));
    let lines = [msg!("share-stones")].into_iter().chain(result).collect();
    let events = session.events().cloned().collect();
    (lines, Some(query(&Shared::Game { rules, board, events }, design)))
}

fn about_puzzle(session: &PuzzleSession) -> (Vec<Phrase>, Option<String>) {
    let (design, size, puzzle) = (session.design(), session.size(), session.puzzle());
    let title = match session.origin() {
        Origin::Daily(day) => msg!("share-daily", date = words::date(day), design = design),
        Origin::Level(level) => msg!("share-level", level = level),
        _ => msg!("share-deal", design = design, size = words::size(size)),
    };
    let result = session.score().map(|score| {
        let time = words::time(session.millis());
        let (moves, par) = (puzzle.moves(), puzzle.par());
        let result = msg!("share-score", points = score, moves = moves, par = par, time = time);
        match (session.has_had_hint(), session.counts_for_personal_best()) {
            (true, _) => msg!("share-hinted", result = result),
            (_, false) => msg!("share-unranked", result = result),
            _ => result,
        }
    });
    let query = match session.origin() {
        Origin::Level(level) => Some(format!("level={level}")),
        _ => session.seed().map(|seed| query(&Shared::Deal { size, seed }, design)),
    };
    ([title].into_iter().chain(result).collect(), query)
}

#[test]
fn what_is_shared_opens_with_or_without_a_site() {
    let (deal, locale) =
        (Shared::Deal { size: tile_rules::Size::STANDARD, seed: 7 }, Locale::default());
    let [to_site, bare] = [Some("https://tiles.example/".into()), None].map(|site| {
        link(query(&deal, Design::Arcs), &Site(site))
            .iter()
            .map(|line| locale.say(line))
            .collect::<Vec<_>>()
            .join("\n")
    });
    assert_eq!(to_site, format!("https://tiles.example/?design=arcs&code={deal}"));
    assert!(bare.contains("Open a copied link") && !bare.contains("://"), "{bare}");
    assert_eq!([to_site.parse(), bare.parse()], [Ok(deal.clone()), Ok(deal)]);
}

#[test]
fn a_hinted_game_or_a_second_try_is_shared_as_one() {
    let daily = |first_try| tile_model::NewGame::Daily { day: 20_000, first_try };
    for (first_try, hints, ending) in
        [(true, false, "0:00"), (true, true, "with hints"), (false, false, "unranked")]
    {
        let Ok(Session::Puzzle(mut session)) = daily(first_try).deal(Design::Arcs, 0) else {
            panic!()
        };
        if hints {
            session.show_hint();
        }
        while let Some(turn) = session.settled().hint() {
            session.turn(turn).unwrap();
        }
        let said = Locale::default().say(&about_puzzle(&session).0[1]);
        assert!(said.ends_with(ending), "{said}");
    }
}

#[test]
fn a_clue_result_gives_nothing_away_and_its_link_opens_the_same_puzzle() {
    let recipe @ Recipe { size, grade, seed } = Recipe::daily(20_812);
    let deal = tile_rules::clues::generate(size, grade, seed).unwrap();
    let start = tile_model::ClueStart::new(ClueOrigin::Daily(20_812), deal, true);
    let mut session = ClueSession::new(start, Design::Wavy).unwrap();
    while !session.is_solved() {
        session.ask_for_hint().unwrap();
    }
    let (lines, query) = about_clues(&session);
    assert_eq!(
        lines.iter().map(|line| Locale::default().say(line)).collect::<Vec<_>>(),
        [
            "Tile Rotation clues, 25 Dec 2026: Medium, 8\u{a0}×\u{a0}10",
            "Solved in 0:00, with hints"
        ]
    );
    assert_eq!(
        super::Link::read(&query.unwrap()),
        Ok(super::Link::Clues(recipe, Some(Design::Wavy)))
    );
}
