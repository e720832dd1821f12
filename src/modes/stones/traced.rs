//! Whose longest possible string is traced on the board, and whose may be seen at all.

use tile_rules::{Longest, Stage};

use super::{online::RatedCopy, prospects::Prospects};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Traced>()
        .add_message::<Trace>()
        .add_systems(Update, follow.in_set(GameSystems::Tiles));
}

/// Traces this side's string, or no longer.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trace(pub Colour);

impl ModeAction for Trace {}

#[derive(Resource, Default)]
struct Traced(Option<Colour>);

#[derive(SystemParam)]
pub(crate) struct StoneAidView<'w> {
    game: Res<'w, Game>,
    settings: Res<'w, Settings>,
    prospects: Res<'w, Prospects>,
    review: Option<Res<'w, Review>>,
    traced: Res<'w, Traced>,
    pub rated_copy: Res<'w, RatedCopy>,
}

impl StoneAidView<'_> {
    /// A review of a game that is over always has them.
    pub fn are_on(&self) -> bool {
        let allows = |session: &Session| {
            self.settings.shows_aids(session.seat().is_some_and(|it| it.is_rated))
        };
        match &self.review {
            _ if self.rated_copy.is_on_board() => false,
            Some(review) => review.session.is_finished() || allows(&review.session),
            None => !self.game.is_reviewing() && allows(self.game.session()),
        }
    }

    /// While one side arranges, the other's prospects are hidden. A result has cards of its own.
    pub fn shows(&self, colour: Colour) -> bool {
        let Some(session) = self.game.stones().filter(|_| self.are_on()) else { return false };
        match session.stage() {
            _ if self.review.is_some() => true,
            Stage::Place => true,
            Stage::Arrange(arranger) => colour == session.own_colour().unwrap_or(arranger),
            Stage::Over => false,
        }
    }

    pub fn length(&self, colour: Colour) -> Option<usize> {
        self.prospects.latest_length(colour)
    }

    pub fn traced_colour(&self) -> Option<Colour> {
        self.traced.0.filter(|&colour| self.shows(colour))
    }

    pub fn traced(&self) -> Option<(Colour, &Longest)> {
        let colour = self.traced_colour()?;
        Some((colour, &self.prospects.current()?[colour]))
    }
}

fn follow(
    mut requests: MessageReader<Trace>,
    mut events: MessageReader<GameEvent>,
    mut traced: ResMut<Traced>,
    game: Res<Game>,
    screens: Res<Screens>,
    mut moves: Local<u32>,
) {
    // The view scrolls to a string, so a trace that outlived a move would keep shifting the board.
    let ends_it = |it: &&GameEvent| matches!(it, GameEvent::Replaced | GameEvent::HintWanted);
    let has_moved = std::mem::replace(&mut *moves, game.session().moves()) != *moves;
    if events.read().filter(ends_it).count() > 0 || has_moved || screens.top().is_some() {
        traced.0 = None;
    }
    for &Trace(colour) in requests.read() {
        traced.0 = Some(colour).filter(|_| traced.0 != Some(colour));
    }
}
