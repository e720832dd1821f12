//! The menu's ways to play, three to a row.

use tile_model::Mode;
use tile_rules::{Board, Design};

use crate::{
    features::{daily::Calendar, journey::Journey},
    view::{
        art::{Example, Position},
        ui::prelude::*,
    },
};

/// The sides of the menu's pictures.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub game: f32,
    way: f32,
    pub is_wide: bool,
}

impl Sides {
    pub fn of(ui: &UiContext) -> Self {
        let room = ui.layout.safe.size() / ui.layout.scale;
        let is_wide = room.x > room.y && room.x >= 700.0;
        match room.y {
            _ if is_wide => Self {
                game: (room.y - 265.0).clamp(110.0, 330.0),
                way: ((room.y - 340.0) / 3.0).clamp(32.0, 110.0),
                is_wide,
            },
            700.0.. if !ui.has_large_text() => {
                let spare = room.y - 700.0;
                Self {
                    game: (76.0 + spare * 0.3).min(220.0),
                    way: (54.0 + spare * 0.19).min(room.x * 0.22).min(124.0),
                    is_wide,
                }
            }
            _ => Self { game: 64.0, way: 46.0, is_wide },
        }
    }
}

pub(crate) struct Way {
    id: &'static str,
    picture: Position,
    name: Phrase,
    detail: Phrase,
    /// It is waiting for the player.
    is_due: bool,
    action: Action,
}

impl Way {
    pub fn to(
        id: &'static str,
        action: Action,
        picture: Position,
        [name, detail]: [Phrase; 2],
    ) -> Self {
        Self { id, picture, name, detail, is_due: false, action }
    }

    pub fn due_if(self, is_due: bool) -> Self {
        Self { is_due, ..self }
    }

    /// To a mode's puzzle of today.
    pub fn daily(
        id: &'static str,
        mode: Mode,
        picture: Position,
        [name, detail]: [Phrase; 2],
        calendar: &Calendar,
    ) -> Self {
        let is_due = !calendar.has_solved(mode, calendar.today());
        let detail = if is_due { detail } else { msg!("menu-daily-solved") };
        Self::to(id, Action::Daily(mode, calendar.today()), picture, [name, detail]).due_if(is_due)
    }

    pub fn card(self, ui: &UiContext) -> Element {
        let side = Sides::of(ui).way;
        let preview = picture(Picture::Position(self.picture.into()), side)
            .style(|node| node.margin.bottom = px(3));
        let detail = text(self.detail, Type::Caption).tone(if self.is_due {
            Tone::Accent
        } else {
            Tone::Muted
        });
        card(column().grow().centred().pad(3.0, (side / 9.0).min(12.0)))
            .with(preview)
            .with(text(self.name.clone(), Type::Strong).centred_text())
            .with(detail.centred_text())
            .button(self.id, self.name, Some(self.action))
    }
}

/// Another pattern for each seed. It gives nothing of a puzzle away.
pub(crate) fn pattern(design: Design, seed: u32) -> Position {
    Position::clean(
        design,
        Board::matched_from_seed(Example::Puzzle.position().board.size(), seed.into()),
    )
}

/// The designs of the daily pictures take turns.
pub(crate) fn design_of(day: u32) -> Design {
    [Design::Arcs, Design::Gender, Design::Diagonal][day as usize % 3]
}

pub(super) fn calendar(calendar: &Calendar) -> Way {
    let today = calendar.today();
    let words = [msg!("calendar-title"), msg!("menu-streak", days = calendar.streak())];
    Way::to(
        "calendar",
        Action::Open(Screen::Calendar(today)),
        pattern(design_of(today % 3 + 1), !today),
        words,
    )
}

pub(super) fn journey(game: &Game, journey: &Journey) -> Way {
    let next = journey.next(game);
    let latest = journey.solved_levels().last().and_then(tile_rules::journey::level);
    let reached = latest.map_or(pattern(Design::SideArrow, 1), |it| {
        Position::clean(it.design, it.solution.clone())
    });
    let words =
        [msg!("journey-title"), next.map_or(msg!("menu-journey-done"), words::journey_level)];
    Way::to("journey", Action::Open(Screen::Journey), reached, words).due_if(next.is_some())
}

pub(super) fn games(game: &Game) -> Way {
    let is_due = game.saved().summaries().any(|it| it.has_unsent());
    let unfinished = game.saved().listed().filter(|it| !it.is_finished).count();
    let detail =
        if is_due { msg!("games-unsent") } else { msg!("menu-games-detail", games = unfinished) };
    let words = [msg!("games-title"), detail];
    Way::to("games", Action::Open(Screen::Games), Example::Games.position(), words).due_if(is_due)
}
