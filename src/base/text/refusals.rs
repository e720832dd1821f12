//! Refusals and errors are typed values until they get here.

use tile_client::{
    CallError,
    protocol::{self, Reason},
};
use tile_model::{MAX_EVENTS, Refusal};
use tile_rules::{IllegalMove, NotationError, RulesError, StonesError};

use super::phrase::{Phrase, msg, plain};

pub(crate) trait Explain {
    /// A whole sentence for the player.
    fn explain(&self) -> Phrase;
}

/// A cause that another program has put into words.
fn cause(error: &impl ToString) -> Phrase {
    plain(error.to_string().trim_end_matches('.'))
}

impl Explain for Refusal {
    fn explain(&self) -> Phrase {
        match self {
            Self::NotYourTurn => msg!("refused-not-your-turn"),
            Self::NotTheMarkedTile => msg!("refused-not-the-marked-tile"),
            Self::TooLong => msg!("refused-too-long", moves = MAX_EVENTS),
            Self::Stones(error) => error.explain(),
            // Only a damaged file or a typed position gets these.
            Self::OffBoard(_) | Self::UndoesNothing(_) | Self::Puzzle(_) => {
                msg!("refused-position", cause = cause(self))
            }
        }
    }
}

impl Explain for StonesError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Illegal(illegal) => illegal.explain(),
            Self::Rules(error) => error.explain(),
            Self::StillPlacing => msg!("refused-still-placing"),
            Self::Over => msg!("refused-over"),
            Self::NothingToUndo => msg!("refused-undo"),
            Self::NothingToRedo => msg!("refused-redo"),
            _ => msg!("refused-position", cause = cause(self)),
        }
    }
}

impl Explain for IllegalMove {
    fn explain(&self) -> Phrase {
        match *self {
            Self::Full => msg!("refused-full"),
            Self::OutOfTurn(colour) => msg!("refused-out-of-turn", colour = colour),
            Self::Occupied(square) => msg!("refused-occupied", square = plain(square)),
            Self::Blocked(square) => msg!("refused-blocked", square = plain(square)),
            Self::Masked(square) => msg!("refused-masked", square = plain(square)),
            Self::NoStone(square) => msg!("refused-no-stone", square = plain(square)),
            Self::NotOwn(square) => msg!("refused-not-own", square = plain(square)),
            Self::NoMoving => msg!("refused-no-moving"),
            Self::NoTrash => msg!("refused-no-trash"),
            _ => msg!("refused-position", cause = cause(self)),
        }
    }
}

impl Explain for RulesError {
    fn explain(&self) -> Phrase {
        msg!("refused-rules", cause = cause(self))
    }
}

impl Explain for NotationError {
    fn explain(&self) -> Phrase {
        msg!("refused-code", cause = cause(self))
    }
}

impl Explain for std::io::Error {
    fn explain(&self) -> Phrase {
        msg!("refused-file", cause = cause(self))
    }
}

impl Explain for CallError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Refused(refusal) => refusal.explain(),
            Self::TryLater(_) => msg!("server-out-of-reach"),
            Self::UnknownToken => msg!("server-unknown-player"),
        }
    }
}

impl Explain for protocol::Refusal {
    fn explain(&self) -> Phrase {
        match self.reason {
            Reason::UnknownToken => msg!("server-unknown-player"),
            Reason::NotFound => msg!("server-no-such-match"),
            Reason::SeatTaken => msg!("server-seat-taken"),
            Reason::TooManyMatches => msg!("server-too-many-matches"),
            Reason::SeedUsed => msg!("server-deal-used"),
            reason if reason.is_temporary() => msg!("server-out-of-reach"),
            _ => msg!("server-refused", cause = cause(self)),
        }
    }
}
