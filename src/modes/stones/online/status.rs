//! What an online match has to say, over and above any stone game.

use tile_client::protocol::{Ending, Hold, NoShow, Rematch};
use tile_model::{Seat, StonesSession};
use tile_rules::Stage;

use super::links::MatchLinks;
use crate::modes::{prelude::*, stones::words};

pub(crate) fn match_advice(
    session: &StonesSession,
    seat: &Seat,
    links: &MatchLinks,
) -> Option<Phrase> {
    let (name, status) =
        (words::player(seat.opponent.as_deref().unwrap_or_default()), links.status(seat));
    let (details, mine) = (links.details(seat), !session.is_opponents_turn());
    let Some(ending) = &seat.ending else {
        return links
            .trouble(seat, session.has_unsent())
            .filter(|_| session.stage() != Stage::Over)
            .or_else(|| match () {
                () if seat.opponent.is_none() => {
                    Some(msg!("match-inviting", code = plain(format!("{:#}", seat.code))))
                }
                () if status.is_some_and(|it| it.may_claim) => {
                    Some(msg!("match-may-claim", name = name))
                }
                () if let Some(Hold::Opening { .. }) = details.hold => {
                    Some(msg!("match-unopened", mine = mine, name = name))
                }
                () if let Some(Hold::Outage { .. }) = details.hold => {
                    Some(msg!("match-outage", mine = mine))
                }
                () if mine => None,
                () if seat.done.is_some() => Some(msg!("match-arranging", name = name)),
                () => Some(msg!("match-their-turn", name = name)),
            });
    };
    let won = ending.winner() == Some(seat.colour);
    let result = match ending {
        Ending::Scored { .. } => {
            words::outcome(&session.game().outcome()?, session.placing(), Some(seat.colour))
        }
        Ending::Resigned { .. } if won => msg!("match-they-resigned", name = name),
        Ending::Resigned { .. } => msg!("match-you-resigned"),
        Ending::Claimed { .. } if seat.out_of_time => {
            msg!("match-out-of-time", won = won, name = name)
        }
        Ending::Claimed { .. } if won => msg!("match-you-claimed", name = name),
        Ending::Claimed { .. } => msg!("match-they-claimed", name = name),
        Ending::Cancelled => match details.no_show {
            Some(who) => msg!("match-no-show", theirs = who == NoShow::Opponent, name = name),
            None => msg!("match-cancelled"),
        },
        Ending::Expired => msg!("match-expired"),
        Ending::MoveLimit => msg!("match-move-limit"),
    };
    let result = match seat.rating_change {
        Some((before, after)) => {
            msg!(
                "match-rating-change",
                result = result,
                before = words::number(before),
                after = words::number(after)
            )
        }
        None => result,
    };
    Some(match status.map(|status| status.rematch) {
        _ if session.has_unsent() => msg!("match-also-waits", advice = result),
        Some(Rematch::OfferedByYou) => msg!("match-rematch-offered", result = result),
        Some(Rematch::OfferedByOpponent) => msg!("match-rematch-wanted", result = result),
        _ => result,
    })
}
