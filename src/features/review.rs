//! Goes through a game again: by itself at a pace for watching, or step by step.

use std::time::Duration;

use tile_model::{GameId, SavedGame, Session};

use crate::game::prelude::*;

const FIRST_PAUSE: Duration = Duration::from_millis(900);
const PAUSE: Duration = Duration::from_millis(320);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewAction>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            play_on.in_set(GameSystems::Scripts).run_if(resource_exists::<Review>),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewAction {
    Start(GameId),
    PlayOrPause,
    /// By so many steps, which pauses.
    Step(isize),
    /// To a place on the timeline, from 0 to 1, which pauses.
    Seek(f32),
    /// To this step, which pauses.
    GoTo(usize),
}

/// Present while a review has the board.
#[derive(Resource)]
pub(crate) struct Review {
    /// The whole game.
    pub session: Session,
    /// How many events lead up to each step.
    steps: Vec<usize>,
    pub step: usize,
    /// `None` while it is paused.
    next_at: Option<Duration>,
    stops: Vec<Stop>,
}

/// A step at which a review pauses by itself, and what it shows there.
pub(crate) struct Stop {
    pub step: usize,
    pub shown: Session,
}

impl Review {
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn is_playing(&self) -> bool {
        self.next_at.is_some()
    }

    pub fn position(&self, step: usize) -> Option<Session> {
        self.session.after(*self.steps.get(step)?).ok()
    }

    /// A mode names its stops once it has studied the game. This step may be one.
    pub fn stop_at(&mut self, stops: Vec<Stop>) -> Option<Intent> {
        self.stops = stops;
        let shown = self.stop(self.step)?.shown.clone();
        self.next_at = None;
        Some(Intent::ShowStep(Box::new(shown)))
    }

    fn stop(&self, step: usize) -> Option<&Stop> {
        self.stops.iter().find(|it| it.step == step)
    }

    fn pause_at(&mut self, step: usize) -> Option<Intent> {
        self.next_at = None;
        self.go_to(step)
    }

    fn go_to(&mut self, step: usize) -> Option<Intent> {
        let step = step.min(self.last_step());
        let has_moved = std::mem::replace(&mut self.step, step) != step;
        let shown = || self.stop(step).map(|it| it.shown.clone()).or_else(|| self.position(step));
        let session = has_moved.then(shown)??;
        Some(Intent::ShowStep(Box::new(session)))
    }
}

fn press_buttons(
    mut commands: Commands,
    mut actions: MessageReader<ReviewAction>,
    mut intents: MessageWriter<Intent>,
    mut review: Option<ResMut<Review>>,
    game: Res<Game>,
    frame: Res<Frame>,
) {
    for &action in actions.read() {
        match (action, review.as_deref_mut()) {
            (ReviewAction::Start(id), _) => {
                let Some(SavedGame { session, .. }) = game.saved().read(id) else { continue };
                let Ok(start) = session.after(0) else { continue };
                intents.write(Intent::StartReview(Box::new(start)));
                let next_at = Some(frame.now() + FIRST_PAUSE);
                let (steps, stops) = (session.steps(), Vec::new());
                commands.insert_resource(Review { session, steps, step: 0, next_at, stops });
            }
            (ReviewAction::PlayOrPause, Some(review)) => {
                review.next_at = (!review.is_playing()).then(|| frame.now() + PAUSE);
                if review.is_playing() && review.step == review.last_step() {
                    intents.write_batch(review.go_to(0));
                }
            }
            (ReviewAction::Step(by), Some(review)) => {
                _ = intents.write_batch(review.pause_at(review.step.saturating_add_signed(by)))
            }
            (ReviewAction::Seek(place), Some(review)) => {
                let step = (place * review.last_step() as f32).round() as usize;
                intents.write_batch(review.pause_at(step));
            }
            (ReviewAction::GoTo(step), Some(review)) => {
                _ = intents.write_batch(review.pause_at(step))
            }
            (_, None) => {}
        }
    }
}

fn play_on(
    mut commands: Commands,
    mut review: ResMut<Review>,
    mut intents: MessageWriter<Intent>,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
) {
    if !game.is_reviewing() {
        commands.remove_resource::<Review>();
    } else if review.next_at.is_some_and(|time| frame.has_reached(time)) {
        let next = review.step + 1;
        intents.write_batch(review.go_to(next));

        let goes_on = next < review.last_step() && review.stop(next).is_none();
        review.next_at = goes_on.then(|| frame.now() + PAUSE);
        frame.keep_drawing();
    }
}
