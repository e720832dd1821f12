use tile_rules::{Level, MoveStones, Rules};

use super::LIST_COLUMN;
use crate::{
    base::words,
    features::{
        screens::Screen,
        setup::{SetupAction, StonesSetup},
        share::ShareAction,
    },
    game::Intent,
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(ui: &UiContext) -> Element {
    let setup = &*ui.setup;
    let opponents =
        [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)].map(|computer| {
            let label = computer.map_or("Friend", words::level);
            (
                label,
                computer == setup.computer,
                Action::SetUp(SetupAction::Change(setup.against(computer))),
            )
        });
    let starter = setup.computer.map(|_| {
        let swapped = StonesSetup { computer_starts: !setup.computer_starts, ..setup.clone() };
        toggle(
            "The computer starts",
            "",
            setup.computer_starts,
            Action::SetUp(SetupAction::Change(swapped)),
        )
    });

    let mut offered: Vec<_> = ui.presets.all().collect();
    if !offered.contains(&setup.rules) {
        offered.insert(0, setup.rules.clone());
    }
    let presets = offered.into_iter().map(|rules| {
        let look = option_card(column().pad(12.0, 9.0), rules == setup.rules);
        let look =
            look.with(text(&rules.name, Type::Strong)).with(text(summary(&rules), Type::Note));
        let (name, label) = (format!("rules-{}", name_of(&rules.name)), rules.name.clone());
        look.button(name, label, Some(Action::SetUp(SetupAction::Change(setup.with_rules(rules)))))
    });
    let share = ui
        .game
        .stones()
        .map(|_| item(Icon::Share, "Share this game", "", Action::Share(ShareAction::Game)));
    let more = grid(LIST_COLUMN, 8.0)
        .with(item(Icon::Sliders, "Change the rules", "", Action::Open(Screen::Rules)))
        .with_all(share)
        .with(item(Icon::Clipboard, "Open a copied link", "", Action::Share(ShareAction::Paste)));

    let content = column()
        .with(section("Play a friend, or the computer"))
        .with(choice("Against", opponents))
        .with_all(starter)
        .with(section("Rules"))
        .with(grid(138.0 * ui.layout.text_scale, 8.0).with_all(presets))
        .with(more);
    let start = Intent::Start(setup.new_game(), ui.game.session().design());
    page(ui, "Stones", content, vec![button("Start", Weight::Main, Some(Action::Play(start)))])
}

fn summary(rules: &Rules) -> String {
    let stones = if rules.move_stones == MoveStones::Never { "fixed" } else { "movable" };
    match rules.blocked.len() {
        0 => format!("{}, {stones}", words::size(rules.size)),
        blocked => format!("{}, {blocked} blocked", words::size(rules.size)),
    }
}
