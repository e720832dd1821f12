//! The line that says what to do next, or why something was refused.

use super::guide::Guide;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().add_systems(Update, update.in_set(GameSystems::Status));
}

#[derive(Resource, Default)]
pub(crate) struct Status {
    advice: Phrase,
    /// It stands until the player does something else.
    refusal: Option<Phrase>,
    /// The refusal or else the advice, in words.
    line: String,
}

impl Status {
    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn is_refusal(&self) -> bool {
        self.refusal.is_some()
    }
}

fn update(
    mut status: ResMut<Status>,
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    guide: Res<Guide>,
    locale: Res<Locale>,
) {
    let advice = guide.advice.clone();
    let refusals = events.read().filter_map(|event| match event {
        GameEvent::Refused(refusal) => Some(refusal.explain()),
        _ => None,
    });
    let still_stands = status.advice == advice && !game.is_changed();
    let refusal = refusals.last().or_else(|| status.refusal.clone().filter(|_| still_stands));
    if (&advice, &refusal) != (&status.advice, &status.refusal) || locale.is_changed() {
        let line = locale.say(refusal.as_ref().unwrap_or(&advice));
        *status = Status { advice, refusal, line };
    }
}
