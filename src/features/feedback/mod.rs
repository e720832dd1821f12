//! A quiet sound and a touch of the motor for each thing that happens.

mod sounds;

use std::sync::Arc;

use crate::{base::platform::Haptic, game::prelude::*};
use sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Alert>().add_systems(Update, give_feedback.in_set(GameSystems::Feedback));
}

/// For a player who may be looking elsewhere. Whoever sends one also says it in words.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Alert {
    /// Somebody has come, or is waiting.
    Call,
    LowTime,
}

fn give_feedback(
    mut events: MessageReader<GameEvent>,
    mut alerts: MessageReader<Alert>,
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
    let cues = cues.chain(alerts.read().map(|alert| match alert {
        Alert::Call => (Sound::Call, Haptic::Success),
        Alert::LowTime => (Sound::LowTime, Haptic::Refusal),
    }));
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

#[test]
fn an_alert_is_heard_and_felt_as_far_as_the_settings_allow() {
    use bevy::ecs::system::RunSystemOnce;
    for (alert, is_on) in [(Alert::Call, true), (Alert::LowTime, true), (Alert::Call, false)] {
        let mut app = App::new();
        app.add_message::<Alert>().add_message::<GameEvent>().add_message::<Request>();
        let world =
            app.insert_resource(Settings { sound: is_on, haptics: is_on, ..default() }).world_mut();
        world.write_message(alert);
        world.run_system_once(give_feedback).unwrap();
        let asked: Vec<_> = world.resource_mut::<Messages<Request>>().drain().collect();
        assert_eq!(asked.len(), if is_on { 2 } else { 0 });
        assert!(matches!(asked[..], [] | [Request::Sound(_), Request::Haptic(_)]));
    }
}
