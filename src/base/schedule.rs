//! The order of a frame, declared once. A tap passes through all of it in the frame that got it.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    let input = (Gestures, ModeInput, Deals, Dispatch, Features, Moves).chain();
    let board = (PhaseTransitions, Layout, Tiles, StonePlacement, NeighbourMatching, MaskTags);
    let replies = (Scripts, Computer, Scores, Network, Clock, Saving).chain();
    let output = (Guidance, Advice, Status, Feedback, Tween, Draw, Interface).chain();
    app.configure_sets(Update, (input, board.chain(), replies, output).chain());
}

/// The stages of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    /// Touches, clicks and keys become inputs and actions.
    Gestures,
    /// The mode on the board gives inputs its own meaning, and each mode opens its links.
    ModeInput,
    /// A puzzle that has been made meanwhile takes the board, unless an action then chooses another.
    Deals,
    /// Each action is handed on to its feature.
    Dispatch,
    /// The features do what they were asked.
    Features,
    /// Intents change the game. Nothing else does.
    Moves,

    /// The states of the mode and the phase follow the game, so later stages can be gated by them.
    PhaseTransitions,
    /// The window's regions, the view and the theme follow the game and the settings.
    Layout,
    /// Tile entities follow the game.
    Tiles,
    /// Stone entities follow the game.
    StonePlacement,
    /// Each tile learns which of its edges disagree with a neighbour.
    NeighbourMatching,
    /// Tiles gain and lose their mask tags.
    MaskTags,

    /// A review takes its next step.
    Scripts,
    /// The computer looks for its move, and for the best arrangements.
    Computer,
    /// A solved puzzle goes to the statistics and the outbox, and the outbox to the leaderboards.
    Scores,
    /// Requests go to the server, and the matches follow it.
    Network,
    /// The game's clock starts or stops.
    Clock,
    /// What changed is stored. After `Scores`, so that no save calls a score posted too early.
    Saving,

    /// A review says its part.
    Guidance,
    /// The mode on the board says its own, and points at its hint.
    Advice,
    /// The status line, and toasts.
    Status,
    /// Sounds and vibration.
    Feedback,
    /// What is seen eases towards what is true.
    Tween,
    /// The board is drawn from components.
    Draw,
    /// Text, buttons and screens.
    Interface,
}
