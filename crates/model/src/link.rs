//! What a link names, and what this device has of it.

use tile_protocol::{MatchCode, nameless};
use tile_rules::{Design, Shared, Size, clues::Recipe, daily_seed};

use crate::{ClueOrigin, GameId, Lesson, Mode, Origin, SavedGames, Session, Summary};

/// A link to a daily puzzle is known for one this many days before and after today.
const REACH: u32 = 3660;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Invitation(MatchCode),
    /// With the design that the sender played in.
    Shared(Shared, Option<Design>),
    Clues(Recipe, Option<Design>),
    Lesson(Lesson),
    /// The stone problem of this date.
    DailyProblem(u32),
}

impl Link {
    /// Of a code, which an older game may have made with its player's name for the rules.
    pub fn of_code(mut shared: Shared, design: Option<Design>) -> Self {
        if let Shared::Rules(rules) | Shared::Game { rules, .. } = &mut shared {
            *rules = nameless(rules.clone());
        }
        Self::Shared(shared, design)
    }

    /// The date whose puzzle it names, if it is one's.
    pub fn date(&self, today: u32) -> Option<u32> {
        let mut near = today.saturating_sub(REACH)..=today.saturating_add(REACH);
        match *self {
            Self::Shared(Shared::Deal { size: Size::STANDARD, seed }, _) => {
                near.find(|&day| daily_seed(day) == seed)
            }
            Self::Clues(recipe, _) => near.find(|&day| Recipe::daily(day) == recipe),
            Self::DailyProblem(day) => Some(day),
            _ => None,
        }
    }

    /// A link to what is being played here returns to that game, and starts no second try.
    /// Of several tries, the one that counts, or else the latest. A date's puzzles are not found
    /// here: the calendar keeps track of those.
    pub fn game_in_progress(&self, saved: &SavedGames) -> Option<GameId> {
        let tries = saved.summaries().filter(|it| !it.is_finished() && self.leads_to(it, saved));
        tries
            .min_by_key(|it| !saved.read(it.id).is_some_and(|it| it.session.counts()))
            .map(|it| it.id)
    }

    fn leads_to(&self, game: &Summary, saved: &SavedGames) -> bool {
        match self {
            &Self::Shared(Shared::Deal { size, seed }, _) => {
                game.origin() == Some(Origin::Seed(seed)) && game.board.size() == size
            }
            Self::Shared(Shared::Game { rules, board, events }, _) => {
                let goes_on_from_it = |session: Session| {
                    session.stones().is_some_and(|own| {
                        (&nameless(own.rules().clone()), own.first_board()) == (rules, board)
                            && own.events().take(events.len()).eq(events)
                    })
                };
                game.stones.as_ref().is_some_and(|it| it.size() == board.size())
                    && saved.read(game.id).is_some_and(|it| goes_on_from_it(it.session))
            }
            &Self::Clues(recipe, _) => game.clue_origin() == Some(ClueOrigin::Seed(recipe)),
            &Self::Lesson(lesson @ Lesson::Game(_)) => {
                game.mode() == Mode::Stones
                    && saved.read(game.id).is_some_and(|it| it.session.lesson() == Some(lesson))
            }
            &Self::Lesson(lesson) => game.detail.lesson() == Some(lesson),
            Self::Shared(Shared::Rules(_), _) | Self::Invitation(_) | Self::DailyProblem(_) => {
                false
            }
        }
    }
}
