//! Refusals and errors are typed values until they get here.

use std::io;

use tile_client::{
    CallError,
    protocol::{self, Reason},
};
use tile_model::{MAX_EVENTS, Refusal};
use tile_rules::{IllegalMove, NotationError, Rules, RulesError, RulesProblem, StonesError};

use super::phrase::{Phrase, msg, plain};

pub(crate) trait Explain {
    /// A whole sentence for the player.
    fn explain(&self) -> Phrase;
}

/// A cause that another program has put into words.
fn cause(error: &impl ToString) -> Phrase {
    plain(error.to_string().trim_end_matches('.'))
}

/// Part of a sentence.
pub(crate) fn io_cause(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("cause-disk-full"),
        io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => {
            msg!("cause-not-allowed")
        }
        io::ErrorKind::NotFound => msg!("cause-not-found"),
        io::ErrorKind::IsADirectory => msg!("cause-folder"),
        _ => plain(error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()),
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Phrase {
        match self {
            Self::NotYourTurn => msg!("refused-not-your-turn"),
            Self::Pinned => msg!("refused-pinned"),
            Self::Locked => msg!("refused-locked"),
            Self::Solved => msg!("refused-over"),
            Self::NoSuchLevel(level) => {
                msg!("refused-level", level = *level, last = tile_rules::journey::levels().len())
            }
            Self::NoSuchProblem(number) => {
                let last = tile_rules::problems::problems().len();
                msg!("refused-problem", number = *number, last = last)
            }
            &Self::TooManyStones(most) => msg!("refused-too-long", moves = most),
            Self::TooLong => msg!("refused-too-long", moves = MAX_EVENTS),
            Self::Stones(error) => error.explain(),
            // Only a damaged file or a typed position gets these.
            Self::OffBoard(_) | Self::UndoesNothing(_) | Self::NoPuzzle | Self::Puzzle(_) => {
                msg!("refused-position", cause = cause(self))
            }
        }
    }
}

impl Explain for StonesError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Illegal(illegal) => illegal.explain(),
            // Rule files are checked as they are read, so this is a puzzle's board.
            Self::Rules(error) if error.field.as_deref() == Some("size") => {
                msg!("refused-too-large-for-stones")
            }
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
            Self::Occupied(_) => msg!("refused-occupied"),
            Self::Blocked(_) => msg!("refused-blocked"),
            Self::Masked(_) => msg!("refused-masked"),
            Self::NoStone(_) => msg!("refused-no-stone"),
            Self::NotOwn(_) => msg!("refused-not-own"),
            Self::NoMoving => msg!("refused-no-moving"),
            Self::NoTrash => msg!("refused-no-trash"),
            _ => msg!("refused-position", cause = cause(self)),
        }
    }
}

impl Explain for RulesError {
    fn explain(&self) -> Phrase {
        let field = plain(self.field.as_deref().unwrap_or_default());
        let advice = match self.problem {
            RulesProblem::Value => msg!("rule-advice", field = field),
            RulesProblem::UnknownField => msg!("rule-advice-unknown", field = field),
            RulesProblem::RepeatedField => msg!("rule-advice-repeated", field = field),
            RulesProblem::Punctuation => msg!("rule-advice-punctuation"),
            RulesProblem::NotText => return msg!("refused-encoding"),
            RulesProblem::Empty => return msg!("refused-no-rules"),
            _ => return msg!("refused-rule-file", kilobytes = Rules::MAX_FILE_BYTES >> 10),
        };
        match self.line {
            Some(line) => msg!("refused-rules", line = line, advice = advice),
            None => advice,
        }
    }
}

impl Explain for NotationError {
    fn explain(&self) -> Phrase {
        msg!("refused-code", cause = cause(&self.why()))
    }
}

impl Explain for io::Error {
    fn explain(&self) -> Phrase {
        msg!("refused-file", cause = io_cause(self))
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

impl Explain for protocol::Denial {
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
