//! Why a move is good: in one sentence, and on the board.

use tile_rules::reasons::{Kind, Reason};

use super::spotlight::Spotlight;
use crate::modes::prelude::*;

/// It begins with "It", which is the move.
pub(super) fn sentence(reason: &Reason) -> Phrase {
    let (colour, length) = (reason.colour, reason.length);
    match reason.kind {
        Kind::Joins => msg!("why-joins", length = length),
        Kind::Cuts => msg!("why-cuts", colour = colour, length = length),
        Kind::Shortens => msg!("why-shortens", colour = colour, length = length),
        Kind::Lengthens => msg!("why-lengthens", length = length),
        Kind::Blocks => msg!("why-blocks", colour = colour, length = length),
        Kind::TwoWays => msg!("why-two-ways", length = length),
        Kind::Closes => msg!("why-closes", colour = colour, length = length),
        Kind::Links => msg!("why-links", length = length),
        Kind::Denies => msg!("why-denies", colour = colour, length = length),
        Kind::Scores { points } => msg!("why-scores", points = points),
    }
}

/// What is said of a move, and then its reason. With none, only what is known.
pub(super) fn explained(about: Phrase, reason: Option<&Reason>) -> Phrase {
    super::words::both(about, reason.map_or(msg!("why-unknown"), sentence))
}

pub(super) fn spotlight(reason: &Reason) -> Spotlight {
    let strings = reason.strings.iter().map(|it| (reason.colour, it.clone())).collect();
    Spotlight { strings, rings: reason.tiles.clone(), holds_still: false }
}
