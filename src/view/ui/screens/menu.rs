//! The way to every other screen.

use bevy::prelude::*;
use tile_model::Summary;

use crate::{
    base::{
        calendar::Today,
        text::{Phrase, msg, words},
    },
    features::{daily::Days, leaderboard::Listing, online::Server, screens::Screen},
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (game, days, today): (Res<Game>, Res<Days>, Res<Today>),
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
        .with_all(game.saved().latest_of_other_kind().map(resume))
        .with(open("games", Icon::Stack, msg!("games-title"), Some(count(&game)), Screen::Games))
        .with(daily(&days, *today))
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
    let small =
        |id, icon, label, screen| tool(id, icon, label, Weight::Plain, Some(Action::Open(screen)));
    let more = row().gap(6.0).at_least(62.0).align(AlignItems::Stretch).with_all([
        small(
            "leaderboards",
            Icon::Trophy,
            msg!("menu-leaderboards"),
            Screen::Leaderboard(listing),
        ),
        small("statistics", Icon::Bars, msg!("menu-statistics"), Screen::Statistics),
        small("how-to-play", Icon::Question, msg!("menu-learn"), Screen::Learn),
        small("settings", Icon::Sliders, msg!("settings-title"), Screen::Settings),
    ]);
    let content = column().with(games).with(more);
    // On a tall screen the arrow at the top is out of a thumb's reach.
    let is_tall = ui.layout.safe.height() > 720.0;
    let back = is_tall
        .then(|| button("back-to-the-board", msg!("menu-back"), Weight::Main, Some(Action::Back)));
    let about =
        icon_button("about", Icon::Info, msg!("menu-about"), Some(Action::Open(Screen::About)));
    page_with_corner(&ui, msg!("title"), Some(about), content, Vec::from_iter(back))
}

fn resume(game: &Summary) -> Element {
    let (id, title) = match game.is_puzzle() {
        true => ("resume-the-puzzle", msg!("menu-resume-puzzle")),
        false => ("resume-the-stones", msg!("menu-resume-stones")),
    };
    item(
        id,
        Icon::Play,
        title,
        Some(super::games::progress(game)),
        Action::Play(Intent::Resume(game.id)),
    )
}

fn count(game: &Game) -> Phrase {
    match game.saved().summaries().any(|it| it.has_unsent()) {
        true => msg!("games-unsent"),
        false => msg!(
            "menu-games-detail",
            games = game.saved().summaries().filter(|it| !it.is_finished()).count()
        ),
    }
}

fn daily(days: &Days, today: Today) -> Element {
    let state =
        if days.has_solved(today.0) { msg!("menu-daily-solved") } else { words::date(today.0) };
    let detail = match days.streak(today) {
        0 => state,
        days => msg!("menu-daily-streak", state = state, days = days),
    };
    item("daily-deal", Icon::Calendar, msg!("menu-daily"), Some(detail), Action::Daily)
}
