//! The clocks of an online match: beside the tray while placing, and over the arranging.

use std::time::Duration;

use tile_client::protocol::{Clocks, TimeLeft};

use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen,
        online::{MatchLinks, Matches, low_millis, wall_clock},
        words,
    },
};

const HOUR_MILLIS: u64 = 3_600_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tick.in_set(GameSystems::Tween));
}

pub(super) fn clocks(game: &Game, links: &MatchLinks) -> Option<Clocks> {
    links.clocks(game.session().seat()?)
}

/// A frame for each change of a clock that is in view, and no other.
fn tick(
    mut frame: ResMut<Frame>,
    game: Res<Game>,
    links: Res<MatchLinks>,
    matches: Option<Res<Matches>>,
    screens: Res<Screens>,
) {
    let on_board = clocks(&game, &links).filter(|_| screens.page().is_none());
    let list = matches.filter(|_| screens.page() == Some(StonesScreen::Online.into()));
    let listed = list.iter().flat_map(|it| &it.all).filter_map(|it| it.time_left(wall_clock()));
    let in_view = on_board.into_iter().flat_map(|it| [it.own, it.opponent]).chain(listed);
    for clock in in_view.filter(|it| it.running && it.millis > 0) {
        let step = if clock.millis > HOUR_MILLIS { HOUR_MILLIS } else { 1000 };
        // A stored clock stands still if the device's own has been set back.
        let then = frame.now() + Duration::from_millis((clock.millis % step + 1).max(100));
        frame.has_reached(then);
    }
}

pub(super) fn time_left(clock: TimeLeft) -> Phrase {
    match clock.millis / HOUR_MILLIS {
        0 => words::time(clock.millis),
        hours => msg!("match-hours-left", days = hours / 24, hours = hours % 24),
    }
}

pub(super) fn view(ui: UiContext, game: Res<Game>, links: Res<MatchLinks>) -> Element {
    let placing = game.session().seat().filter(|_| game.phase() == Phase::Place);
    let Some((seat, clocks)) = placing.zip(clocks(&game, &links)) else { return default() };
    let (tray, black) = (ui.layout.tray, ui.layout.tray_stone(Colour::Black));
    let slots = black.union(ui.layout.tray_stone(Colour::White));
    let has_trash = game.stones().is_some_and(|it| it.rules().trash);
    let slots = if has_trash { slots.union(ui.layout.trash()) } else { slots };
    let sides = [tray.max.with_x(slots.min.x), tray.min.with_x(slots.max.x)];
    let [left, right] = [Rect { max: sides[0], ..tray }, Rect { min: sides[1], ..tray }];
    ui.whole_window().with_all(Colour::ALL.map(|colour| {
        let is_own = colour == seat.colour;
        let clock = if is_own { clocks.own } else { clocks.opponent };
        let tone = match (clock.running, clock.millis < low_millis(clocks.pace)) {
            (true, true) => Tone::Warning,
            (true, false) => Tone::Ink,
            (false, _) => Tone::Muted,
        };
        let is_left = (colour == Colour::Black) == (black.min.x == slots.min.x);
        ui.region(if is_left { left } else { right })
            .centred()
            .with(text(time_left(clock), Type::Heading).tone(tone).one_line())
            .with(text(msg!("match-whose-clock", own = is_own), Type::Caption).one_line())
            .fitting()
    }))
}
