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
    queue: VecDeque<String>,
    shown_at: Option<Duration>,
}

impl FromWorld for Toasts {
    fn from_world(world: &mut World) -> Self {
        Self { locale: world.resource::<Locale>().clone(), queue: default(), shown_at: None }
    }
}

impl Toasts {
    pub fn push(&mut self, phrase: Phrase) {
        let text: String = self.locale.say(&phrase).chars().take(MAX_CHARACTERS).collect();
        if self.queue.len() < MAX_WAITING && !self.queue.contains(&text) {
            self.queue.push_back(text);
        }
    }

    pub fn extend(&mut self, phrases: impl IntoIterator<Item = Phrase>) {
        phrases.into_iter().for_each(|phrase| self.push(phrase));
    }

    pub fn current(&self) -> Option<&str> {
        self.queue.front().map(String::as_str)
    }
}

fn expire(
    mut toasts: ResMut<Toasts>,
    mut frame: ResMut<Frame>,
    mut dismissals: MessageReader<DismissToast>,
    presence: Res<Presence>,
) {
    let dismissed = dismissals.read().count() > 0;
    let Some(length) = toasts.current().map(str::len) else { return };
    if !presence.is_seen() {
        toasts.shown_at = None;
        return;
    }
    let reading_time = Duration::from_millis(1500 + 70 * length as u64);
    let shown_at = *toasts.shown_at.get_or_insert(frame.now());
    if dismissed || frame.has_reached(shown_at + reading_time) {
        toasts.queue.pop_front();
        toasts.shown_at = None;
        frame.keep_drawing();
    }
}
