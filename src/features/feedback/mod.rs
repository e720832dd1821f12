//! A quiet sound and a touch of the motor for each thing that happens.

mod sounds;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    base::{
        platform::{Haptic, Request},
        schedule::Stage,
        settings::Settings,
    },
    game::Happening,
};
use sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_feedback.in_set(Stage::Hud));
}

fn give_feedback(
    mut happenings: MessageReader<Happening>,
    mut requests: MessageWriter<Request>,
    settings: Res<Settings>,
    mut made: Local<[Option<Arc<[f32]>>; Sound::COUNT]>,
) {
    let cues = happenings.read().filter_map(|happening| match happening {
        Happening::Turned(_) => Some((Sound::Turn, Haptic::Tick)),
        Happening::Moved(_) => Some((Sound::Stone, Haptic::Thud)),
        Happening::Refused(_) => Some((Sound::Refusal, Haptic::Refusal)),
        Happening::PhaseEnded => Some((Sound::Match, Haptic::Success)),
        Happening::Finished => Some((Sound::Win, Haptic::Success)),
        Happening::Replaced | Happening::Solved(_) | Happening::DailyDealt(_) => None,
    });
    // One cue a frame: the one that matters most.
    let Some((sound, haptic)) = cues.max_by_key(|(sound, _)| *sound) else { return };
    if settings.sound {
        let samples = made[sound as usize].get_or_insert_with(|| sound.samples());
        requests.write(Request::Sound(samples.clone()));
    }
    if settings.haptics {
        requests.write(Request::Haptic(haptic));
    }
}
