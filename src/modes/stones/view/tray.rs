//! What stands above the board of a stone game.

use tile_model::{StonesEdit, StonesSession};
use tile_rules::{Best, Scoring, ToMove};

use crate::modes::{
    prelude::*,
    stones::{
        intent,
        selection::{Held, SelectionAction, Spot, StoneSelection},
        words,
    },
};

pub(super) const CARRIED_STONE: f32 = 34.0;

pub(super) fn stone(colour: Colour, side: f32) -> Element {
    // The disc under it is a rim, by which a black stone shows in the dark theme.
    row()
        .pad(0.5, 0.5)
        .round(side)
        .fill(Tone::Handle)
        .with(picture(Picture::Mark(Mark::Stone(colour)), side))
}

pub(super) fn tray(
    session: &StonesSession,
    selection: &StoneSelection,
    trash: Option<Action>,
    ui: &UiContext,
) -> Element {
    let slots = Colour::ALL.map(|colour| {
        let is_turn =
            !session.is_opponents_turn() && session.to_move() != Some(ToMove::Only(colour.other()));
        let slot = ui.region(ui.layout.tray_stone(colour)).centred();
        let slot = if is_turn {
            option_card(slot, selection.held == Some(Held::New(colour)))
        } else {
            slot
        };
        let slot = slot.with(stone(colour, if is_turn { CARRIED_STONE } else { 22.0 }));
        let take = Action::from(SelectionAction::Tray(colour));
        slot.button(colour.to_string(), msg!("tray-stone", colour = colour), Some(take))
    });
    let trash = session.rules().trash.then(|| {
        let is_target =
            selection.target == Some(Spot::Trash) && matches!(selection.held, Some(Held::From(_)));
        let can = icon(Icon::Trash).tone(if is_target { Tone::Accent } else { Tone::Muted });
        let slot = option_card(ui.region(ui.layout.trash()).centred(), is_target).with(can);
        slot.button("trash", msg!("tray-trash"), trash)
    });
    ui.whole_window().with_all(slots).with_all(trash)
}

/// With `best`, it says how far the arrangement is from that, and offers to make it.
pub(super) fn arranging(
    session: &StonesSession,
    colour: Colour,
    best: Option<&Best>,
    ui: &UiContext,
) -> Element {
    let band = ui.region(ui.layout.tray).justify(JustifyContent::Center);
    let Some(best) = best else {
        // Online both arrange at once, and the board stays the player's own after Done.
        let has_finished = session.seat().is_some_and(|seat| seat.done.is_some());
        let colour = if has_finished { colour.other() } else { colour };
        let banner = text(msg!("tray-arranges", colour = colour), Type::Heading);
        return band
            .centred()
            .with(row().gap(10.0).with(stone(colour, 28.0)).with(banner))
            .fitting();
    };
    let [now, possible] = [session.board(), &best.board]
        .map(|it| words::longest_string(it, session.placing(), colour));
    let score = &session.scores()[colour];
    let target = match session.rules().scoring {
        Scoring::Power(_) => {
            msg!("tray-target", now = words::number(now), possible = words::number(possible))
        }
        _ => msg!("tray-target", now = words::score(score), possible = words::score(&best.score)),
    };
    let arrange = (*score < best.score)
        .then(|| Action::Play(intent(StonesEdit::ArrangeLike(best.board.clone()))));
    let arrange =
        chip("arrange-for-me", Icon::Bulb, msg!("button-arrange"), Weight::Plain, arrange);
    let target =
        row().grow().gap(8.0).with(stone(colour, 22.0)).with(text(target, Type::Strong).shrink());
    band.with(row().gap(6.0).at_least(TOUCH).align(AlignItems::Stretch).with(target).with(arrange))
        .fitting_together()
}
