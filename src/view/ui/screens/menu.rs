use tile_model::Session;

use super::LIST_COLUMN;
use crate::{
    base::{calendar, words},
    features::{leaderboard::Listing, screens::Screen},
    game::Intent,
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(ui: &UiContext) -> Element {
    let open = |icon, title, detail, screen| item(icon, title, detail, Action::Open(screen));
    let listing = Listing::on_device(ui.game.session().design());
    let games = grid(LIST_COLUMN, 8.0)
        .with_all(resume(ui))
        .with(daily(ui))
        .with(open(
            Icon::Grid,
            "Puzzle",
            "Sizes, restart and sharing",
            Screen::Puzzle(ui.game.puzzle_size()),
        ))
        .with(open(Icon::Stones, "Stones", "A friend or the computer", Screen::Stones))
        .with_all(
            ui.server
                .is_some()
                .then(|| open(Icon::Globe, "Online", "Stones on two devices", Screen::Online)),
        );
    let more = grid(LIST_COLUMN, 8.0)
        .with(open(Icon::Trophy, "Leaderboards", "", Screen::Leaderboard(listing)))
        .with(open(Icon::Bars, "Statistics", "", Screen::Statistics))
        .with(open(Icon::Question, "How to play", "", Screen::Learn))
        .with(open(Icon::Sliders, "Settings", "", Screen::Settings));
    let content = column().with(games).with(section("More")).with(more);
    // On a tall screen the arrow at the top is out of a thumb's reach.
    let is_tall = ui.layout.safe.height() > 720.0;
    let back = is_tall.then(|| button("Back to the board", Weight::Main, Some(Action::Back)));
    let about =
        icon_button("about", Icon::Info, "About and privacy", Some(Action::Open(Screen::About)));
    page_with_corner(ui, "Tile Rotation", Some(about), content, Vec::from_iter(back))
}

fn resume(ui: &UiContext) -> Option<Element> {
    let (title, detail) = match ui.game.kept()? {
        Session::Puzzle(session) => {
            let moves = words::count(session.puzzle().moves(), "move");
            ("Resume the puzzle", format!("{}, {moves}", words::design(session.design())))
        }
        Session::Stones(session) => {
            let moves = words::count(session.placing().moves().len() as u32, "move");
            ("Resume the stones", format!("{}, {moves}", session.rules().name))
        }
    };
    Some(item(Icon::Play, title, &detail, Action::Play(Intent::Resume)))
}

fn daily(ui: &UiContext) -> Element {
    let (statistics, today) = (&ui.statistics, *ui.today);
    let mut detail =
        if statistics.has_solved(today) { "Solved".into() } else { calendar::date(today.0) };
    if statistics.streak(today) > 0 {
        detail += &format!(" · {}-day streak", statistics.streak(today));
    }
    item(
        Icon::Calendar,
        "Daily deal",
        &detail,
        Action::Play(statistics.play_daily(&ui.game, today)),
    )
}
