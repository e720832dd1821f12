//! The opponent and the phase, above the board.

use tile_model::{Opponent, StonesSession};

use crate::modes::{
    prelude::*,
    stones::words::{self, short_rules_name},
};

pub(super) fn view(ui: UiContext, game: Res<Game>) -> Option<Element> {
    stones_title(game.stones()?, &game).alone(&ui)
}

fn stones_title(session: &StonesSession, game: &Game) -> Title {
    let remark = match session.opponent() {
        _ if game.is_reviewing() => msg!("header-replay"),
        Opponent::Friend => short_rules_name(&session.rules().name),
        Opponent::Remote(seat) => seat
            .opponent
            .as_deref()
            .map_or_else(|| plain(format!("{:#}", seat.code)), words::player),
        Opponent::Computer { level, .. } => msg!("header-computer", level = words::level(*level)),
    };
    let phase = match game.phase() {
        Phase::Place => msg!("phase-place"),
        Phase::Arrange => msg!("phase-arrange"),
        _ => return result_title(session),
    };
    Title { name: msg!("stones-title"), remark, badge: pill(phase) }
}

fn result_title(session: &StonesSession) -> Title {
    let ending = session.seat().and_then(|seat| seat.ending.as_ref());
    let (outcome, mine) = (session.game().outcome(), session.own_colour());
    let name = match outcome.as_ref().and_then(|it| it.winner).or(ending.and_then(|it| it.winner()))
    {
        Some(colour) => msg!("outcome-winner", mine = mine == Some(colour), colour = colour),
        None if outcome.is_some() => msg!("header-draw"),
        None => msg!("stones-title"),
    };
    let badge = mine.map_or(msg!("phase-over"), |colour| msg!("header-you-were", colour = colour));
    Title { name, remark: default(), badge: pill(badge) }
}
