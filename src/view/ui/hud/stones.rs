//! The tray above the board, the scoreboard below it, and the stone in the air.

use bevy::prelude::*;
use tile_model::{Exhibit, StonesPlay};
use tile_rules::{Colour, Outcome, Stage, ToMove};

use crate::{
    base::words,
    features::screens::Screen,
    game::Intent,
    interaction::{
        action::Action,
        hand::{HandAction, Held, Spot},
    },
    view::{
        art::{Icon, Mark, Picture},
        theme::Tone,
        ui::{Facts, element::Element, widgets::*},
    },
};

const CARRIED_STONE: f32 = 34.0;

pub(super) fn view(play: &StonesPlay, facts: &Facts) -> Element {
    let outcome = play.game().outcome();
    let above = match play.stage() {
        Stage::Place => tray(play, facts),
        Stage::Arrange(colour) => {
            let banner = text(format!("{} arranges", words::colour(colour)), Type::Heading);
            facts
                .region(facts.layout.tray)
                .centred()
                .with(row().gap(10.0).with(stone(colour, 28.0)).with(banner))
        }
        Stage::Over => pair(facts, facts.layout.tray, |colour| best(colour, play, facts)),
    };
    let scores = play.scores();
    let below = pair(facts, facts.layout.scoreboard, |colour| match &outcome {
        Some(outcome) => final_score(colour, outcome, play, facts),
        None => {
            let is_turn = match (play.stage(), play.to_move()) {
                (Stage::Arrange(turn), _) | (_, Some(ToMove::Only(turn))) => turn == colour,
                _ => false,
            };
            let action =
                Some(Action::Open(Screen::Strings(colour))).filter(|_| !facts.game.is_visiting());
            score_card(
                colour,
                words::score(&scores[colour]),
                is_turn && play.stage() != Stage::Over,
                action,
                facts,
            )
        }
    });
    facts.whole_window().with(above).with(below)
}

fn stone(colour: Colour, side: f32) -> Element {
    picture(Picture::Mark(Mark::Stone(colour)), side)
}

fn pair(facts: &Facts, region: Rect, each: impl Fn(Colour) -> Element) -> Element {
    facts
        .region(region)
        .with(row().grow().gap(8.0).align(AlignItems::Stretch).with_all(Colour::ALL.map(each)))
}

fn tray(play: &StonesPlay, facts: &Facts) -> Element {
    let (layout, hand) = (&facts.layout, &facts.hand);
    let slots = Colour::ALL.map(|colour| {
        let is_turn =
            !play.is_rivals_turn() && play.to_move() != Some(ToMove::Only(colour.other()));
        let name = words::colour(colour);
        let slot = facts.region(layout.tray_stone(colour)).centred();
        let slot =
            if is_turn { option_card(slot, hand.held == Some(Held::New(colour))) } else { slot };
        let slot = slot.with(stone(colour, if is_turn { CARRIED_STONE } else { 22.0 }));
        slot.button(
            name_of(name),
            format!("New {name} stone"),
            Some(Action::Hand(HandAction::Tray(colour))),
        )
    });
    let trash = play.rules().trash.then(|| {
        let is_target =
            hand.target == Some(Spot::Trash) && matches!(hand.held, Some(Held::From(_)));
        let can = icon(Icon::Trash).tone(if is_target { Tone::Accent } else { Tone::Muted });
        let slot = option_card(facts.region(layout.trash()).centred(), is_target).with(can);
        slot.button(
            "trash",
            "Trash",
            Some(Action::Hand(HandAction::Trash)).filter(|_| !facts.game.is_visiting()),
        )
    });
    facts.whole_window().with_all(slots).with_all(trash)
}

fn score_card(
    colour: Colour,
    score: String,
    is_lit: bool,
    action: Option<Action>,
    facts: &Facts,
) -> Element {
    let name = words::colour(colour);
    let style = if facts.layout.roomy && score.len() < 8 { Type::Title } else { Type::Strong };
    let look = option_card(row().grow().gap(5.0).pad(8.0, 0.0), is_lit);
    let look = look.with(stone(colour, 18.0)).with(text(&name[..1], Type::Caption).grow());
    look.with(text(&score, style).one_line()).button(
        format!("score-{colour}"),
        format!("{name}: {score}"),
        action,
    )
}

fn is_shown(play: &StonesPlay, colour: Colour, is_best: bool) -> bool {
    play.exhibit().is_some_and(|exhibit| (exhibit.colour, exhibit.is_best) == (colour, is_best))
}

/// The first tap shows the arrangement, and another the strings in it.
fn show(exhibit: Exhibit, play: &StonesPlay, facts: &Facts) -> Option<Action> {
    (!facts.game.is_visiting()).then(|| match is_shown(play, exhibit.colour, exhibit.is_best) {
        true => Action::Open(Screen::Strings(exhibit.colour)),
        false => Action::Play(Intent::Exhibit(exhibit)),
    })
}

fn final_score(colour: Colour, outcome: &Outcome, play: &StonesPlay, facts: &Facts) -> Element {
    let action = show(
        Exhibit { colour, is_best: false, board: outcome.boards[colour].clone() },
        play,
        facts,
    );
    score_card(
        colour,
        words::score(&outcome.scores[colour]),
        is_shown(play, colour, false),
        action,
        facts,
    )
}

fn best(colour: Colour, play: &StonesPlay, facts: &Facts) -> Element {
    let best = facts.appraisal.best(colour);
    let title = format!("Best for {}", words::colour(colour));
    let score = best.map_or("…".into(), |best| words::score(&best.score));
    let action = best.and_then(|best| {
        show(Exhibit { colour, is_best: true, board: best.board.clone() }, play, facts)
    });
    let look = option_card(figure(&title, &score, Type::Strong), is_shown(play, colour, true));
    look.button(format!("best-{colour}"), format!("{title}: {score}"), action)
}

/// It is part of the interface, so that it passes over the tray and not under it.
pub(super) fn stone_in_the_air(play: &StonesPlay, facts: &Facts) -> Option<Element> {
    let carried = || facts.hand.held?.colour(play.placing()).zip(facts.hand.carried_at);
    let (colour, centre) = carried().or(facts.motion.floating_stone)?;
    Some(
        facts
            .region(Rect::from_center_size(centre, Vec2::ZERO))
            .centred()
            .with(stone(colour, CARRIED_STONE)),
    )
}
