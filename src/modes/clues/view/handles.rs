//! The handles of a clue puzzle, which show pins, locks and the lines that a hint names.

use tile_model::{Aid, ClueHint, ClueSession};
use tile_rules::clues::Technique;

use crate::modes::{
    clues::{focus::ClueFocus, input::intent},
    prelude::*,
};

pub(super) fn view(handles: Handles, focus: Res<ClueFocus>) -> Option<Element> {
    let session = handles.game.clues()?;
    handles.each(|line, grip| {
        grip.is_gold = session.is_supposed(line);
        grip.look = disc(line, session, grip.is_shown, grip.side);
        if focus.is_locking {
            (grip.state, grip.intent) = ("lock", intent(Aid::Lock(line)));
        }
        if session.is_pinned(line) {
            grip.state = "pinned";
        } else if session.is_locked(line) {
            grip.state = "locked";
        }
    })
}

/// A line that a hint names shows its number, and one that can't turn shows why.
fn disc(line: Line, session: &ClueSession, is_shown: bool, side: f32) -> Option<Element> {
    let disc = row().centred().sized(side, side).round(side);
    if session.hint().is_some_and(|hint| names(hint, line)) {
        let (Line::Row(index) | Line::Column(index)) = line;
        let (fill, ink) =
            if is_shown { (Tone::Accent, Tone::OnAccent) } else { (Tone::Ink, Tone::Ground) };
        return Some(
            disc.fill(fill)
                .with(text(plain(index + 1), Type::Caption).tone(ink).one_line())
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
        _ => hint.advice.given().contains(&line),
    };
    hint.is_explained && (hint.advice.lines().contains(&line) || is_a_reason)
}
