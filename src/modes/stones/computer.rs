//! The computer's side of a stone game. It thinks off the frame, and sends intents like anyone.

use std::time::Duration;

use bevy::platform::time::Instant;
use tile_model::{Opponent, StonesEdit, StonesSession};
use tile_rules::{Arranger, Level, Move, Placing, Stage, StonesEvent, Thinker};

use super::{IN_STONES, intent, online::RatedCopy};
use crate::modes::prelude::*;

/// On a device too slow for a level's budget of work, the best move so far is played after this.
pub(super) const LONGEST_THOUGHT: Duration = Duration::from_millis(900);
/// The eighth opponent proves its last moves, and one proof may take over a second.
const LONGEST_PROOF: Duration = Duration::from_secs(4);
/// An answer that came at once would hide the player's own stone landing.
const SHORTEST_PAUSE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>()
        .add_systems(Update, think.in_set(GameSystems::Computer).run_if(in_state(IN_STONES)))
        .add_systems(OnExit(IN_STONES), |mut thinking: ResMut<Thinking>| thinking.0 = None);
}

#[derive(Resource, Default)]
struct Thinking(Option<Thought>);

struct Thought {
    about: Placing,
    job: Job<StonesEvent>,
    answer: Option<StonesEvent>,
    answer_at: Duration,
}

fn think(
    game: Res<Game>,
    waker: Res<Waker>,
    rated_copy: Res<RatedCopy>,
    mut seeds: ResMut<Seeds>,
    mut frame: ResMut<Frame>,
    mut intents: MessageWriter<Intent>,
    mut thinking: ResMut<Thinking>,
) {
    let thought = &mut thinking.0;
    let to_answer = game.stones().filter(|it| it.is_opponents_turn() && !rated_copy.is_on_board());
    let Some((session, &Opponent::Computer { level, .. })) =
        to_answer.map(|it| (it, it.opponent()))
    else {
        *thought = None;
        return;
    };
    thought.take_if(|thought| game.is_changed() && thought.about != *session.placing());
    let current = thought.get_or_insert_with(|| Thought {
        about: session.placing().clone(),
        job: start(session, level, seeds.seed(), &waker),
        answer: None,
        answer_at: frame.now() + SHORTEST_PAUSE,
    });
    current.answer = current.answer.take().or_else(|| current.job.poll());

    // An opponent's move would cut a double-tap in two, so it waits for the burst to end.
    if frame.has_reached(current.answer_at)
        && game.session().burst().is_none()
        && let Some(answer) = current.answer.take()
    {
        intents.write(intent(StonesEdit::Answer(answer)));
        frame.keep_drawing();
        *thought = None;
    }
}

fn start(session: &StonesSession, level: Level, seed: u64, waker: &Waker) -> Job<StonesEvent> {
    let placing = session.placing();
    if let Stage::Arrange(colour) = session.game().stage() {
        let (board, scoring) = (session.game().board(), session.rules().scoring);
        let mut arranger = Arranger::new(board, placing.stones(), colour, scoring, level, seed);
        return Job::start(waker, move || arranger.step().map(StonesEvent::Arranged));
    }
    let longest = if level == Level::Eighth { LONGEST_PROOF } else { LONGEST_THOUGHT };
    let mut step = choosing(placing, level, seed, longest);
    Job::start(waker, move || step().map(StonesEvent::Move))
}

/// The steps of a search for a move, which gives its best so far once it has taken `longest`.
pub(crate) fn choosing(
    placing: &Placing,
    level: Level,
    seed: u64,
    longest: Duration,
) -> impl FnMut() -> Option<Move> + use<> {
    let (mut thinker, began) = (Thinker::new(placing, level, seed), Instant::now());
    move || thinker.step().or_else(|| thinker.best_so_far().filter(|_| began.elapsed() >= longest))
}

#[test]
fn a_device_that_is_out_of_time_plays_the_best_move_so_far() {
    let mut placing = Placing::new(tile_rules::Rules::preset("tournament").unwrap()).unwrap();
    while !placing.is_full() {
        let mut step = choosing(&placing, Level::Eighth, 1, Duration::ZERO);
        let found = (0..3).find_map(|_| step()).expect("it has a move within three slices");
        placing.play(found).unwrap();
    }
}
