//! A handle beside each row and column, wherever lines turn.

use bevy::prelude::*;
use tile_model::{Aid, ClueHint, ClueSession};
use tile_rules::{Line, clues::Technique};

use crate::{
    base::text::{Phrase, msg, plain},
    game::{Game, Intent},
    interaction::{
        action::Action, clue_focus::ClueFocus, input::handle_id, layout::BoardView,
        shown_line::ShownLine,
    },
    view::{
        art::{Icon, Picture},
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    view: BoardView,
    (game, shown, focus): (Res<Game>, Res<ShownLine>, Res<ClueFocus>),
) -> Element {
    if !game.turns_lines() {
        return default();
    }
    let (mapping, layout) = (view.mapping(), &*ui.layout);
    let length = (mapping.tile * 0.56).min(44.0 * layout.scale) / layout.scale;
    let side = (mapping.tile / layout.scale - 3.0).min(24.0);
    let handle = |line: Line, band: Rect| {
        let area = match line {
            Line::Row(_) => {
                Rect::new(band.min.x - layout.gutter, band.min.y, band.min.x, band.max.y)
            }
            Line::Column(_) => {
                Rect::new(band.min.x, band.min.y - layout.gutter, band.max.x, band.min.y)
            }
        };
        let is_gold = game.puzzle().is_some_and(|it| it.settled().is_wrong(line))
            || game.clues().is_some_and(|it| it.is_supposed(line));
        let is_shown = shown.0 == Some(line);
        let special = game.clues().and_then(|session| disc(line, session, is_shown, side));
        let look = special.unwrap_or_else(|| pill(line, length, is_shown, is_gold));
        let intent =
            if focus.is_locking { Intent::Aid(Aid::Lock(line)) } else { Intent::TurnLine(line) };
        let action = (!game.is_reviewing()).then_some(Action::Play(intent));
        let label = label(line, game.clues(), focus.is_locking);
        ui.region(area).centred().with(look).button(handle_id(line), label, action).bare()
    };
    // A line that the board's edge cuts in two has its handle at the larger part.
    let is_mostly_shown = |(line, band): &(Line, Rect)| match line {
        Line::Row(_) => band.height() + (band.center() - layout.board.center()).y.signum() * 0.01,
        Line::Column(_) => band.width() + (band.center() - layout.board.center()).x.signum() * 0.01,
    } > mapping.tile / 2.0;
    ui.whole_window()
        .with_all(mapping.lines().filter(is_mostly_shown).map(|(line, band)| handle(line, band)))
}

fn number(line: Line) -> u8 {
    let (Line::Row(index) | Line::Column(index)) = line;
    index + 1
}

fn label(line: Line, clues: Option<&ClueSession>, is_locking: bool) -> Phrase {
    let state = match clues {
        Some(session) if session.is_pinned(line) => "pinned",
        Some(session) if session.is_locked(line) => "locked",
        _ if is_locking => "lock",
        _ => "turn",
    };
    msg!("handle", state = state, row = matches!(line, Line::Row(_)), number = number(line))
}

fn pill(line: Line, length: f32, is_shown: bool, is_gold: bool) -> Element {
    let (tone, rim, thickness) = match () {
        () if is_shown => (Tone::Accent, Tone::Accent, 11.0),
        () if is_gold => (Tone::Gold, Tone::OnGold, 11.0),
        () => (Tone::Handle, Tone::Handle, 7.0),
    };
    let (width, height) =
        if matches!(line, Line::Row(_)) { (thickness, length) } else { (length, thickness) };
    row().sized(width, height).round(6.0).fill(tone).border(1.5, rim)
}

/// A line that a hint names shows its number, and one that can't turn shows why.
fn disc(line: Line, session: &ClueSession, is_shown: bool, side: f32) -> Option<Element> {
    let disc = row().centred().sized(side, side).round(side);
    if session.hint().is_some_and(|hint| names(hint, line)) {
        let (fill, ink) =
            if is_shown { (Tone::Accent, Tone::OnAccent) } else { (Tone::Ink, Tone::Ground) };
        return Some(
            disc.fill(fill)
                .with(text(plain(number(line)), Type::Caption).tone(ink).one_line())
                .fitting(),
        );
    }
    let symbol = |icon, tone| picture(Picture::Icon(icon), side * 0.72).tone(tone);
    match () {
        () if session.is_pinned(line) => Some(disc.with(symbol(Icon::Pin, Tone::Muted))),
        () if !session.is_locked(line) => None,
        () if session.is_supposed(line) => {
            Some(disc.border(2.0, Tone::Gold).with(symbol(Icon::Lock, Tone::Ink)))
        }
        () => Some(disc.fill(Tone::Accent).with(symbol(Icon::Lock, Tone::OnAccent))),
    }
}

fn names(hint: &ClueHint, line: Line) -> bool {
    let Some(step) = hint.advice.step() else { return hint.advice.line() == line };
    let is_a_reason = match &step.technique {
        Technique::WhatIf(chain) => chain.iter().any(|it| it.setting.line == line),
        _ => step.given.iter().any(|it| it.line == line),
    };
    hint.is_explained && (step.setting.line == line || is_a_reason)
}
