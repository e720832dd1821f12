//! The home: the game to go on with, a picture for each way to play, and the lesser screens in a row.

use bevy::prelude::*;
use tile_client::protocol::Stage;
use tile_model::Summary;
use tile_rules::{Board, Design};

use super::games::{picture_of, progress, title};
use crate::{
    base::{
        calendar::Today,
        text::{Phrase, msg, words},
    },
    features::{daily::Days, leaderboard::Listing, online::Lobby, screens::Screen},
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::{Example, Icon, Picture, Position},
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

/// The sides of the pictures.
struct Sides {
    game: f32,
    way: f32,
}

pub(super) fn view(
    ui: UiContext,
    (game, days, today): (Res<Game>, Res<Days>, Res<Today>),
    lobby: Option<Res<Lobby>>,
) -> Element {
    let room = ui.layout.safe.size() / ui.layout.scale;
    let is_wide = room.x > room.y && room.x >= 700.0;
    let sides = match room.y {
        _ if is_wide => Sides {
            game: (room.y - 265.0).clamp(110.0, 330.0),
            way: ((room.y - 290.0) / 2.0).clamp(48.0, 128.0),
        },
        740.0.. if !ui.has_large_text() => {
            Sides { game: (room.y * 0.22).min(240.0), way: (room.x * 0.235).min(124.0) }
        }
        _ => Sides { game: 80.0, way: 48.0 },
    };
    let to_go_on = column()
        .gap(8.0)
        .with(current(&game.saved().current().summary(), sides.game, is_wide))
        .with_all(game.saved().latest_of_other_kind().map(resume));
    let ways = ways_to_play(&game, &days, *today, lobby.as_deref(), sides.way);
    let (first, second) = ways.split_at(ways.len().div_ceil(2));
    let line = |ways: &[Element]| {
        row()
            .gap(8.0)
            .align(AlignItems::Stretch)
            .with_all(ways.to_vec())
            .wrapping()
            .style(|node| node.flex_grow = 1.0)
    };
    let rest = column()
        .gap(8.0)
        .with(line(first))
        .with(line(second))
        .with(lesser_screens(game.session().design()));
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

fn resume(game: &Summary) -> Element {
    let (id, label) = match game.is_puzzle() {
        true => ("resume-the-puzzle", msg!("menu-resume-puzzle")),
        false => ("resume-the-stones", msg!("menu-resume-stones")),
    };
    let words = column()
        .grow()
        .with(text(label.clone(), Type::Strong))
        .with(text(progress(game), Type::Note));
    let look = card(row().gap(12.0).pad(10.0, 5.0)).with(picture_of(game, 44.0)).with(words);
    look.button(id, label, Some(Action::Play(Intent::Resume(game.id))))
}

fn ways_to_play(
    game: &Game,
    days: &Days,
    today: Today,
    lobby: Option<&Lobby>,
    side: f32,
) -> Vec<Element> {
    let way = |id: &str, position: Position, name: Phrase, detail: Phrase, is_due: bool, action| {
        let look = column().grow().centred().pad(4.0, (side / 8.0).min(12.0));
        let preview = picture(Picture::Position(position.into()), side)
            .style(|node| node.margin.bottom = px(4));
        let detail =
            text(detail, Type::Caption).tone(if is_due { Tone::Accent } else { Tone::Muted });
        let look = card(look).with(preview).with(text(name.clone(), Type::Strong).centred_text());
        look.with(detail.centred_text()).button(id, name, Some(action))
    };
    let is_solved = days.has_solved(today.0);
    let state = if is_solved { msg!("menu-daily-solved") } else { words::date(today.0) };
    let daily = match days.streak(today) {
        0 => state,
        days => msg!("menu-daily-streak", state = state, days = days),
    };
    let online = lobby.map(|lobby| {
        let matches = lobby.matches.iter().flatten().flatten();
        let due = matches.filter(|it| it.stage == Stage::YourTurn).count();
        let detail = if due > 0 {
            msg!("menu-online-due", matches = due)
        } else {
            msg!("menu-online-detail")
        };
        way(
            "online",
            Example::Online.position(),
            msg!("online-title"),
            detail,
            due > 0,
            Action::Open(Screen::Online),
        )
    });
    let (is_waiting, unfinished) =
        game.saved().summaries().fold((false, 0_u32), |(is_waiting, count), it| {
            (is_waiting || it.has_unsent(), count + u32::from(!it.is_finished()))
        });
    let games = if is_waiting {
        msg!("games-unsent")
    } else {
        msg!("menu-games-detail", games = unfinished)
    };
    let puzzle = Action::Open(Screen::Puzzle(game.puzzle_size()));
    [
        way(
            "daily-deal",
            picture_of_day(today),
            msg!("menu-daily"),
            daily,
            !is_solved,
            Action::Daily,
        ),
        way(
            "puzzle",
            Example::Puzzle.position(),
            msg!("puzzle-title"),
            msg!("menu-puzzle-detail"),
            false,
            puzzle,
        ),
        way(
            "stones",
            Example::Strings.position(),
            msg!("stones-title"),
            msg!("menu-stones-detail"),
            false,
            Action::Open(Screen::Stones),
        ),
    ]
    .into_iter()
    .chain(online)
    .chain([way(
        "games",
        Example::Games.position(),
        msg!("games-title"),
        games,
        is_waiting,
        Action::Open(Screen::Games),
    )])
    .collect()
}

/// Another pattern each day. It gives nothing of the deal away.
fn picture_of_day(Today(day): Today) -> Position {
    let designs = [Design::Arcs, Design::Gender, Design::Diagonal];
    let board = Board::matched_from_seed(Example::Puzzle.position().board.size(), day.into());
    Position::clean(designs[day as usize % designs.len()], board)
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
