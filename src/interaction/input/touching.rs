use std::time::Duration;

use bevy::prelude::*;
use tile_rules::Line;

use super::inputs::Piece;

/// What the picture shows of the fingers that are down.
#[derive(Resource, Default)]
pub(crate) struct Touching {
    /// Where a long press is under way, and how far along it is, from 0 to 1.
    pub long_press: Option<(Vec2, f32)>,
    pub buttons: Vec<String>,
    /// The piece that a finger rests on.
    pub piece: Option<Piece>,
    pub is_carrying: bool,
    /// The line that would turn if a finger lifted now.
    pub line: Option<Line>,
    /// When the player last touched the screen or pressed a key.
    pub last_input: Duration,
    /// Until then, a tap on the spot of the last one may count as its second, and do nothing.
    pub guarded_until: Duration,
}
