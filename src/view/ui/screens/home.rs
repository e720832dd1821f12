//! The home: the game to go on with, today's three puzzles, and two doors.

use tile_model::{Course, Courses, Mode, SavedGames};
use tile_rules::{Board, Design, Size};

use super::{
    games::{Modes, picture_of, progress},
    map,
};
use crate::{
    features::{daily::Calendar, records::Kept},
    view::{art::Position, ui::prelude::*},
};

const GAP: f32 = 8.0;

/// The sides of the pictures, which share out the height so that nothing scrolls.
#[derive(Clone, Copy)]
struct Sides {
    game: f32,
    daily: f32,
    door: f32,
    is_wide: bool,
}

impl Sides {
    fn of(ui: &UiContext) -> Self {
        let room = ui.layout.safe.size() / ui.layout.scale;
        if room.x > room.y && room.x >= 700.0 {
            let share = ((room.y - 230.0) / 2.0).clamp(44.0, 110.0);
            let game = (room.y - 190.0).clamp(110.0, 300.0);
            return Self { game, daily: share, door: share.min(76.0), is_wide: true };
        }
        let spare =
            if ui.has_large_text() { -180.0 } else { (room.y - 600.0).clamp(-100.0, 400.0) };
        Self {
            game: (104.0 + spare * 0.34).clamp(56.0, (room.x * 0.48).max(56.0)),
            daily: (60.0 + spare * 0.15).clamp(44.0, (room.x * 0.24).max(44.0)),
            door: (76.0 + spare * 0.23).clamp(48.0, (room.x * 0.35).max(48.0)),
            is_wide: false,
        }
    }
}

pub(super) fn view(
    In([today, doors]): In<[Vec<Element>; 2]>,
    ui: UiContext,
    game: Res<Game>,
    calendar: Calendar,
    courses: Res<Kept<Courses>>,
    modes: Res<Modes>,
) -> Element {
    let sides = Sides::of(&ui);
    let side_by_side = |cards: Vec<Element>| {
        row().gap(GAP).align(AlignItems::Stretch).with_all(cards.into_iter().map(Element::grow))
    };
    let doors = if sides.is_wide { side_by_side(doors) } else { column().gap(GAP).with_all(doors) };
    let today = column().with(today_heading(&calendar)).with(side_by_side(today).stacking());
    let current = current(&game, &courses, sides, &modes);
    let rest = column().gap(GAP).with(today).with(doors);
    let content = match sides.is_wide {
        true => row()
            .align(AlignItems::Stretch)
            .with(current.sized_across((sides.game + 40.0).max(220.0)))
            .with(rest.grow()),
        false => column().with(current).with(rest),
    };
    let small = |id, icon, label, screen| round_button(id, icon, label, Action::Open(screen));
    let corner = row()
        .gap(6.0)
        .with(small("you", Icon::Person, msg!("you-title"), Screen::You))
        .with(small("settings", Icon::Gear, msg!("settings-title"), Screen::Settings));
    home_page(&ui, msg!("title"), corner, content)
}

/// The game on the board, or after a lesson that is done, the next one.
fn current(game: &Game, courses: &Courses, sides: Sides, modes: &Modes) -> Element {
    let (session, summary) = (game.own_session(), game.saved().current().summary());
    let next =
        session.lesson().filter(|_| session.is_finished()).and_then(|it| courses.next_after(it));
    let (shown, title, how_far, action) = match next {
        Some(next) => {
            (map::preview(next, false, sides.game), map::name(next), None, Action::Lesson(next))
        }
        None => {
            let title = modes.of(summary.mode()).title(&summary);
            (picture_of(&summary, sides.game), title, Some(progress(&summary, modes)), Action::Back)
        }
    };
    let label = msg!("menu-back");
    let words = column()
        .gap(2.0)
        .with(text(label.clone(), Type::Title).tone(Tone::Accent))
        .with(text(title, Type::Strong))
        .with_all(how_far.map(|it| text(it, Type::Note)));
    let look = match sides.is_wide {
        true => column().gap(10.0).centred().with(shown).with(words.centred()),
        false => row().gap(14.0).with(shown).with(words.grow()),
    };
    card(look.pad(10.0, 10.0)).button("back-to-the-board", label, Some(action))
}

