//! The aids to thinking: which are on offer, and what the handles do just now.

use tile_model::{Aid, ClueSession};
use tile_rules::{clues::Grade, journey};

use super::input::intent;
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grasp>().add_message::<ToolAction>().add_systems(
        Update,
        (press_buttons.in_set(GameSystems::Features), let_go.in_set(GameSystems::Tiles)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Lock,
    Tie,
    WhatIf,
}

impl Tool {
    /// Its button shows once the journey has taught it, and in any puzzle that needs or uses it.
    pub fn is_offered(self, session: &ClueSession, courses: &Courses) -> bool {
        let mut lines = Line::all(session.board().size());
        let (topic, is_in_use) = match self {
            Self::Lock => ("locks", lines.any(|line| session.is_locked(line))),
            Self::Tie => ("ties", lines.any(|line| session.tie(line).is_some())),
            Self::WhatIf => ("what-if", session.has_mark()),
        };
        let is_reached = |it| session.level() == Some(it) || courses.is_done(Lesson::Level(it));
        let needs_what_if = session.origin().recipe().is_some_and(|it| it.grade != Grade::Easy);
        is_in_use || needs_what_if || journey::since(topic).any(is_reached)
    }
}

/// What a tap on a handle does.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Grasp {
    #[default]
    Turn,
    Lock,
    /// With the first of the two lines, once it is picked.
    Tie(Option<Line>),
}

impl Grasp {
    /// `None` leaves the handle to turn its line.
    pub fn action(self, line: Line) -> Option<Action> {
        match self {
            Self::Turn => None,
            Self::Lock => Some(Action::Play(intent(Aid::Lock(line)))),
            Self::Tie(_) => Some(ToolAction::Pick(line).into()),
        }
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum ToolAction {
    ToggleLocking,
    ToggleTying,
    /// One of two lines to tie.
    Pick(Line),
    PutDown,
}

impl ModeAction for ToolAction {}

fn press_buttons(
    mut actions: MessageReader<ToolAction>,
    mut intents: MessageWriter<Intent>,
    mut events: MessageWriter<GameEvent>,
    mut grasp: ResMut<Grasp>,
    game: Res<Game>,
) {
    for &action in actions.read() {
        let Some(session) = game.clues() else { continue };
        *grasp = match (action, *grasp) {
            (ToolAction::ToggleLocking, Grasp::Turn | Grasp::Tie(_)) => Grasp::Lock,
            (ToolAction::ToggleTying, Grasp::Turn | Grasp::Lock) => Grasp::Tie(None),
            (ToolAction::Pick(line), _) if let Err(refusal) = session.loose(line) => {
                events.write(GameEvent::Refused(refusal));
                continue;
            }
            (ToolAction::Pick(line), Grasp::Tie(None)) => Grasp::Tie(Some(line)),
            (ToolAction::Pick(second), Grasp::Tie(Some(first))) => {
                intents.write_batch(tying(first, second, session).map(intent));
                Grasp::Turn
            }
            _ => Grasp::Turn,
        };
    }
}

/// Picking within one tie takes the second line out of it.
fn tying(first: Line, second: Line, session: &ClueSession) -> Option<Aid> {
    match session.tie(second) {
        group @ Some(_) if group == session.tie(first) => Some(Aid::Untie(second)),
        _ => (first != second).then_some(Aid::Tie(first, second)),
    }
}

/// A hint has something to say, which a tool would speak over.
fn let_go(mut events: MessageReader<GameEvent>, mut grasp: ResMut<Grasp>) {
    let ends = |event: &&GameEvent| {
        matches!(event, GameEvent::Replaced | GameEvent::Finished | GameEvent::HintWanted)
    };
    if events.read().filter(ends).count() > 0 {
        *grasp = Grasp::Turn;
    }
}
