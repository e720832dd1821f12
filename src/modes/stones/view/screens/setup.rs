//! The second step of the way in: which opponent, and which rules.

use tile_model::{Results, StonesSetup};
use tile_rules::{Level, Rules};

use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen, opponents,
        setup::SetupAction,
        words::{self, rules_name},
    },
};

/// The rest are in the editor.
const ON_OFFER: [&str; 3] = ["quick", "tournament", "classic"];

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    setup: Res<Kept<StonesSetup>>,
    results: Res<Kept<Results>>,
) -> Element {
    let opponent = setup.computer.into_iter().flat_map(|chosen| {
        let faces = Level::OPPONENTS.map(|level| face(level, &setup, results.has_beaten(level)));
        let [weaker, stronger] = [&faces[..4], &faces[4..]]
            .map(|four| row().gap(6.0).align(AlignItems::Stretch).with_all(four.to_vec()));
        // Two lines high, so that the rules stay where they are whoever is chosen.
        let character = text(opponents::character(chosen), Type::Body).centred_text();
        let character = column().centred().at_least(42.0).with(character);
        [column().gap(6.0).with(weaker).with(stronger).fitting_together(), character]
    });
    let starter = setup.computer.map(|_| {
        let swapped = StonesSetup { computer_starts: !setup.computer_starts, ..setup.0.clone() };
        toggle(
            "the-computer-starts",
            msg!("stones-computer-starts"),
            msg!("stones-computer-starts-detail"),
            setup.computer_starts,
            Action::from(SetupAction::Change(swapped)),
        )
    });
    let rules = grid((138.0 * ui.layout.text_scale).min(270.0), 8.0).with_all(rule_cards(&setup));
    let content = column()
        .with_all(opponent)
        .with(section(msg!("stones-rules")))
        .with(rules)
        .with_all(starter);
    let title =
        if setup.computer.is_some() { msg!("stones-computer") } else { msg!("stones-person") };
    let start = Action::Play(Intent::Start(setup.new_game(), game.session().design()));
    let start = button("start", msg!("stones-start"), Weight::Main, Some(start));
    page(&ui, title, content, vec![start])
}

fn face(level: Level, setup: &StonesSetup, is_beaten: bool) -> Element {
    let tick = is_beaten.then(|| {
        let tick = picture(Picture::Icon(Icon::Check), 13.0).tone(Tone::OnAccent);
        row().centred().sized(18.0, 18.0).round(9.0).fill(Tone::Accent).with(tick).style(|node| {
            (node.position_type, node.top, node.right) = (PositionType::Absolute, px(2), px(2));
        })
    });
    let is_chosen = setup.computer.map(Level::opponent) == Some(level);
    let spoken =
        msg!("opponent-spoken", opponent = opponents::introduction(level), beaten = is_beaten);
    let choose = Action::from(SetupAction::Change(setup.against(Some(level))));
    option_card(column().grow().centred().gap(2.0).pad(2.0, 6.0), is_chosen)
        .with(opponents::portrait(level, 52.0))
        .with(text(opponents::name(level), Type::Caption).tone(Tone::Ink).one_line())
        .with_all(tick)
        .button(format!("opponent-{}", level.number()), spoken, Some(choose))
}

/// The last leads to the editor, and stands for any other rules that are set up.
fn rule_cards(setup: &StonesSetup) -> Vec<Element> {
    let card = |id: String, name: Phrase, detail: Phrase, is_chosen, action| {
        let spoken = msg!("spoken-value", name = name.clone(), value = detail.clone());
        option_card(column().pad(12.0, 9.0), is_chosen)
            .with(column().with(text(name, Type::Strong)).fitting())
            .with(text(detail, Type::Note))
            .button(id, spoken, Some(action))
    };
    let offered = ON_OFFER.into_iter().filter_map(|id| Some((id, Rules::preset(id)?)));
    let is_other = offered.clone().all(|(_, rules)| rules != setup.rules);
    let other = if is_other { rules_name(&setup.rules.name) } else { msg!("stones-other-rules") };
    let edit = Action::open(StonesScreen::Rules);
    let other = card("change-the-rules".into(), other, msg!("stones-change-rules"), is_other, edit);
    let offer = |(id, rules): (&'static str, Rules)| {
        let detail = msg!("stones-purpose", preset = id, size = words::size(rules.size));
        let (name, is_chosen) = (rules_name(&rules.name), rules == setup.rules);
        card(format!("rules-{id}"), name, detail, is_chosen, SetupAction::Choose(rules).into())
    };
    offered.map(offer).chain([other]).collect()
}
