//! The way to every other screen.

use bevy::prelude::*;
use tile_model::Session;

use crate::{
    base::{
        calendar::Today,
        text::{msg, words},
    },
    features::{
        leaderboard::Listing, online::Server, screens::Screen, setup::rules_name,
        statistics::Statistics,
    },
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (game, statistics, today): (Res<Game>, Res<Statistics>, Res<Today>),
    server: Option<Res<Server>>,
) -> Element {
    let open =
        |id, icon, title, detail, screen| item(id, icon, title, detail, Action::Open(screen));
    let (puzzle, listing) =
        (Screen::Puzzle(game.puzzle_size()), Listing::on_device(game.session().design()));
    let online = || {
        open(
            "online",
            Icon::Globe,
            msg!("online-title"),
            Some(msg!("menu-online-detail")),
            Screen::Online,
        )
    };
    let games = list()
        .with_all(game.kept().map(resume))
        .with(daily(&game, &statistics, *today))
        .with(open(
            "puzzle",
            Icon::Grid,
            msg!("puzzle-title"),
            Some(msg!("menu-puzzle-detail")),
            puzzle,
        ))
        .with(open(
            "stones",
            Icon::Stones,
            msg!("stones-title"),
            Some(msg!("menu-stones-detail")),
            Screen::Stones,
        ))
        .with_all(server.map(|_| online()));
    let more = list()
        .with(open(
            "leaderboards",
            Icon::Trophy,
            msg!("leaderboards-title"),
            None,
            Screen::Leaderboard(listing),
        ))
        .with(open("statistics", Icon::Bars, msg!("statistics-title"), None, Screen::Statistics))
        .with(open("how-to-play", Icon::Question, msg!("learn-title"), None, Screen::Learn))
        .with(open("settings", Icon::Sliders, msg!("settings-title"), None, Screen::Settings));
    let content = column().with(games).with(section(msg!("menu-more"))).with(more);
    // On a tall screen the arrow at the top is out of a thumb's reach.
    let is_tall = ui.layout.safe.height() > 720.0;
    let back = is_tall
        .then(|| button("back-to-the-board", msg!("menu-back"), Weight::Main, Some(Action::Back)));
    let about =
        icon_button("about", Icon::Info, msg!("menu-about"), Some(Action::Open(Screen::About)));
    page_with_corner(&ui, msg!("title"), Some(about), content, Vec::from_iter(back))
}

fn resume(kept: &Session) -> Element {
    let (id, title, name, moves) = match kept {
        Session::Puzzle(it) => (
            "resume-the-puzzle",
            msg!("menu-resume-puzzle"),
            words::design(it.design()),
            it.puzzle().moves() as usize,
        ),
        Session::Stones(it) => (
            "resume-the-stones",
            msg!("menu-resume-stones"),
            rules_name(it.rules()),
            it.placing().moves().len(),
        ),
    };
    let detail = msg!("menu-resume-detail", name = name, moves = moves);
    item(id, Icon::Play, title, Some(detail), Action::Play(Intent::Resume))
}

fn daily(game: &Game, statistics: &Statistics, today: Today) -> Element {
    let state =
        if statistics.has_solved(today) { msg!("menu-daily-solved") } else { words::date(today.0) };
    let detail = match statistics.streak(today) {
        0 => state,
        days => msg!("menu-daily-streak", state = state, days = days),
    };
    let action = Action::Play(statistics.play_daily(game, today));
    item("daily-deal", Icon::Calendar, msg!("menu-daily"), Some(detail), action)
}
