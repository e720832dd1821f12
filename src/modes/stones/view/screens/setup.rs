//! Sets the next stone game up.

use tile_model::{Presets, StonesSetup};
use tile_rules::{Capture, Level, MoveStones, Rules};

use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen,
        setup::SetupAction,
        words::{self, rules_name},
    },
};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    setup: Res<Kept<StonesSetup>>,
    presets: Res<Kept<Presets>>,
) -> Element {
    let opponents =
        [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)].map(|computer| Choice {
            id: computer.map_or("against-friend".into(), |level| format!("against-{level}")),
            label: computer.map_or(msg!("stones-friend"), words::level),
            is_chosen: computer == setup.computer,
            action: set_up(setup.against(computer)),
        });
    let starter = setup.computer.map(|_| {
        let swapped = StonesSetup { computer_starts: !setup.computer_starts, ..setup.0.clone() };
        toggle(
            "the-computer-starts",
            msg!("stones-computer-starts"),
            msg!("stones-computer-starts-detail"),
            setup.computer_starts,
            set_up(swapped),
        )
    });
    let share = game.stones().map(|_| {
        item(
            "share-this-game",
            Icon::Share,
            msg!("stones-share"),
            None,
            Action::Share(ShareAction::Game),
        )
    });
    let more = list()
        .with(item(
            "change-the-rules",
            Icon::Sliders,
            msg!("stones-change-rules"),
            None,
            Action::open(StonesScreen::Rules),
        ))
        .with_all(share)
        .with(open_link(None));

    let content = column()
        .with(section(msg!("stones-opponents")))
        .with(choice(msg!("stones-against"), opponents))
        .with_all(starter)
        .with(section(msg!("stones-rules")))
        .with(
            grid((138.0 * ui.layout.text_scale).min(270.0), 8.0)
                .with_all(rule_cards(&setup, &presets)),
        )
        .with(more);
    let start = Action::Play(Intent::Start(setup.new_game(), game.session().design()));
    page(
        &ui,
        msg!("stones-title"),
        content,
        vec![button("start", msg!("stones-start"), Weight::Main, Some(start))],
    )
}

fn set_up(setup: StonesSetup) -> Action {
    Action::from(SetupAction::Change(setup))
}

/// Each preset, after the rules that are set up if they are none of them.
fn rule_cards(setup: &StonesSetup, presets: &Presets) -> Vec<Element> {
    let unsaved = presets.all().all(|it| it != setup.rules).then(|| setup.rules.clone());
    let built_in = Rules::preset_names().map(|name| format!("rules-{name}"));
    let ids = built_in.chain((1..).map(|number| format!("rules-my-rules-{number}")));
    let card = |(rules, id): (Rules, String)| {
        let name = rules_name(&rules.name);
        option_card(column().pad(12.0, 9.0), rules == setup.rules)
            .with(column().with(text(name.clone(), Type::Strong)).fitting())
            .with_all(purpose(&rules).map(|it| text(it, Type::Note).tone(Tone::Ink)))
            .with(text(summary(&rules), Type::Note))
            .button(id, name, Some(Action::from(SetupAction::Choose(rules))))
    };
    let unsaved = unsaved.map(|rules| (rules, "rules-unsaved".into()));
    unsaved.into_iter().chain(presets.all().zip(ids)).map(card).collect()
}

/// What one of the game's own presets is for.
fn purpose(rules: &Rules) -> Option<Phrase> {
    let preset = Rules::preset_names().find(|name| rules.name.eq_ignore_ascii_case(name))?;
    (Rules::preset(preset).as_ref() == Some(rules)).then(|| msg!("stones-purpose", preset = preset))
}

fn summary(rules: &Rules) -> Phrase {
    let size = words::size(rules.size);
    match rules.blocked.len() {
        _ if rules.capture != Capture::Never => msg!("stones-captures", size = size),
        0 if rules.move_stones == MoveStones::Never => msg!("stones-fixed", size = size),
        0 => msg!("stones-movable", size = size),
        blocked => msg!("stones-blocked", size = size, blocked = blocked),
    }
}
