//! What stands above the board of a stone game: its stones, the target, or the best arrangements.

use tile_model::{ShownArrangement, StonesEdit, StonesSession};
use tile_rules::{Best, Board, Scoring, Stage, ToMove};

use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen,
        arranging::{Arranging, Target},
        best_arrangements::BestArrangements,
        input::tray_slot,
        intent,
        selection::{Held, SelectionAction, Spot, StoneSelection},
        words,
    },
};

pub(super) const CARRIED_STONE: f32 = 34.0;

pub(in crate::modes::stones) fn stone(colour: Colour, side: f32) -> Element {
    // The disc under it is a rim, by which a black stone shows in the dark theme.
    row()
        .pad(0.5, 0.5)
        .round(side)
        .fill(if colour == Colour::Black { Tone::Well } else { Tone::Clear })
        .with(picture(Picture::Mark(Mark::Stone(colour)), side))
}

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    arranging: Arranging,
    best: Res<BestArrangements>,
) -> Element {
    let Some(session) = game.stones().filter(|_| !game.is_reviewing()) else { return default() };
    match (session.stage(), arranging.target()) {
        (Stage::Place, _) => stones(session, &selection, &ui),
        (_, Some(target)) => progress(session, &target, &ui),
        (Stage::Arrange(colour), _) => banner(session, colour, &ui),
        (Stage::Over, _) => pair(&ui, ui.layout.tray, |it| best_card(session, it, best.best(it))),
    }
}

fn stones(session: &StonesSession, selection: &StoneSelection, ui: &UiContext) -> Element {
    let disc = |slot: Rect, content: Element, is_lit: bool| {
        let side = slot.height() / ui.layout.scale - 2.0;
        let (fill, rim) =
            if is_lit { (Tone::AccentWash, Tone::Accent) } else { (Tone::Clear, Tone::Clear) };
        let disc = row().centred().sized(side, side).round(side).fill(fill).border(1.5, rim);
        ui.region(slot)
            .centred()
            .round(side)
            .with(disc.with(content))
            .meaning(Meaning::Choice(is_lit))
    };
    let slots = Colour::ALL.into_iter().filter_map(|colour| {
        let is_turn =
            !session.is_opponents_turn() && session.to_move() != Some(ToMove::Only(colour.other()));
        let is_held = is_turn && selection.held == Some(Held::New(colour));
        let look = stone(colour, if is_turn { CARRIED_STONE } else { 22.0 });
        let slot = disc(tray_slot(session, colour, &ui.layout)?, look, is_held);
        let take = Action::from(SelectionAction::Tray(colour));
        Some(slot.button(colour.to_string(), msg!("tray-stone", colour = colour), Some(take)))
    });
    let trash = session.rules().trash.then(|| {
        let is_target =
            selection.target == Some(Spot::Trash) && matches!(selection.held, Some(Held::From(_)));
        let can = picture(Picture::Icon(Icon::Trash), 26.0);
        let can = can.tone(if is_target { Tone::Accent } else { Tone::Muted });
        let action = Some(Action::from(SelectionAction::Trash));
        disc(ui.layout.trash(), can, is_target).button("trash", msg!("tray-trash"), action)
    });
    ui.whole_window().with_all(slots).with_all(trash)
}

fn banner(session: &StonesSession, colour: Colour, ui: &UiContext) -> Element {
    // Online both arrange at once, and the board stays the player's own after Done.
    let has_finished = session.seat().is_some_and(|seat| seat.done.is_some());
    let colour = if has_finished { colour.other() } else { colour };
    let banner = text(msg!("tray-arranges", colour = colour), Type::Heading);
    let banner = row().gap(10.0).with(stone(colour, 28.0)).with(banner);
    ui.region(ui.layout.tray).centred().with(banner).fitting()
}

/// How far the arrangement is from the best, and the offer to make that.
fn progress(session: &StonesSession, target: &Target, ui: &UiContext) -> Element {
    let (colour, best) = (target.colour, target.best);
    let scores = || [&session.scores()[colour], &best.score].map(words::score);
    let [now, possible] = target.lengths().map_or_else(scores, |it| it.map(words::number));
    let words = text(msg!("tray-target", now = now, possible = possible), Type::Strong).shrink();
    let arrange = Action::Play(intent(StonesEdit::ArrangeLike(best.board.clone())));
    let arrange = (!target.is_reached()).then_some(arrange);
    let line = row()
        .gap(6.0)
        .at_least(TOUCH)
        .align(AlignItems::Stretch)
        .with(row().grow().gap(8.0).with(stone(colour, 22.0)).with(words))
        .with(chip("arrange-for-me", Icon::Bulb, msg!("button-arrange"), Weight::Plain, arrange));
    ui.region(ui.layout.tray).justify(JustifyContent::Center).with(line).fitting_together()
}

/// `best` is `None` while it is searched for.
fn best_card(session: &StonesSession, colour: Colour, best: Option<&Best>) -> Element {
    // Where the longest string decides, its length says more than a power of ten.
    let describe = |best: &Best| match session.rules().scoring {
        Scoring::Power(_) => {
            let length = words::longest_string(&best.board, session.placing(), colour);
            msg!("score-string", length = length)
        }
        _ => words::score(&best.score),
    };
    let (title, value) = (msg!("score-best", colour = colour), best.map_or(plain("…"), describe));
    let look = figure(title.clone(), value.clone(), Type::Label);
    let action = best.map(|best| show(session, colour, true, &best.board));
    let spoken = msg!("spoken-value", name = title, value = value);
    option_card(look, is_shown(session, colour, true)).button(
        format!("best-{colour}"),
        spoken,
        action,
    )
}

pub(super) fn pair(ui: &UiContext, region: Rect, each: impl Fn(Colour) -> Element) -> Element {
    ui.region(region)
        .with(row().grow().gap(8.0).align(AlignItems::Stretch).with_all(Colour::ALL.map(each)))
        .fitting_together()
}

pub(super) fn is_shown(session: &StonesSession, colour: Colour, is_best: bool) -> bool {
    session.arrangement().is_some_and(|shown| (shown.colour, shown.is_best) == (colour, is_best))
}

/// The first tap shows the arrangement, and another the strings in it.
pub(super) fn show(
    session: &StonesSession,
    colour: Colour,
    is_best: bool,
    board: &Board,
) -> Action {
    if is_shown(session, colour, is_best) {
        return Action::open(StonesScreen::Strings(colour));
    }
    let board = board.clone();
    Action::Play(intent(StonesEdit::Show(ShownArrangement { colour, is_best, board })))
}
