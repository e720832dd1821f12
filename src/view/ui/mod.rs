//! Text, buttons and screens.
//!
//! Each screen is a function from the [`UiContext`] to a tree of [`Element`]s, built from one set of
//! widgets. `mount` changes Bevy's nodes only where that tree differs from the last one.

mod assistive;
mod element;
mod hud;
mod measure;
mod mount;
mod screens;
mod widgets;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{calendar::Today, schedule::GameSystems, settings::Settings, toasts::Toasts},
    features::{
        leaderboard::{Leaderboards, Outbox},
        lessons::Lesson,
        online::{Consent, Lobby, OpenMatch, Players, Server},
        screens::Screens,
        setup::{Presets, StonesSetup},
        standings::StandingsQuery,
        statistics::Statistics,
    },
    game::{BestArrangements, Game},
    interaction::{
        action::Action,
        input::PageScroll,
        layout::{Layout, Viewport},
        selection::StoneSelection,
        status::Status,
    },
    view::theme::Tone,
};
use element::Element;
use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mount::plugin, measure::plugin, assistive::plugin, hud::plugin))
        .add_systems(Update, compose.pipe(mount::mount).in_set(GameSystems::Interface));
}

/// All that a screen may read.
#[derive(SystemParam)]
struct UiContext<'w> {
    game: Res<'w, Game>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    settings: Res<'w, Settings>,
    screens: Res<'w, Screens>,
    scroll: Res<'w, PageScroll>,
    status: Res<'w, Status>,
    toasts: Res<'w, Toasts>,
    selection: Res<'w, StoneSelection>,
    motion: Res<'w, hud::Motion>,
    lesson: Option<Res<'w, Lesson>>,
    best_arrangements: Res<'w, BestArrangements>,
    statistics: Res<'w, Statistics>,
    today: Res<'w, Today>,
    setup: Res<'w, StonesSetup>,
    presets: Res<'w, Presets>,
    leaderboards: Res<'w, Leaderboards>,
    query: Res<'w, StandingsQuery>,
    outbox: Res<'w, Outbox>,
    server: Option<Res<'w, Server>>,
    consent: Option<Res<'w, Consent>>,
    players: Option<Res<'w, Players>>,
    lobby: Option<Res<'w, Lobby>>,
    open_match: Option<Res<'w, OpenMatch>>,
}

impl UiContext<'_> {
    /// A column that covers this part of the window.
    fn region(&self, rect: Rect) -> Element {
        let [left, top, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()]
            .map(|it| px(it / self.layout.scale));
        column().style(|node| {
            *node = Node {
                position_type: PositionType::Absolute,
                left,
                top,
                width,
                height,
                ..node.clone()
            };
        })
    }

    fn whole_window(&self) -> Element {
        self.region(Rect::from_corners(Vec2::ZERO, self.layout.window))
    }
}

fn compose(ui: UiContext) -> Element {
    let base = ui.screens.page().map_or_else(|| hud::view(&ui), |page| screens::view(page, &ui));
    let window = match ui.screens.top().filter(|screen| screen.is_dialog()) {
        Some(dialog) => ui.whole_window().with(base.inert()).with(screens::view(dialog, &ui)),
        None => ui.whole_window().with(base),
    };
    window.with_all(ui.toasts.current().map(|message| toast(message, &ui)))
}

fn toast(message: &str, ui: &UiContext) -> Element {
    let room = ui.layout.safe.width() / ui.layout.scale - 24.0;
    let bubble = row().fill(Tone::Ink).round(14.0).pad(16.0, 12.0).at_most(room.min(440.0));
    let bubble = bubble.with(text(message, Type::Body).tone(Tone::Ground).shrink());
    let bubble = bubble.button("toast", message, Some(Action::DismissToast)).floating();
    ui.region(ui.layout.safe).pad(12.0, 10.0).align(AlignItems::Center).with(bubble)
}