fn today_heading(calendar: &Calendar) -> Element {
    let (day, label) = match calendar.day_to_mend() {
        Some(yesterday) => (yesterday, msg!("menu-mend")),
        None => (calendar.today(), msg!("menu-streak", days = calendar.streak())),
    };
    let streak = row().shrink().gap(2.0).pad(4.0, 0.0).at_least(TOUCH).round(12.0);
    let streak = streak
        .with(text(label.clone(), Type::Label).tone(Tone::Accent).shrink())
        .with(picture(Picture::Icon(Icon::Forward), 14.0).tone(Tone::Accent));
    let heading = text(msg!("menu-today"), Type::Heading).meaning(Meaning::Heading).one_line();
    row()
        .gap(GAP)
        .justify(JustifyContent::SpaceBetween)
        .style(|node| node.padding.left = px(4))
        .with(heading)
        .with(streak.button("calendar", label, Some(Action::Open(Screen::Calendar(day)))))
        .fitting()
}

/// The card of a mode's puzzle of today.
pub(crate) fn daily(
    ui: &UiContext,
    calendar: &Calendar,
    (id, mode): (&str, Mode),
    position: Position,
    name: Phrase,
) -> Element {
    let (today, side) = (calendar.today(), Sides::of(ui).daily);
    let is_solved = calendar.has_solved(mode, today);
    let tick = picture(Picture::Icon(Icon::Check), 14.0).tone(Tone::OnAccent);
    let tick = row().centred().sized(24.0, 24.0).round(12.0).fill(Tone::Accent).with(tick);
    let tick = tick.style(|node| {
        (node.position_type, node.top, node.right) = (PositionType::Absolute, px(3), px(3));
    });
    let spoken = msg!("menu-spoken-daily", name = name.clone(), solved = is_solved);
    let look = if ui.has_large_text() { row().gap(10.0) } else { column().gap(4.0).centred() };
    card(look.pad(6.0, 8.0))
        .with(picture(Picture::Position(position.into()), side))
        .with(text(name, Type::Label).centred_text())
        .with_all(is_solved.then_some(tick))
        .button(id, spoken, Some(Action::Daily(mode, today)))
}

pub(crate) struct Door {
    pub id: &'static str,
    pub course: Course,
    pub position: Position,
    pub name: Phrase,
    pub detail: Phrase,
    /// In place of the course's progress.
    pub news: Option<Phrase>,
    pub action: Action,
}

impl Door {
    pub fn view(self, ui: &UiContext, courses: &Courses, saved: &SavedGames) -> Element {
        let (side, chapters) = (Sides::of(ui).door, self.course.chapters().len());
        let lessons = self.course.lessons();
        let done = lessons.clone().filter(|&it| courses.is_done(it)).count();
        let bar = (self.news.is_none() && done > 0).then(|| done as f32 / lessons.count() as f32);
        let progress = match courses.next(self.course, saved).and_then(|it| it.place()) {
            Some(_) if done == 0 => None,
            Some(it) => Some(msg!("menu-chapter", chapter = it.chapter + 1, chapters = chapters)),
            None => Some(msg!("menu-journey-done")),
        };
        let news = self.news.or(progress);
        let spoken = news.clone().unwrap_or(self.detail.clone());
        let spoken = msg!("spoken-value", name = self.name.clone(), value = spoken);
        let has_room = side > 84.0 || news.is_none();
        let words = column()
            .grow()
            .gap(3.0)
            .with(text(self.name, Type::Title))
            .with_all(has_room.then(|| text(self.detail, Type::Note)))
            .with_all(news.map(|it| text(it, Type::Label).tone(Tone::Accent)))
            .with_all(bar.map(progress_bar));
        card(row().gap(14.0).pad(8.0, 8.0).style(|node| node.padding.right = px(14)))
            .with(picture(Picture::Position(self.position.into()), side))
            .with(words)
            .button(self.id, spoken, Some(self.action))
    }
}

/// Another pattern for each seed. It gives nothing of a puzzle away.
pub(crate) fn pattern(design: Design, side: u8, seed: u32) -> Position {
    let size = Size::new(side, side).unwrap_or_default();
    Position::clean(design, Board::matched_from_seed(size, seed.into()))
}
