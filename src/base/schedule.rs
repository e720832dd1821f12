//! The order of a frame, declared once. A tap passes through all of it in the frame that got it.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(
        Update,
        (
            Gestures, Dispatch, Choices, Moves, Sync, Stones, Matching, Phases, Masks, Tween,
            Scores, Saving, Draw, Hud,
        )
            .chain(),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    /// Touches, clicks and keys become actions and intents.
    Gestures,
    /// Each action is handed on to its feature.
    Dispatch,
    /// The features do what they were asked.
    Choices,
    /// Intents change the game. Nothing else does.
    Moves,
    /// The layout and the tile entities follow the game.
    Sync,
    /// Stone entities follow the game.
    Stones,
    /// Each tile learns which of its edges disagree with a neighbour.
    Matching,
    /// The `Phase` state follows the game, and the computer, the lessons and the network react to it.
    Phases,
    /// Tiles gain and lose their mask tags.
    Masks,
    /// What is seen eases towards what is true.
    Tween,
    /// A solved puzzle goes to the outbox.
    Scores,
    /// What changed is stored. After `Scores`, so that no save calls a score posted too early.
    Saving,
    /// The board is drawn from components.
    Draw,
    /// Text, buttons and screens.
    Hud,
}
