//! The home: the game to go on with, a picture for each way to play, and the lesser screens in a row.

pub(crate) mod ways;

use tile_model::{Mode, Summary};
use tile_rules::Design;

use super::games::{Modes, picture_of, progress};
use crate::{
    features::{daily::Calendar, journey::Journey, leaderboard::Listing},
    view::ui::prelude::*,
};
use ways::Sides;

const GAP: f32 = 6.0;

pub(super) fn view(
    In([daily, puzzles, with_others]): In<[Vec<Element>; 3]>,
    ui: UiContext,
    game: Res<Game>,
    calendar: Calendar,
    journey: Res<Journey>,
    modes: Res<Modes>,
) -> Element {
    let sides @ Sides { is_wide, .. } = Sides::of(&ui);
    let others: Vec<_> =
        Mode::ALL.into_iter().filter_map(|it| game.saved().latest_of(it)).collect();
    let is_tight = others.len() > 1 && !is_wide;
    let others = others.into_iter().map(|it| resume(it, is_tight, &modes));
    let others = if is_tight { line(others) } else { column().gap(GAP).with_all(others) };
    let to_go_on = column()
        .gap(GAP)
        .with(current(&game.saved().current().summary(), sides, &modes))
        .with_all((!others.children.is_empty()).then_some(others));
    let lines = [
        line(daily).with(ways::calendar(&calendar).card(&ui)),
        line([ways::journey(&game, &journey).card(&ui)]).with_all(puzzles),
        line(with_others).with(ways::games(&game).card(&ui)),
    ];
    let lines = lines.map(|line| line.wrapping().style(|node| node.flex_grow = 1.0));
    let rest = column().gap(GAP).with_all(lines).with(lesser_screens(game.session().design()));
    let content = match is_wide {
        true => row()
            .align(AlignItems::Stretch)
            .with(to_go_on.sized_across((sides.game + 50.0).max(290.0)))
            .with(rest.grow()),
        false => column().with(to_go_on).with(rest),
    };
    let about =
        icon_button("about", Icon::Info, msg!("menu-about"), Some(Action::Open(Screen::About)));
    home_page(&ui, msg!("title"), about, content)
}

fn line(cards: impl IntoIterator<Item = Element>) -> Element {
    row().gap(GAP).align(AlignItems::Stretch).with_all(cards).wrapping()
}

fn current(game: &Summary, Sides { game: side, is_wide, .. }: Sides, modes: &Modes) -> Element {
    let (label, how_far) = (msg!("menu-back"), progress(game, modes));
    let words = column()
        .gap(2.0)
        .with(
            text(label.clone(), if side > 100.0 { Type::Title } else { Type::Heading })
                .tone(Tone::Accent),
        )
        .with(text(modes.of(game.mode()).title(game), Type::Strong))
        .with(text(how_far, Type::Note));
    let look = match is_wide {
        true => column()
            .gap(10.0)
            .centred()
            .with(picture_of(game, side))
            .with(words.align(AlignItems::Center))
            .style(|node| node.flex_grow = 1.0),
        false => row().gap(14.0).with(picture_of(game, side)).with(words.grow()),
    };
    option_card(look.pad(10.0, 10.0), true).button("back-to-the-board", label, Some(Action::Back))
}

/// `is_tight` if two share a row.
fn resume(game: &Summary, is_tight: bool, modes: &Modes) -> Element {
    let (id, label) = modes.of(game.mode()).resume();
    let words = match is_tight {
        true => column().with(text(label.clone(), Type::Label)),
        false => column()
            .with(text(label.clone(), Type::Strong))
            .with(text(progress(game, modes), Type::Note)),
    };
    let look = card(row().gap(8.0).pad(10.0, 5.0)).with(picture_of(game, 40.0)).with(words.grow());
    let look = if is_tight { look.grow() } else { look };
    look.button(id, label, Some(Action::Play(Intent::Resume(game.id))))
}

fn lesser_screens(design: Design) -> Element {
    let small = |id, icon, label, screen| {
        plain_tool(id, icon, label, Action::Open(screen)).at_least(58.0).pad(3.0, 4.0)
    };
    let all = row().gap(6.0).align(AlignItems::Stretch).with_all([
        small(
            "leaderboards",
            Icon::Trophy,
            msg!("menu-leaderboards"),
            Screen::Leaderboard(Listing::on_device(design)),
        ),
        small("statistics", Icon::Bars, msg!("menu-statistics"), Screen::Statistics),
        small("how-to-play", Icon::Question, msg!("menu-learn"), Screen::Learn),
        small("settings", Icon::Sliders, msg!("settings-title"), Screen::Settings),
    ]);
    all.wrapping()
}
