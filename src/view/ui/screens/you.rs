//! The player's own page: totals, their games, the leaderboards and their bests.

use tile_model::{ClueTimes, Courses, Statistics};

use crate::{
    features::{daily::Calendar, leaderboard::Listing, records::Kept},
    view::ui::prelude::*,
};

pub(super) fn view(
    In(sections): In<Vec<Element>>,
    ui: UiContext,
    statistics: Res<Kept<Statistics>>,
    calendar: Calendar,
    times: Res<Kept<ClueTimes>>,
    courses: Res<Kept<Courses>>,
    game: Res<Game>,
) -> Element {
    let counts =
        statistics.tallies.iter().map(|it| &it.solved).chain(times.all.iter().map(|it| &it.solved));
    let counted = counts.map(|it| u64::from(it.total())).sum::<u64>();
    let solved = counted + (courses.solved() + calendar.problems_solved()) as u64;
    let longest = statistics.longest_streak.max(calendar.longest_streak());
    let totals = [
        (msg!("statistics-solved"), words::number(solved)),
        (msg!("statistics-streak"), words::number(calendar.streak())),
        (msg!("statistics-longest"), words::number(longest)),
    ];
    let totals = totals.map(|(name, value)| figure(name, value, Type::Display));
    let under_way = game.saved().listed().filter(|it| !it.is_finished).count();
    let games = match game.saved().summaries().any(|it| it.has_unsent()) {
        true => msg!("games-unsent"),
        false => msg!("menu-games-detail", games = under_way),
    };
    let boards = Action::Open(Screen::Leaderboard(Listing::on_device(game.session().design())));
    let rows = list()
        .with(item(
            "games",
            Icon::Grid,
            msg!("games-title"),
            Some(games),
            Action::Open(Screen::Games),
        ))
        .with(item("leaderboards", Icon::Trophy, msg!("leaderboards-title"), None, boards));
    let totals = card(row().pad(6.0, 14.0)).with_all(totals).wrapping();
    page(&ui, msg!("you-title"), column().with(totals).with(rows).with_all(sections), Vec::new())
}
