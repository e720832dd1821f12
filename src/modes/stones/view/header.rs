//! What the player is doing, and against whom, above the board.

use tile_model::{Opponent, StonesSession, Verdict};

use crate::modes::{
    prelude::*,
    stones::{
        opponents,
        spotlight::Slide,
        words::{self, short_rules_name},
    },
};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    review: Option<Res<Review>>,
    slide: Res<Slide>,
) -> Option<Element> {
    // A review's steps have nobody to answer, so the opponent is that of the whole game.
    let session = review.as_ref().map_or(game.session(), |it| &it.session).stones()?;
    let name = match game.phase() {
        _ if game.is_reviewing() => msg!("header-replay"),
        Phase::Place => msg!("stones-title"),
        Phase::Arrange => msg!("header-arranging"),
        _ => result(session),
    };
    let remark = match session.opponent() {
        _ if slide.has_slid => msg!("board-slid", short = !ui.layout.roomy || ui.has_large_text()),
        Opponent::Friend => short_rules_name(&session.rules().name),
        Opponent::Remote(seat) => seat
            .opponent
            .as_deref()
            .map_or_else(|| plain(format!("{:#}", seat.code)), words::player),
        &Opponent::Computer { level, .. } if ui.layout.roomy => opponents::introduction(level),
        &Opponent::Computer { level, .. } => opponents::name(level),
    };
    let side = (ui.layout.header.height() / ui.layout.scale - 4.0).min(48.0);
    let badge = opponents::of(session).map(|it| opponents::portrait(it, side)).unwrap_or_default();
    Title { name, remark, badge }.alone(&ui)
}

fn result(session: &StonesSession) -> Phrase {
    match session.winner() {
        _ if let (Some(Verdict::Lost), Some(level)) =
            (session.verdict(), opponents::of(session)) =>
        {
            msg!("opponent-wins", name = opponents::name(level))
        }
        Some(Some(colour)) => {
            msg!("outcome-winner", mine = session.own_colour() == Some(colour), colour = colour)
        }
        Some(None) => msg!("header-draw"),
        None => msg!("stones-title"),
    }
}
