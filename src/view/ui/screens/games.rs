//! Every game that is kept, and what can be done with one.

use std::collections::HashMap;

use tile_model::{GameId, MAX_UNFINISHED, Mode, Origin, Summary};

use crate::{
    features::{games::GamesAction, review::ReviewAction, share::ShareAction, words::ModeWords},
    view::{art::Position, ui::prelude::*},
};

const PICTURE: f32 = 68.0;
/// The page's own, between its rows.
const GAP: f32 = 8.0;
/// Rows that are built beyond each end of the view, for the keys to move on to.
const SPARE_ROWS: usize = 3;

pub(crate) type Modes = ByMode<dyn ModeWords>;
/// The summaries of the rows that are built, so that an older game is read once as it scrolls by.
type Shown = HashMap<GameId, Option<Summary>>;

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    modes: Res<Modes>,
    mut shown: Local<Shown>,
) -> Element {
    // Rows of one height, so that only those in view need be built.
    let height =
        (20.0 + 72.0 * ui.layout.text_scale.min(ui.layout.safe.width() / 240.0).max(1.0)).round();
    let rows = |length: f32| (length / ui.layout.scale / (height + GAP)) as usize;
    let count = game.saved().listed().count();
    let first = rows(ui.scroll.offset).saturating_sub(SPARE_ROWS).min(count);
    let last = (first + rows(ui.layout.safe.height()) + 2 * SPARE_ROWS).min(count);
    let room_for = |rows: usize| px(rows as f32 * (height + GAP));

    let ids: Vec<_> =
        game.saved().listed().skip(first).take(last - first).map(|it| it.id).collect();
    shown.retain(|id, _| !game.is_changed() && ids.contains(id));
    let row_of = |&id: &GameId| {
        let summary = shown.entry(id).or_insert_with(|| game.saved().summary(id));
        let row = summary.as_ref().map_or_else(row, |it| line(it, id == game.id(), &modes));
        row.style(|node| node.height = px(height))
    };
    let lines = column()
        .gap(GAP)
        .style(|node| {
            node.padding =
                UiRect { top: room_for(first), bottom: room_for(count - last), ..default() }
        })
        .with_all(ids.iter().map(row_of));
    let content = column().with(lines.fitting_together());
    let undo = game.saved().can_undelete().then(|| {
        button(
            "undo-delete",
            msg!("games-undelete"),
            Weight::Main,
            Some(Action::Games(GamesAction::Undelete)),
        )
    });
    page(&ui, msg!("games-title"), content, Vec::from_iter(undo))
}

fn line(game: &Summary, is_on_board: bool, modes: &Modes) -> Element {
    let (id, name) = (game.id, modes.of(game.mode()).title(game));
    let spoken = msg!("spoken-value", name = name.clone(), value = progress(game, modes));
    let resume = described(game, modes).button(
        format!("game-{id}"),
        spoken,
        Some(Action::Play(Intent::Resume(id))),
    );
    let more = Some(Action::Open(Screen::Game(id)));
    option_card(row().align(AlignItems::Stretch), is_on_board)
        .with(resume.grow().pad(8.0, 0.0).round(13.0))
        .with(row().with(icon_button(
            &format!("more-{id}"),
            Icon::More,
            msg!("games-more", name = name),
            more,
        )))
}

fn described(game: &Summary, modes: &Modes) -> Element {
    let tone = if game.has_unsent() { Tone::Warning } else { Tone::Muted };
    let words = column()
        .grow()
        .style(|node| node.overflow = Overflow::clip_x())
        .with(text(modes.of(game.mode()).title(game), Type::Strong).one_line())
        .with(text(progress(game, modes), Type::Note).tone(tone).one_line())
        .with_all(circumstances(game).map(|it| text(it, Type::Note).one_line()))
        .with(text(words::date(game.day), Type::Note).one_line());
    row().gap(10.0).with(picture_of(game, PICTURE)).with(words)
}

/// A puzzle's design, and whether it is ranked.
fn circumstances(game: &Summary) -> Option<Phrase> {
    let ranked = game.is_ranked().map(|it| msg!("games-ranked", ranked = it));
    game.stones
        .is_none()
        .then(|| words::facts([words::design(game.design)].into_iter().chain(ranked)))
}

/// A way back to the latest game of each mode, where that is under way and nothing else leads to it.
pub(crate) fn resume_rows(
    game: &Game,
    modes: &Modes,
    belongs: fn(&Summary) -> bool,
) -> Vec<Element> {
    let latest = Mode::ALL.into_iter().filter_map(|mode| game.saved().latest_of(mode));
    let left = latest.filter(|it| belongs(it) && !it.is_finished() && it.detail.lesson().is_none());
    let row_of = |it: &Summary| {
        let (id, label) = modes.of(it.mode()).resume();
        let words = column().grow().with(text(label.clone(), Type::Strong));
        let look = card(row().gap(12.0).pad(10.0, 7.0)).with(picture_of(it, 42.0));
        let look = look.with(words.with(text(progress(it, modes), Type::Note)));
        look.button(id, label, Some(Action::Play(Intent::Resume(it.id))))
    };
    left.map(row_of).collect()
}

pub(super) fn picture_of(game: &Summary, side: f32) -> Element {
    // Any solution serves: a board that isn't matched shows its red masks, and no yellow.
    let solution = Some(game.board.clone());
    let position = Position {
        design: game.design,
        board: game.board.clone(),
        stones: game.stones.clone(),
        solution,
        clues: Vec::new(),
    };
    picture(Picture::Position(position.into()), side)
}

pub(super) fn one(
    In(id): In<GameId>,
    ui: UiContext,
    game: Res<Game>,
    modes: Res<Modes>,
) -> Element {
    let close = vec![button("close", msg!("strings-close"), Weight::Plain, Some(Action::Back))];
    let Some(it) = game.saved().summary(id) else {
        return dialog(&ui, msg!("games-title"), column(), close, true);
    };
    let share =
        (it.origin() != Some(Origin::Typed)).then_some(Action::Share(ShareAction::Saved(id)));
    // What waits to be sent is the match's, and would be lost with it.
    let delete = (!it.has_unsent()).then_some(Action::Games(GamesAction::Delete(id)));
    let tools = row().gap(6.0).at_least(56.0).align(AlignItems::Stretch).with_all([
        plain_tool(
            "watch",
            Icon::Play,
            msg!("button-watch"),
            (it.moves > 0).then_some(Action::Review(ReviewAction::Start(id))),
        ),
        plain_tool("share", Icon::Share, msg!("button-share"), share),
        plain_tool("delete-game", Icon::Trash, msg!("games-delete"), delete),
    ]);
    dialog(
        &ui,
        words::design(it.design),
        column().with(described(&it, &modes)).with(tools),
        close,
        true,
    )
}

pub(super) fn too_many(ui: UiContext, game: Res<Game>) -> Element {
    let oldest = game.saved().oldest_unfinished().len();
    let why = msg!("ask-oldest-why", limit = MAX_UNFINISHED, oldest = oldest);
    let no = ("keep-all", msg!("ask-oldest-no"), Action::Back);
    let yes = ("delete-oldest", msg!("games-delete"), Action::Games(GamesAction::DeleteOldest));
    super::questions::ask(&ui, msg!("ask-oldest"), super::questions::explanation(why), no, yes)
}

pub(super) fn progress(game: &Summary, modes: &Modes) -> Phrase {
    if game.has_unsent() { msg!("games-unsent") } else { modes.of(game.mode()).progress(game) }
}
