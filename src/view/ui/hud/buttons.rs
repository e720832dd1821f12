//! The bar of buttons under the thumb, and the buttons that modes have in common.

use tile_model::Courses;

use super::review::review_tools;
use crate::{
    features::{
        games::Elsewhere,
        records::Kept,
        review::{Review, ReviewAction},
        share::ShareAction,
    },
    view::ui::prelude::*,
};

#[derive(SystemParam)]
pub(crate) struct Toolbar<'w> {
    pub ui: UiContext<'w>,
    pub game: Res<'w, Game>,
    pub settings: Res<'w, Settings>,
    pub review: Option<Res<'w, Review>>,
    courses: Res<'w, Kept<Courses>>,
    elsewhere: Res<'w, Elsewhere>,
}

impl Toolbar<'_> {
    /// A mode's tools and the menu, unless a review has the board.
    pub fn of_tools(&self, mut tools: Vec<Element>) -> Element {
        if let Some(review) = &self.review {
            return self.of_exactly(review_tools(review, []));
        }
        let weight = if self.elsewhere.is_players_turn { Weight::Lit } else { Weight::Plain };
        let open = Some(Action::Open(Screen::Menu));
        tools.push(tool("menu", Icon::Menu, msg!("button-menu"), weight, open));
        self.of_exactly(tools)
    }

    pub fn of_exactly(&self, mut buttons: Vec<Element>) -> Element {
        if self.settings.left_handed {
            buttons.reverse();
        }
        let bar = row().grow().gap(if buttons.len() > 5 { 4.0 } else { 6.0 });
        let bar = bar.align(AlignItems::Stretch).with_all(buttons);
        self.ui.region(self.ui.layout.buttons).with(bar).fitting_together()
    }

    pub fn undo(&self) -> Element {
        let undo = self.game.can_undo().then_some(Action::Play(Intent::UNDO));
        plain_tool("undo", Icon::Undo, msg!("button-undo"), undo)
    }

    pub fn redo(&self, can_redo: bool) -> Element {
        plain_tool(
            "redo",
            Icon::Redo,
            msg!("button-redo"),
            can_redo.then_some(Action::Play(Intent::REDO)),
        )
    }

    pub fn hint(&self, action: Option<Action>) -> Element {
        plain_tool("hint", Icon::Bulb, msg!("button-hint"), action)
    }

    pub fn share(&self) -> Element {
        plain_tool("share", Icon::Share, msg!("button-share"), Action::Share(ShareAction::Game))
    }

    pub fn watch(&self) -> Element {
        plain_tool(
            "watch",
            Icon::Play,
            msg!("button-watch"),
            Action::Review(ReviewAction::Start(self.game.id())),
        )
    }

    pub fn design(&self) -> Element {
        plain_tool("design", Icon::Tile, msg!("button-design"), Action::Open(Screen::Designs))
    }

    /// Under the stars of a lesson: that its chapter is over, or else how the third star is earned.
    pub fn afterword(&self, third_star: Phrase) -> Option<Phrase> {
        let (lesson, earned) = self.game.session().lesson().zip(self.game.session().stars())?;
        match self.courses.chapter_after(lesson) {
            Some(next) => {
                Some(msg!("chapter-ends", chapter = words::chapter(lesson.course(), next)))
            }
            None => (earned.count() < 3).then_some(third_star),
        }
    }

    /// Open at the lesson on the board, if it is one.
    pub(super) fn map(&self) -> Option<Screen> {
        let lesson = self.game.session().lesson()?;
        Some(Screen::Map(lesson.course(), lesson.place().map(|it| it.chapter)))
    }

    /// A lesson has been dealt in its own design, and the map shows where it stands.
    pub fn map_or_design(&self) -> Element {
        let Some(map) = self.map() else { return self.design() };
        plain_tool(map.form().name, Icon::Map, msg!("button-map"), Action::Open(map))
    }

    /// To another puzzle, or the course's next.
    pub fn next(&self, action: Action) -> Element {
        let (id, icon, label) = match (self.game.session().lesson(), self.game.is_finished()) {
            (Some(_), true) => ("next-level", Icon::Forward, msg!("button-next")),
            (Some(_), false) => ("skip-level", Icon::Skip, msg!("button-skip")),
            (None, _) => ("new", Icon::Plus, msg!("button-new")),
        };
        tool(
            id,
            icon,
            label,
            if self.game.is_finished() { Weight::Main } else { Weight::Plain },
            Some(action),
        )
    }
}
