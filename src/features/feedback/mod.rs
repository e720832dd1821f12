//! A quiet sound and a touch of the motor for each thing that happens.

mod sounds;

use std::sync::Arc;

use crate::{base::platform::Haptic, game::prelude::*};
use sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_feedback.in_set(GameSystems::Feedback));
}

fn give_feedback(
    mut events: MessageReader<GameEvent>,
    mut requests: MessageWriter<Request>,
    settings: Res<Settings>,
    mut made: Local<[Option<Arc<[f32]>>; Sound::COUNT]>,
) {
    let cues = events.read().filter_map(|event| match event {
        GameEvent::Turned(_) => Some((Sound::Turn, Haptic::Tick)),
        GameEvent::Moved(_) => Some((Sound::Stone, Haptic::Thud)),
        GameEvent::Refused(_) => Some((Sound::Refusal, Haptic::Refusal)),
        GameEvent::PhaseEnded => Some((Sound::Match, Haptic::Success)),
        GameEvent::Finished => Some((Sound::Win, Haptic::Success)),
        GameEvent::Replaced | GameEvent::Ended(_) | GameEvent::HintWanted | GameEvent::Started => {
            None
        }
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
