//! Short messages that appear over any screen, one at a time, and go by themselves.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::text::{Locale, Phrase};
use crate::base::{frame::Frame, presence::Presence, schedule::GameSystems};

const MAX_WAITING: usize = 8;
const MAX_CHARACTERS: usize = 240;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_message::<DismissToast>()
        .add_systems(Update, expire.in_set(GameSystems::Status));
}

#[derive(Message)]
pub(crate) struct DismissToast;

#[derive(Resource)]
pub(crate) struct Toasts {
    locale: Locale,
    queue: VecDeque<Phrase>,
    shown_at: Option<Duration>,
}

impl FromWorld for Toasts {
    fn from_world(world: &mut World) -> Self {
        Self { locale: world.resource::<Locale>().clone(), queue: default(), shown_at: None }
    }
}

impl Toasts {
    pub fn push(&mut self, phrase: Phrase) {
        if self.queue.len() < MAX_WAITING && !self.queue.contains(&phrase) {
            self.queue.push_back(phrase);
        }
    }

    /// For one that is no longer true.
    pub fn withdraw(&mut self, phrase: &Phrase) {
        self.shown_at.take_if(|_| self.queue.front() == Some(phrase));
        self.queue.retain(|it| it != phrase);
    }

    pub fn extend(&mut self, phrases: impl IntoIterator<Item = Phrase>) {
        phrases.into_iter().for_each(|phrase| self.push(phrase));
    }

    /// It is put into words only now, since one from the launch may be older than the language.
    pub fn current(&self) -> Option<String> {
        Some(self.locale.say(self.queue.front()?).chars().take(MAX_CHARACTERS).collect())
    }
}

fn expire(
    mut toasts: ResMut<Toasts>,
    mut frame: ResMut<Frame>,
    mut dismissals: MessageReader<DismissToast>,
    presence: Res<Presence>,
) {
    let dismissed = dismissals.read().count() > 0;
    let Some(text) = toasts.current() else { return };
    if !presence.is_seen() {
        toasts.shown_at = None;
        return;
    }
    // A Chinese, Japanese or Korean character says as much as about three letters.
    let letters: u64 = text.chars().map(|it| if it >= '\u{2e80}' { 3 } else { 1 }).sum();
    let reading_time = Duration::from_millis(1500 + 70 * letters);
    let shown_at = *toasts.shown_at.get_or_insert(frame.now());
    if dismissed || frame.has_reached(shown_at + reading_time) {
        toasts.queue.pop_front();
        toasts.shown_at = None;
        frame.keep_drawing();
    }
}
