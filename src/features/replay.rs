//! Plays a finished game again, at a pace for watching.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use tile_model::{GameId, Opponent, Refusal, Session};

use crate::{
    base::{frame::Frame, schedule::GameSystems},
    game::{Game, Intent, TemporaryGame, TemporaryKind},
};

const FIRST_PAUSE: Duration = Duration::from_millis(900);
const PAUSE: Duration = Duration::from_millis(320);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartReplay>().add_systems(
        Update,
        (
            begin.in_set(GameSystems::Features),
            play_on.in_set(GameSystems::Scripts).run_if(resource_exists::<Replay>),
        ),
    );
}

#[derive(Message)]
pub(crate) struct StartReplay(pub GameId);

/// Present while a replay has the board.
#[derive(Resource)]
pub(crate) struct Replay {
    to_come: VecDeque<Intent>,
    next_at: Duration,
}

fn script(session: &Session) -> Result<(Session, VecDeque<Intent>), Refusal> {
    Ok(match session {
        Session::Puzzle(session) => (
            session.rewound()?.into(),
            session.turns().map(|(turn, millis)| Intent::TurnAt(turn, millis)).collect(),
        ),
        Session::Stones(session) => (
            session.restarted(Opponent::Friend)?.into(),
            session.events().cloned().map(Intent::Stones).collect(),
        ),
    })
}

fn begin(
    mut commands: Commands,
    mut requests: MessageReader<StartReplay>,
    mut intents: MessageWriter<Intent>,
    game: Res<Game>,
    frame: Res<Frame>,
) {
    if let Some(saved) = requests.read().last().and_then(|request| game.saved().read(request.0))
        && let Ok((session, to_come)) = script(&saved.session)
    {
        intents.write(Intent::StartTemporary(Box::new(TemporaryGame {
            session,
            kind: TemporaryKind::Replay,
        })));
        commands.insert_resource(Replay { to_come, next_at: frame.now() + FIRST_PAUSE });
    }
}

fn play_on(
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    mut intents: MessageWriter<Intent>,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
) {
    if game.temporary_kind() != Some(TemporaryKind::Replay) {
        commands.remove_resource::<Replay>();
    } else if frame.has_reached(replay.next_at) {
        intents.write(replay.to_come.pop_front().unwrap_or(Intent::EndTemporary));
        replay.next_at = frame.now() + if replay.to_come.is_empty() { FIRST_PAUSE } else { PAUSE };
        frame.keep_drawing();
    }
}
