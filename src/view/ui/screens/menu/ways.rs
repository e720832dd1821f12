//! The menu's ways to play, three to a row.

use bevy::prelude::*;
use tile_rules::{Board, Design, clues::Recipe, journey};

use crate::{
    base::text::{Phrase, msg, words},
    features::{
        daily::{Calendar, Daily},
        journey::Journey,
        online::Matches,
        screens::Screen,
    },
    game::Game,
    interaction::action::Action,
    view::{
        art::{Example, Picture, Position},
        theme::Tone,
        ui::{element::Element, widgets::*},
    },
};

pub(super) struct Way {
    id: &'static str,
    picture: Position,
    name: Phrase,
    detail: Phrase,
    /// It is waiting for the player.
    is_due: bool,
    action: Action,
}

impl Way {
    fn to(
        id: &'static str,
        screen: Screen,
        picture: Position,
        name: Phrase,
        detail: Phrase,
    ) -> Self {
        Self { id, picture, name, detail, is_due: false, action: Action::Open(screen) }
    }

    pub fn card(self, side: f32) -> Element {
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
fn pattern(design: Design, seed: u32) -> Position {
    Position::clean(
        design,
        Board::matched_from_seed(Example::Puzzle.position().board.size(), seed.into()),
    )
}

pub(super) fn every_day(calendar: &Calendar) -> [Way; 3] {
    let today = calendar.today();
    let daily = |id, daily, picture, name, detail| {
        let is_due = !calendar.has_solved(daily, today);
        let detail = if is_due { detail } else { msg!("menu-daily-solved") };
        Way { id, picture, name, detail, is_due, action: Action::Daily(daily, today) }
    };
    let design = |turn: u32| {
        [Design::Arcs, Design::Gender, Design::Diagonal][(today % 3 + turn) as usize % 3]
    };
    let (grade, streak) =
        (words::grade(Recipe::daily(today).grade), msg!("menu-streak", days = calendar.streak()));
    [
        daily(
            "daily-deal",
            Daily::Deal,
            pattern(design(0), today),
            msg!("menu-daily"),
            words::date(today),
        ),
        daily(
            "daily-clues",
            Daily::Clues,
            Example::Clues.position(),
            msg!("menu-daily-clues"),
            grade,
        ),
        Way::to(
            "calendar",
            Screen::Calendar(today),
            pattern(design(1), !today),
            msg!("calendar-title"),
            streak,
        ),
    ]
}

pub(super) fn puzzles(game: &Game, journey: &Journey) -> [Way; 3] {
    let next = journey.next(game);
    let latest = journey.solved_levels().last().and_then(journey::level);
    let reached = latest.map_or(pattern(Design::SideArrow, 1), |it| {
        Position::clean(it.design, it.solution.clone())
    });
    let how_far = next.map_or(msg!("menu-journey-done"), words::journey_level);
    let (puzzle, clues) = (Screen::Puzzle(game.puzzle_size()), super::super::clues::usual(game));
    [
        Way {
            is_due: next.is_some(),
            ..Way::to("journey", Screen::Journey, reached, msg!("journey-title"), how_far)
        },
        Way::to(
            "puzzle",
            puzzle,
            Example::Puzzle.position(),
            msg!("puzzle-title"),
            msg!("menu-puzzle-detail"),
        ),
        Way::to(
            "clues",
            clues,
            Example::Twins.position(),
            msg!("clues-title"),
            msg!("menu-clues-detail"),
        ),
    ]
}

pub(super) fn with_others(game: &Game, matches: Option<&Matches>) -> Vec<Way> {
    let stones = Example::Strings.position();
    let stones =
        Way::to("stones", Screen::Stones, stones, msg!("stones-title"), msg!("menu-stones-detail"));
    let online = matches.map(|matches| {
        let due = matches.due();
        let detail = if due > 0 {
            msg!("menu-online-due", matches = due)
        } else {
            msg!("menu-online-detail")
        };
        Way {
            is_due: due > 0,
            ..Way::to(
                "online",
                Screen::Online,
                Example::Online.position(),
                msg!("online-title"),
                detail,
            )
        }
    });
    let all = || game.saved().summaries();
    let (is_due, unfinished) =
        (all().any(|it| it.has_unsent()), all().filter(|it| !it.is_finished()).count());
    let detail =
        if is_due { msg!("games-unsent") } else { msg!("menu-games-detail", games = unfinished) };
    let games = Way {
        is_due,
        ..Way::to("games", Screen::Games, Example::Games.position(), msg!("games-title"), detail)
    };
    [Some(stones), online, Some(games)].into_iter().flatten().collect()
}
