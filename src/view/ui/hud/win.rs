//! What lies on the pattern of a solved puzzle: stars, one sentence, and the way on.

use super::buttons::Toolbar;
use crate::{features::share::ShareAction, view::ui::prelude::*};

const WIDEST: f32 = 440.0;

pub(crate) struct Win {
    pub sentence: Phrase,
    /// In small, under it.
    pub facts: Vec<Phrase>,
    /// How the third star is earned.
    pub third_star: Phrase,
    pub next: Action,
}

impl Win {
    pub fn view(self, bar: &Toolbar) -> Element {
        let (ui, session) = (&bar.ui, bar.game.session());
        let is_low = ui.layout.safe.height() / ui.layout.scale < 480.0 || ui.has_large_text();
        let earned = session.stars();
        let afterword = bar.afterword(self.third_star).filter(|_| !is_low);
        let style = if is_low { Type::Heading } else { Type::Title };
        let words = column()
            .gap(2.0)
            .align(AlignItems::Center)
            .with_all(earned.map(|it| stars(it, if is_low { 24.0 } else { 38.0 })))
            .with(text(self.sentence, style).centred_text().meaning(Meaning::Status))
            .with(text(words::facts(self.facts), Type::Note).centred_text())
            .with_all(afterword.map(|it| text(it, Type::Label).tone(Tone::Accent).centred_text()));
        let mut buttons = match bar.game.can_go_back() {
            true => vec![bar.undo(), bar.share(), bar.next(self.next)],
            false => vec![bar.share(), bar.watch(), bar.next(self.next)],
        };
        if bar.settings.left_handed {
            buttons.reverse();
        }
        let buttons = row().gap(6.0).at_least(54.0).align(AlignItems::Stretch).with_all(buttons);
        let sheet = column().grow().at_most(WIDEST).gap(10.0).pad(12.0, 12.0).round(22.0);
        let sheet = sheet.fill(Tone::Ground).with(words).with(buttons.fitting_together());
        let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
        let side = match (is_wide, bar.settings.left_handed) {
            (false, _) => JustifyContent::Center,
            (true, false) => JustifyContent::End,
            (true, true) => JustifyContent::Start,
        };
        let all = ui.region(ui.layout.safe).pad(10.0, 10.0).justify(JustifyContent::SpaceBetween);
        all.with(corner(bar)).with(row().justify(side).with(sheet)).fitting()
    }
}

/// A day's pattern is everybody's solution, so it leaves as no picture.
fn corner(bar: &Toolbar) -> Element {
    let is_own = bar.game.session().detail().date().is_none();
    let save = Action::Share(ShareAction::Picture);
    let picture = round_button("picture", Icon::Picture, msg!("win-picture"), save);
    let menu = round_button("menu", Icon::Menu, msg!("button-menu"), Action::Open(Screen::Menu));
    let map = bar
        .map()
        .map(|it| round_button(it.form().name, Icon::Map, msg!("button-map"), Action::Open(it)));
    row()
        .gap(8.0)
        .justify(JustifyContent::End)
        .with_all(is_own.then_some(picture))
        .with_all(map)
        .with(menu)
}
