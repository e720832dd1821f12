//! The home: the game to go on with, a picture for each way to play, and the lesser screens in a row.

mod ways;

use bevy::prelude::*;
use tile_model::{Family, Summary};
use tile_rules::Design;

use super::games::{picture_of, progress, title};
use crate::{
    base::text::msg,
    features::{
        daily::Calendar, journey::Journey, leaderboard::Listing, online::Matches, screens::Screen,
    },
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::Icon,
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};
use ways::Way;

const GAP: f32 = 6.0;

/// The sides of the pictures.
struct Sides {
    game: f32,
    way: f32,
}

pub(super) fn view(
    ui: UiContext,
    (game, calendar, journey): (Res<Game>, Calendar, Res<Journey>),
    matches: Option<Res<Matches>>,
) -> Element {
    let room = ui.layout.safe.size() / ui.layout.scale;
    let is_wide = room.x > room.y && room.x >= 700.0;
    let sides = match room.y {
        _ if is_wide => Sides {
            game: (room.y - 265.0).clamp(110.0, 330.0),
            way: ((room.y - 340.0) / 3.0).clamp(32.0, 110.0),
        },
        700.0.. if !ui.has_large_text() => {
            let spare = room.y - 700.0;
            Sides {
                game: (76.0 + spare * 0.3).min(220.0),
                way: (54.0 + spare * 0.19).min(room.x * 0.22).min(124.0),
            }
        }
        _ => Sides { game: 64.0, way: 46.0 },
    };
    let others: Vec<_> =
        Family::ALL.into_iter().filter_map(|it| game.saved().latest_of(it)).collect();
    let is_tight = others.len() > 1 && !is_wide;
    let others = others.into_iter().map(|it| resume(it, is_tight));
    let others = if is_tight { line(others) } else { column().gap(GAP).with_all(others) };
    let to_go_on = column()
        .gap(GAP)
        .with(current(&game.saved().current().summary(), sides.game, is_wide))
        .with_all((!others.children.is_empty()).then_some(others));
    let ways = [
        ways::every_day(&calendar).into(),
        ways::puzzles(&game, &journey).into(),
        ways::with_others(&game, matches.as_deref()),
    ];
    let lines = ways.map(|ways: Vec<Way>| {
        line(ways.into_iter().map(|way| way.card(sides.way))).style(|node| node.flex_grow = 1.0)
    });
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

fn current(game: &Summary, side: f32, is_wide: bool) -> Element {
    let (label, how_far) = (msg!("menu-back"), progress(game));
    let words = column()
        .gap(2.0)
        .with(
            text(label.clone(), if side > 100.0 { Type::Title } else { Type::Heading })
                .tone(Tone::Accent),
        )
        .with(text(title(game), Type::Strong))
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
fn resume(game: &Summary, is_tight: bool) -> Element {
    let (id, label) = match game.family() {
        Family::Puzzle => ("resume-the-puzzle", msg!("menu-resume-puzzle")),
        Family::Clues => ("resume-the-clues", msg!("menu-resume-clues")),
        Family::Stones => ("resume-the-stones", msg!("menu-resume-stones")),
    };
    let words = match is_tight {
        true => column().with(text(label.clone(), Type::Label)),
        false => {
            column().with(text(label.clone(), Type::Strong)).with(text(progress(game), Type::Note))
        }
    };
    let look = card(row().gap(8.0).pad(10.0, 5.0)).with(picture_of(game, 40.0)).with(words.grow());
    let look = if is_tight { look.grow() } else { look };
    look.button(id, label, Some(Action::Play(Intent::Resume(game.id))))
}

fn lesser_screens(design: Design) -> Element {
    let small = |id, icon, label, screen| {
        tool(id, icon, label, Weight::Plain, Some(Action::Open(screen)))
            .at_least(58.0)
            .pad(3.0, 4.0)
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
