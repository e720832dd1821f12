//! The words of clue puzzles, and what the shared screens say of them.

use tile_model::{ClueOrigin, ClueSession};
use tile_rules::clues::{Clue, Grade, Recipe};

pub(super) use crate::base::text::words::*;
use crate::{
    interaction::spoken::{place, spoken_list},
    modes::prelude::*,
};

pub(super) struct Words;

impl ModeWords for Words {
    fn title(&self, game: &Summary) -> Phrase {
        match game.clue_origin() {
            Some(ClueOrigin::Daily(day)) => msg!("games-daily-clues", date = date(day)),
            Some(ClueOrigin::Seed(seeded)) => msg!("games-clues", recipe = recipe(seeded)),
            _ => journey_level(game.level().unwrap_or_default()),
        }
    }

    fn progress(&self, game: &Summary) -> Phrase {
        match game.detail {
            Detail::Clues { millis: Some(millis), .. } => {
                msg!("games-solved-in", time = time(millis))
            }
            _ => at_an_end(game).unwrap_or(msg!("games-aligning", moves = game.moves)),
        }
    }

    fn resume(&self) -> (&'static str, Phrase) {
        ("resume-the-clues", msg!("menu-resume-clues"))
    }

    fn share(&self, session: &Session) -> Option<Shareable> {
        session.clues().map(about_clues)
    }

    fn about_designs(&self) -> Option<Phrase> {
        Some(msg!("designs-for-clues"))
    }

    fn about_tile(&self, session: &Session, square: Square) -> Vec<Phrase> {
        session.clues().into_iter().flat_map(|it| clues_at(it, square)).collect()
    }

    fn what_is_left(&self, session: &Session) -> Option<(&'static str, usize)> {
        Some(("clues", session.clues()?.clues().broken(session.board()).len()))
    }
}

pub(crate) fn grade(grade: Grade) -> Phrase {
    msg!("grade", grade = plain(grade))
}

pub(crate) fn recipe(recipe: Recipe) -> Phrase {
    msg!("clues-recipe", grade = grade(recipe.grade), size = size(recipe.size))
}

fn clues_at(session: &ClueSession, square: Square) -> impl Iterator<Item = Phrase> {
    let all = session.clues().list().iter();
    all.filter(move |clue| clue.named_squares().contains(&square)).map(move |&clue| {
        let (asks, board) = (asks(clue, square, session), session.board());
        if matches!(clue, Clue::Pin(..)) {
            return asks;
        }
        let how = match (clue, clue.halves(board)) {
            _ if clue.holds(board) => None,
            (Clue::Loop(..), _) => Some(msg!("spoken-length", now = clue.squares(board).len())),
            (_, Some([rows, columns])) if rows || columns => Some(msg!("spoken-half", rows = rows)),
            _ => None,
        };
        let hint = session.hint().filter(|hint| {
            hint.advice.step().is_some_and(|it| it.clue == clue) || hint.chain().contains(&clue)
        });
        let said = msg!("spoken-clue", clue = asks, holds = clue.holds(board));
        spoken_list([said].into_iter().chain(how).chain(hint.map(|_| msg!("spoken-in-hint"))))
    })
}

/// What a clue asks of one of its tiles.
pub(super) fn asks(clue: Clue, square: Square, session: &ClueSession) -> Phrase {
    let shade = |is_dark| shade(is_dark, session.design());
    match clue {
        Clue::Twin(first, second) => {
            msg!("spoken-twin", square = place(if first == square { second } else { first }))
        }
        Clue::Corner(_, wanted) => msg!("spoken-corner", wanted = wanted, shade = shade(true)),
        Clue::Loop(_, colour, wanted) => {
            msg!("spoken-loop", wanted = wanted, shade = shade(colour == Colour::Black))
        }
        _ => msg!("spoken-pin"),
    }
}

/// The grade comes last, so that a link that is cut short opens no other clue puzzle.
fn about_clues(session: &ClueSession) -> Shareable {
    let named = |recipe @ Recipe { size, grade, seed }| {
        (
            self::recipe(recipe),
            format!("design={}&size={size}&seed={seed}&clues={grade}", session.design()),
        )
    };
    let (title, query) = match session.origin() {
        ClueOrigin::Level(level) => {
            (msg!("share-level", level = journey_level(level)), format!("level={level}"))
        }
        ClueOrigin::Seed(recipe) => {
            (msg!("share-clues", recipe = named(recipe).0), named(recipe).1)
        }
        ClueOrigin::Daily(day) => {
            let (recipe, query) = named(Recipe::daily(day));
            (msg!("share-daily-clues", date = date(day), recipe = recipe), query)
        }
    };
    let result = session.is_solved().then(|| {
        let how = match (session.has_had_hint(), session.is_first_try()) {
            (true, _) => "hinted",
            (_, true) => "clean",
            _ => "seen",
        };
        msg!("share-clues-result", time = time(session.millis()), how = how)
    });
    Shareable { lines: [title].into_iter().chain(result).collect(), query: Some(query) }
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
    let Shareable { lines, query } = about_clues(&session);
    assert_eq!(
        lines.iter().map(|line| Locale::default().say(line)).collect::<Vec<_>>(),
        [
            "Tile Rotation clues, 25 Dec 2026: Medium, 8\u{a0}×\u{a0}10",
            "Solved in 0:00, with hints"
        ]
    );
    assert_eq!(
        crate::features::share::read_link(&query.unwrap()),
        Ok(Link::Clues(recipe, Some(Design::Wavy)))
    );
}
