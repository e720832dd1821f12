//! The base's prelude, and the game on the board.

pub(crate) use super::{ByMode, Game, GameEvent, Intent};
pub(crate) use crate::base::prelude::*;
