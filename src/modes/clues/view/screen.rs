//! Starts a clue puzzle of any grade and size.

use tile_rules::clues::{Clues, Grade};

use crate::modes::{
    clues::{CluesScreen, dealer::DealClues, words},
    prelude::*,
};

pub(super) fn view(In(CluesScreen(size, grade)): In<CluesScreen>, ui: UiContext) -> Element {
    let choose = |size, grade| Action::Switch(CluesScreen(size, grade).into());
    let grades = Grade::ALL.iter().map(|&it| Choice {
        id: format!("grade-{it}"),
        label: words::grade(it),
        is_chosen: it == grade,
        action: choose(size, it),
    });
    let resize = |size| Clues::new(size, []).is_ok().then(|| choose(size, grade));
    let content = column()
        .with(section(msg!("clues-grade")))
        .with(choice(msg!("clues-grade"), grades))
        .with(note(msg!("clues-grade-detail", grade = plain(grade))))
        .with(section(msg!("puzzle-size")))
        .with(usual_sizes([(4, 4), (6, 6), (8, 10), (12, 12)], size, |size| choose(size, grade)))
        .with(list().with_all(size_steppers(size, resize)));
    let deal = Some(Action::from(DealClues::Fresh(size, grade)));
    page(
        &ui,
        msg!("clues-title"),
        content,
        vec![button("deal", msg!("puzzle-deal"), Weight::Main, deal)],
    )
}
