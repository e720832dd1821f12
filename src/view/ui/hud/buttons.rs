//! The bar of buttons under the thumb, and the buttons that modes have in common.

use super::review::review_tools;
use crate::{
    features::{
        games::Elsewhere,
        journey::Journey,
        lessons::{Lesson, Script},
        review::{Review, ReviewAction},
        share::ShareAction,
    },
    view::ui::prelude::*,
};

#[derive(SystemParam)]
pub(crate) struct Toolbar<'w> {
    ui: UiContext<'w>,
    pub game: Res<'w, Game>,
    pub settings: Res<'w, Settings>,
    pub journey: Res<'w, Journey>,
    pub lesson: Option<Res<'w, Lesson>>,
    pub review: Option<Res<'w, Review>>,
    elsewhere: Res<'w, Elsewhere>,
}

impl Toolbar<'_> {
    /// A mode's tools and the menu, unless a review or a lesson has the board.
    pub fn of_tools(&self, mut tools: Vec<Element>) -> Element {
        let out = |id, label, weight| {
            vec![button(id, label, weight, Some(Action::Play(Intent::EndTemporary)))]
        };
        self.of_exactly(match (&self.review, &self.lesson) {
            (Some(review), _) => review_tools(review, []),
            (_, Some(lesson)) if lesson.task().is_none() => {
                out("play", msg!("button-play"), Weight::Main)
            }
            _ if self.game.is_temporary() => out("skip", msg!("button-skip"), Weight::Plain),
            _ => {
                let weight =
                    if self.elsewhere.is_players_turn { Weight::Lit } else { Weight::Plain };
                tools.push(tool(
                    "menu",
                    Icon::Menu,
                    msg!("button-menu"),
                    weight,
                    Some(Action::Open(Screen::Menu)),
                ));
                tools
            }
        })
    }

    pub fn of_exactly(&self, mut buttons: Vec<Element>) -> Element {
        if self.settings.left_handed {
            buttons.reverse();
        }
        let bar = row().grow().gap(if buttons.len() > 5 { 4.0 } else { 6.0 });
        let bar = bar.align(AlignItems::Stretch).with_all(buttons);
        self.ui.region(self.ui.layout.buttons).with(bar).fitting_together()
    }

    /// A lesson that is on offer stands in its place while there is nothing to undo.
    pub fn undo(&self, on_offer: Option<&'static Script>) -> Element {
        let undo = self.game.can_undo().then_some(Action::Play(Intent::UNDO));
        match on_offer.filter(|_| undo.is_none()).map(Action::Learn) {
            None => plain_tool("undo", Icon::Undo, msg!("button-undo"), undo),
            learn => tool("learn", Icon::Question, msg!("button-learn"), Weight::Lit, learn),
        }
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

    /// A level has been dealt in its own design, and the map shows what solving it has added.
    pub fn map_or_design(&self) -> Element {
        let map =
            plain_tool("journey", Icon::Flag, msg!("button-map"), Action::Open(Screen::Journey));
        self.game.session().level().map_or_else(|| self.design(), |_| map)
    }

    /// To another puzzle, or the journey's next.
    pub fn next(&self, action: Action) -> Element {
        let (id, icon, label) = match (self.game.session().level(), self.game.is_finished()) {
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

    /// The whole bar of a puzzle that is solved.
    pub fn of_solved(&self, next: Action) -> Element {
        let [first, second] = match self.game.can_go_back() {
            true => [self.undo(None), self.share()],
            false => [self.share(), self.watch()],
        };
        self.of_tools(vec![first, second, self.next(next), self.map_or_design()])
    }
}
