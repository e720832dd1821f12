//! What the status line says in a stone game.

use tile_client::protocol::{Ending, Rematch};
use tile_model::{Seat, StonesSession};
use tile_rules::{Colour, Move, Stage, ToMove};

use crate::{
    base::text::{Phrase, msg, plain, words},
    features::{lessons::Task, online::MatchLinks, review::Review, stone_hint::StoneHint},
    interaction::selection::{Held, StoneSelection},
};

/// What an online match has to say, over and above any stone game.
pub(super) fn match_advice(
    session: &StonesSession,
    seat: &Seat,
    links: &MatchLinks,
) -> Option<Phrase> {
    let (name, status) =
        (words::player(seat.opponent.as_deref().unwrap_or_default()), links.status(seat));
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
                () if !session.is_opponents_turn() => None,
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
        Ending::Cancelled => msg!("match-cancelled"),
        Ending::Expired => msg!("match-expired"),
        Ending::MoveLimit => msg!("match-move-limit"),
    };
    let result = match seat.rating_change {
        Some((before, after)) => {
            msg!("match-rating-change", result = result, before = before, after = after)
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

pub(super) fn stones_advice(session: &StonesSession, selection: &StoneSelection) -> Phrase {
    let mine = session.own_colour();
    let may_trash = matches!(selection.held, Some(Held::From(_))) && session.rules().trash;
    match (session.stage(), session.to_move()) {
        (Stage::Over, _) => session
            .game()
            .outcome()
            .map(|it| words::outcome(&it, session.placing(), mine))
            .unwrap_or_default(),
        _ if session.is_opponents_turn() => msg!("status-thinking"),
        (Stage::Arrange(colour), _) => msg!("status-arrange", colour = colour),
        _ if selection.proposal.is_some() => msg!("status-confirm"),
        _ if selection.is_picking => msg!("status-pick"),
        _ if selection.carried_at.is_some() => msg!("status-drop"),
        _ if may_trash => msg!("status-place-or-trash"),
        _ if selection.held.is_some() && !selection.is_carried_over => msg!("status-place"),
        (_, Some(ToMove::Only(colour))) if mine.is_some() => {
            msg!("status-your-turn", colour = colour)
        }
        (_, Some(ToMove::Only(colour))) => msg!("status-turn", colour = colour),
        _ => msg!("status-first-stone"),
    }
}

fn kind(of: Move) -> &'static str {
    match of {
        Move::Place(..) => "place",
        Move::Shift { .. } => "move",
        Move::Trash(_) => "trash",
    }
}

pub(super) fn hint_advice(hint: &StoneHint) -> Option<Phrase> {
    match hint.found() {
        Some(Task::Stone(suggested)) => Some(msg!("hint-stone", kind = kind(suggested))),
        Some(Task::Turn(_)) => Some(msg!("hint-arrange")),
        None => hint.is_searching().then(|| msg!("hint-searching")),
    }
}

pub(super) fn review_advice(review: &Review) -> Phrase {
    let (step, steps) = (review.step, review.last_step());
    match (review.key_move(), review.last_move(), &review.analysis) {
        (Some((played, better)), ..) => {
            msg!("review-key-move", number = step, colour = played.by, kind = kind(better))
        }
        (_, Some(played), _) => {
            let black = (100.0 * played.black_chance).round() as u8;
            let (colour, percent) =
                if black >= 50 { (Colour::Black, black) } else { (Colour::White, 100 - black) };
            msg!("review-chance", number = step, colour = colour, percent = percent)
        }
        (.., Some(job)) if job.answer().is_none() => {
            msg!("review-progress", percent = job.percent())
        }
        (.., Some(_)) => msg!("review-summary", count = review.key_steps().count()),
        _ => msg!("status-review", step = step, steps = steps),
    }
}
