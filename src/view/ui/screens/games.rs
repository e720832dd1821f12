//! Every game that is kept, and what can be done with one.

use bevy::prelude::*;
use tile_model::{ClueOrigin, GameId, Kind, MAX_FINISHED, MAX_UNFINISHED, Origin, Phase, Summary};

use crate::{
    base::text::{Phrase, msg, plain, words},
    features::{games::GamesAction, review::ReviewAction, screens::Screen, share::ShareAction},
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::{Icon, Picture, Position},
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

const PICTURE: f32 = 60.0;
/// The page's own, between its rows.
const GAP: f32 = 8.0;
/// Rows that are built beyond each end of the view, for the keys to move on to.
const SPARE_ROWS: usize = 3;

pub(super) fn view(ui: UiContext, game: Res<Game>) -> Element {
    // Rows of one height, so that only those in view need be built.
    let height =
        (20.0 + 56.0 * ui.layout.text_scale.min(ui.layout.safe.width() / 240.0).max(1.0)).round();
    let rows = |length: f32| (length / ui.layout.scale / (height + GAP)) as usize;
    let count = 1 + game.saved().others().count();
    let first = rows(ui.scroll.offset).saturating_sub(SPARE_ROWS).min(count);
    let last = (first + rows(ui.layout.safe.height()) + 2 * SPARE_ROWS).min(count);
    let room_for = |rows: usize| px(rows as f32 * (height + GAP));

    let shown = game.saved().summaries().take(last).skip(first);
    let lines = column()
        .gap(GAP)
        .style(|node| {
            node.padding =
                UiRect { top: room_for(first), bottom: room_for(count - last), ..default() }
        })
        .with_all(
            shown.map(|it| line(&it, it.id == game.id()).style(|node| node.height = px(height))),
        );
    let content = column()
        .with(lines.fitting_together())
        .with(note(msg!("games-limit", finished = MAX_FINISHED)));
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

fn line(game: &Summary, is_on_board: bool) -> Element {
    let (id, name) = (game.id, title(game));
    let spoken = msg!("spoken-value", name = name.clone(), value = progress(game));
    let resume = described(game).button(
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

fn described(game: &Summary) -> Element {
    let tone = if game.has_unsent() { Tone::Warning } else { Tone::Muted };
    let words = column()
        .grow()
        .style(|node| node.overflow = Overflow::clip_x())
        .with(text(title(game), Type::Strong).one_line())
        .with(text(progress(game), Type::Note).tone(tone).one_line())
        .with(text(words::date(game.day), Type::Note).one_line());
    row().gap(10.0).with(picture_of(game, PICTURE)).with(words)
}

pub(super) fn picture_of(game: &Summary, side: f32) -> Element {
    // Any solution serves: a board that isn't matched shows its red masks, and no yellow.
    let solution = (game.phase == Phase::Match).then(|| game.board.clone());
    let position = Position {
        design: game.design,
        board: game.board.clone(),
        stones: game.stones.clone(),
        solution,
        clues: Vec::new(),
    };
    picture(Picture::Position(position.into()), side)
}

pub(super) fn title(game: &Summary) -> Phrase {
    match &game.kind {
        Kind::Puzzle { origin: Origin::Daily(day), .. } => {
            msg!("games-daily", date = words::date(*day))
        }
        &Kind::Puzzle { origin: Origin::Level(number), .. }
        | &Kind::Clues { origin: ClueOrigin::Level(number), .. } => words::journey_level(number),
        &Kind::Clues { origin: ClueOrigin::Daily(day), .. } => {
            msg!("games-daily-clues", date = words::date(day))
        }
        &Kind::Clues { origin: ClueOrigin::Seed(recipe), .. } => {
            msg!("games-clues", recipe = words::recipe(recipe))
        }
        Kind::Puzzle { .. } => msg!("games-puzzle", size = words::size(game.board.size())),
        Kind::Stones { computer: None } => msg!("games-friend"),
        Kind::Stones { computer: Some(level) } => {
            msg!("games-computer", level = words::level(*level))
        }
        Kind::Match { opponent: Some(name), .. } => words::player(name),
        Kind::Match { place, .. } => msg!("games-match", code = plain(format!("{:#}", place.code))),
    }
}

pub(super) fn progress(game: &Summary) -> Phrase {
    let moves = game.moves;
    match (&game.kind, game.phase) {
        _ if game.has_unsent() => msg!("games-unsent"),
        (&Kind::Puzzle { score: Some(points), .. }, _) if game.level().is_none() => {
            msg!("points", points = points)
        }
        (&Kind::Clues { millis: Some(millis), .. }, _) => {
            msg!("games-solved-in", time = words::time(millis))
        }
        (_, Phase::Solved | Phase::Over) => msg!("games-finished"),
        _ if moves == 0 => msg!("games-not-begun"),
        (_, Phase::Match) => msg!("games-matching", moves = moves),
        (_, Phase::Align) => msg!("games-aligning", moves = moves),
        (_, Phase::Place) => msg!("games-placing", moves = moves),
        (_, Phase::Arrange) => msg!("games-arranging"),
    }
}

pub(super) fn one(In(id): In<GameId>, ui: UiContext, game: Res<Game>) -> Element {
    let close = vec![button("close", msg!("strings-close"), Weight::Plain, Some(Action::Back))];
    let Some(it) = game.saved().summaries().find(|it| it.id == id) else {
        return dialog(&ui, msg!("games-title"), column(), close, true);
    };
    let share =
        (it.origin() != Some(Origin::Typed)).then_some(Action::Share(ShareAction::Saved(id)));
    // What waits to be sent is the match's, and would be lost with it.
    let delete = (!it.has_unsent()).then_some(Action::Games(GamesAction::Delete(id)));
    let tools = row().gap(6.0).at_least(56.0).align(AlignItems::Stretch).with_all([
        tool(
            "watch",
            Icon::Play,
            msg!("button-watch"),
            Weight::Plain,
            (it.moves > 0).then_some(Action::Review(ReviewAction::Start(id))),
        ),
        tool("share", Icon::Share, msg!("button-share"), Weight::Plain, share),
        tool("delete-game", Icon::Trash, msg!("games-delete"), Weight::Plain, delete),
    ]);
    dialog(&ui, words::design(it.design), column().with(described(&it)).with(tools), close, true)
}

pub(super) fn too_many(ui: UiContext, game: Res<Game>) -> Element {
    let oldest = game.saved().oldest_unfinished().len();
    let why = msg!("ask-oldest-why", limit = MAX_UNFINISHED, oldest = oldest);
    let no = ("keep-all", msg!("ask-oldest-no"), Action::Back);
    let yes = ("delete-oldest", msg!("games-delete"), Action::Games(GamesAction::DeleteOldest));
    super::questions::ask(&ui, msg!("ask-oldest"), super::questions::explanation(why), no, yes)
}
