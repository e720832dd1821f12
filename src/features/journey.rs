//! The player's way through the journey. Every level is open, so nobody stays stuck.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tile_model::{NewGame, Stored};
use tile_rules::journey;

use crate::{base::storage, game::prelude::*};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Journey>(app);
    app.add_message::<OpenLevel>().add_systems(
        Update,
        (open.in_set(GameSystems::Features), mark_solved.in_set(GameSystems::Scores)),
    );
}

/// Returns to that level's game if one is under way, and else deals it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenLevel(pub u16);

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journey {
    solved: BTreeSet<u16>,
}

impl Stored for Journey {
    const FILE: &'static str = "journey.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Journey {
    pub fn has_solved(&self, level: u16) -> bool {
        self.solved.contains(&level)
    }

    pub fn solved_levels(&self) -> impl Iterator<Item = u16> {
        numbers().filter(|&level| self.has_solved(level))
    }

    pub fn solved(&self) -> usize {
        self.solved_levels().count()
    }

    /// The next level that is unsolved. After the last come those that were skipped.
    pub fn next_after(&self, level: u16) -> Option<u16> {
        let later = numbers().filter(|&it| it > level);
        later.chain(numbers().filter(|&it| it < level)).find(|&it| !self.has_solved(it))
    }

    /// The level to go on with: the one last played, or else the next.
    pub fn next(&self, game: &Game) -> Option<u16> {
        let played = game.saved().summaries().find_map(|it| it.level());
        let from = played.or(self.solved.last().copied()).unwrap_or(1);
        Some(from).filter(|&it| !self.has_solved(it)).or_else(|| self.next_after(from))
    }

    pub fn unite(&mut self, other: &Self) {
        self.solved.extend(&other.solved);
    }
}

fn numbers() -> impl Iterator<Item = u16> {
    (1..).take(journey::levels().len())
}

fn open(
    mut requests: MessageReader<OpenLevel>,
    mut intents: MessageWriter<Intent>,
    game: Res<Game>,
) {
    let Some(&OpenLevel(level)) = requests.read().last() else { return };
    let latest = game.saved().summaries().find(|it| it.level() == Some(level) && !it.is_finished());
    let anew = Intent::Start(NewGame::Level(level), game.own_session().design());
    intents.write(latest.map_or(anew, |it| Intent::Resume(it.id)));
}

fn mark_solved(mut events: MessageReader<GameEvent>, mut journey: ResMut<Journey>) {
    for event in events.read() {
        if let GameEvent::Ended(game) = event
            && let Some(level) = game.session.level()
        {
            journey.solved.insert(level);
        }
    }
}
