//! Plays a finished game again, at a pace for watching.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use tile_model::{Play, Refusal, Rival};

use crate::{
    base::{frame::Frame, schedule::Stage},
    game::{Game, Intent, Visit},
};

const FIRST_PAUSE: Duration = Duration::from_millis(900);
const PAUSE: Duration = Duration::from_millis(320);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartReplay>().add_systems(
        Update,
        (
            begin.in_set(Stage::Choices),
            play_on.in_set(Stage::Phases).run_if(resource_exists::<Replay>),
        ),
    );
}

#[derive(Message)]
pub(crate) struct StartReplay;

/// Present while a replay has the board.
#[derive(Resource)]
pub(crate) struct Replay {
    to_come: VecDeque<Intent>,
    next_at: Duration,
}

fn script(play: &Play) -> Result<(Play, VecDeque<Intent>), Refusal> {
    Ok(match play {
        Play::Puzzle(play) => {
            (play.restarted()?.into(), play.turns().map(|(turn, _)| Intent::Turn(turn)).collect())
        }
        Play::Stones(play) => (
            play.restarted(Rival::Friend)?.into(),
            play.events().cloned().map(Intent::Stones).collect(),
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
    if requests.read().count() > 0
        && let Ok((play, to_come)) = script(game.play())
    {
        intents.write(Intent::Visit(Box::new(Visit { play, open_tile: None })));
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
    if !game.is_visiting() {
        commands.remove_resource::<Replay>();
    } else if frame.has_reached(replay.next_at) {
        intents.write(replay.to_come.pop_front().unwrap_or(Intent::EndVisit));
        replay.next_at = frame.now() + if replay.to_come.is_empty() { FIRST_PAUSE } else { PAUSE };
        frame.keep_drawing();
    }
}
