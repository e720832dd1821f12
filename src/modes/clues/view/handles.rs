//! The handles of a clue puzzle, which show pins, locks, ties and the lines that a hint names.

use tile_model::ClueSession;

use crate::{
    interaction::spoken::spoken_list,
    modes::{
        clues::{tools::Grasp, words},
        prelude::*,
    },
    view::ui::hud::handles::{Grip, label},
};

/// Small letters, since capitals are the twins'. There is one for every two lines of any board.
const TIES: &str = "pqrstuvwyzkm";

pub(super) fn view(handles: Handles, grasp: Res<Grasp>) -> Option<Element> {
    let session = handles.game.clues()?;
    let along = handles.guide.line.map(|line| session.tied_to(line)).unwrap_or_default();
    handles.each(|line, grip| {
        grip.is_shown |= along.contains(&line);
        grip.is_gold = session.is_supposed(line);
        grip.look = look(line, session, *grasp, grip);
        grip.label = spoken(line, session, *grasp);
        if let Some(action) = grasp.action(line) {
            grip.action = action;
        }
    })
}

fn look(line: Line, session: &ClueSession, grasp: Grasp, grip: &Grip) -> Option<Element> {
    let disc = row().centred().sized(grip.side, grip.side).round(grip.side);
    let symbol = |icon, tone| picture(Picture::Icon(icon), grip.side * 0.74).tone(tone);
    let sign = |sign: String, tone| text(plain(sign), Type::Caption).tone(tone).one_line();
    let (Line::Row(index) | Line::Column(index)) = line;
    let (fill, ink) = match () {
        () if grip.is_shown => (Tone::Accent, Tone::OnAccent),
        () if grip.is_gold => (Tone::Gold, Tone::Black),
        () => (Tone::Clear, Tone::Ink),
    };
    let look = match grasp {
        _ if session.hint().is_some_and(|hint| hint.names(line)) => {
            let (fill, ink) = if grip.is_shown { (fill, ink) } else { (Tone::Ink, Tone::Ground) };
            disc.fill(fill).with(sign((index + 1).to_string(), ink))
        }
        _ if session.is_pinned(line) => disc.with(symbol(Icon::Pin, Tone::Muted)),
        _ if session.is_locked(line) && grip.is_gold => {
            disc.fill(fill).border(1.5, Tone::OnGold).with(symbol(Icon::Lock, ink))
        }
        _ if session.is_locked(line) => disc.fill(fill).with(symbol(Icon::Lock, ink)),
        Grasp::Tie(Some(first)) if first == line => {
            disc.fill(Tone::Accent).with(symbol(Icon::Link, Tone::OnAccent))
        }
        _ if let Some(letter) = session.tie(line).and_then(|it| TIES.chars().nth(it)) => {
            disc.fill(fill).border(1.5, Tone::Accent).with(sign(letter.into(), ink))
        }
        // An empty ring, which waits to be chosen.
        Grasp::Lock | Grasp::Tie(_) => disc.fill(fill).border(1.5, Tone::Handle),
        Grasp::Turn => return None,
    };
    Some(look.fitting())
}

fn spoken(line: Line, session: &ClueSession, grasp: Grasp) -> Phrase {
    let name = match grasp {
        _ if session.is_pinned(line) => label(line, "pinned"),
        _ if session.is_locked(line) => label(line, "locked"),
        Grasp::Turn => label(line, "turn"),
        Grasp::Lock => label(line, "lock"),
        Grasp::Tie(_) => msg!("spoken-tie", line = words::line(line)),
    };
    let tied = session.tie(line).map(|_| session.tied_to(line).into_iter().map(words::line));
    let notes = [
        tied.map(|lines| msg!("spoken-tied", lines = spoken_list(lines))),
        session.is_supposed(line).then(|| msg!("spoken-supposed")),
        session.hint().filter(|hint| hint.names(line)).map(|_| msg!("spoken-in-hint")),
    ];
    spoken_list([name].into_iter().chain(notes.into_iter().flatten()))
}
