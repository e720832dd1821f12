use tile_model::Play;

use super::LIST_COLUMN;
use crate::{
    base::{calendar, words},
    features::{leaderboard::Listing, screens::Screen},
    game::Intent,
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{Facts, element::Element, widgets::*},
    },
};

pub(super) fn view(facts: &Facts) -> Element {
    let open = |icon, title, detail, screen| item(icon, title, detail, Action::Open(screen));
    let listing = Listing::on_device(facts.game.play().design());
    let play = grid(LIST_COLUMN, 8.0)
        .with_all(resume(facts))
        .with(daily(facts))
        .with(open(
            Icon::Grid,
            "Puzzle",
            "Sizes, restart and sharing",
            Screen::Puzzle(facts.game.puzzle_size()),
        ))
        .with(open(Icon::Stones, "Stones", "A friend or the computer", Screen::Stones))
        .with_all(
            facts
                .server
                .is_some()
                .then(|| open(Icon::Globe, "Online", "Stones on two devices", Screen::Online)),
        );
    let more = grid(LIST_COLUMN, 8.0)
        .with(open(Icon::Trophy, "Leaderboards", "", Screen::Leaderboard(listing)))
        .with(open(Icon::Bars, "Statistics", "", Screen::Statistics))
        .with(open(Icon::Question, "How to play", "", Screen::Learn))
        .with(open(Icon::Sliders, "Settings", "", Screen::Settings));
    let content = column().with(play).with(section("More")).with(more);
    // On a tall screen the arrow at the top is out of a thumb's reach.
    let is_tall = facts.layout.safe.height() > 720.0;
    let back = is_tall.then(|| button("Back to the board", Weight::Main, Some(Action::Back)));
    let about =
        icon_button("about", Icon::Info, "About and privacy", Some(Action::Open(Screen::About)));
    page_with_corner(facts, "Tile Rotation", Some(about), content, Vec::from_iter(back))
}

fn resume(facts: &Facts) -> Option<Element> {
    let (title, detail) = match facts.game.kept()? {
        Play::Puzzle(play) => {
            let moves = words::count(play.puzzle().moves(), "move");
            ("Resume the puzzle", format!("{}, {moves}", words::design(play.design())))
        }
        Play::Stones(play) => {
            let moves = words::count(play.placing().moves().len() as u32, "move");
            ("Resume the stones", format!("{}, {moves}", play.rules().name))
        }
    };
    Some(item(Icon::Play, title, &detail, Action::Play(Intent::Resume)))
}

fn daily(facts: &Facts) -> Element {
    let (statistics, today) = (&facts.statistics, *facts.today);
    let mut detail =
        if statistics.has_solved(today) { "Solved".into() } else { calendar::date(today.0) };
    if statistics.streak(today) > 0 {
        detail += &format!(" · {}-day streak", statistics.streak(today));
    }
    item(
        Icon::Calendar,
        "Daily deal",
        &detail,
        Action::Play(statistics.play_daily(&facts.game, today)),
    )
}
