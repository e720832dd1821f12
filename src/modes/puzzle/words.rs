//! What the shared screens say of the puzzle.

use tile_model::{Origin, PuzzleSession};
use tile_rules::Shared;

use crate::modes::prelude::*;

pub(super) struct Words;

impl ModeWords for Words {
    fn title(&self, game: &Summary) -> Phrase {
        match game.origin() {
            Some(Origin::Daily(day)) => msg!("games-daily", date = words::date(day)),
            Some(Origin::Level(number)) => words::journey_level(number),
            _ => msg!("games-puzzle", size = words::size(game.board.size())),
        }
    }

    fn progress(&self, game: &Summary) -> Phrase {
        match game.detail {
            Detail::Puzzle { score: Some(points), .. } if game.level().is_none() => {
                msg!("points", points = points)
            }
            _ if let Some(end) = at_an_end(game) => end,
            _ if game.phase == Phase::Match => msg!("games-matching", moves = game.moves),
            _ => msg!("games-aligning", moves = game.moves),
        }
    }

    fn resume(&self) -> (&'static str, Phrase) {
        ("resume-the-puzzle", msg!("menu-resume-puzzle"))
    }

    fn share(&self, session: &Session) -> Option<Shareable> {
        session.puzzle().map(about_puzzle)
    }

    fn about_designs(&self) -> Option<Phrase> {
        Some(msg!("designs-warning"))
    }

    fn what_is_left(&self, session: &Session) -> Option<(&'static str, usize)> {
        let puzzle = session.puzzle()?.puzzle();
        Some(match session.phase() {
            Phase::Match => ("red", puzzle.red().len()),
            _ => ("yellow", puzzle.yellow().len()),
        })
    }
}

fn about_puzzle(session: &PuzzleSession) -> Shareable {
    let (design, size, puzzle) = (session.design(), session.size(), session.puzzle());
    let title = match session.origin() {
        Origin::Daily(day) => msg!("share-daily", date = words::date(day), design = design),
        Origin::Level(level) => msg!("share-level", level = words::journey_level(level)),
        _ => msg!("share-deal", design = design, size = words::size(size)),
    };
    let result = session.score().map(|score| {
        let time = words::time(session.millis());
        let (moves, par) = (puzzle.moves(), puzzle.par());
        let result = msg!("share-score", points = score, moves = moves, par = par, time = time);
        match (session.has_had_hint(), session.counts()) {
            (true, _) => msg!("share-hinted", result = result),
            (_, false) => msg!("share-unranked", result = result),
            _ => result,
        }
    });
    let query = match session.origin() {
        Origin::Level(level) => Some(format!("level={level}")),
        _ => session.seed().map(|seed| Shareable::query(&Shared::Deal { size, seed }, design)),
    };
    Shareable { lines: [title].into_iter().chain(result).collect(), query }
}

#[test]
fn a_hinted_game_or_a_second_try_is_shared_as_one() {
    let daily = |first_try| NewGame::Daily { day: 20_000, first_try };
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
        let said = Locale::default().say(&about_puzzle(&session).lines[1]);
        assert!(said.ends_with(ending), "{said}");
    }
}
