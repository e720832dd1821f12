use tile_model::Opponent;
use tile_rules::{Colour, Stage, StonesEvent};

use crate::{
    base::words,
    features::{
        online::{LobbyAction, MatchAction},
        screens::Screen,
    },
    game::Intent,
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{UiContext, element::Element, widgets::*},
    },
};

/// The longest strings are listed, and the rest counted.
const MAX_LINES: usize = 4;

fn ask(
    ui: &UiContext,
    question: &str,
    explanation: &str,
    [no, yes]: [&str; 2],
    action: Action,
) -> Element {
    let buttons = vec![
        button(no, Weight::Plain, Some(Action::Back)),
        button(yes, Weight::Main, Some(action)),
    ];
    dialog(ui, question, column().with(text(explanation, Type::Body)), buttons, true)
}

pub(super) fn hint_warning(ui: &UiContext) -> Element {
    let explanation = "With a hint this game won’t count for the leaderboard or your bests.";
    ask(ui, "Take a hint?", explanation, ["Not now", "Show hint"], Action::Play(Intent::Hint))
}

pub(super) fn ask_to_post(ui: &UiContext) -> Element {
    let explanation = "Your ranked games would go to the game’s server, where everyone sees your \
                       best scores under a made-up name. You can change this in Settings.";
    let answer = |agrees| Some(Action::PostScores(agrees));
    let buttons = vec![
        button("Keep private", Weight::Plain, answer(false)),
        button("Post scores", Weight::Main, answer(true)),
    ];
    let privacy = item(Icon::Shield, "Privacy", "", Action::Open(Screen::Privacy));
    let content = column().with(text(explanation, Type::Body)).with(privacy);
    dialog(ui, "Post your scores?", content, buttons, true)
}

pub(super) fn confirm_done(ui: &UiContext) -> Element {
    let hands_over = (ui.game.stones()).is_some_and(|session| {
        *session.opponent() == Opponent::Friend
            && session.game().stage() == Stage::Arrange(Colour::Black)
    });
    let explanation = match hands_over {
        true => "Your arrangement is hidden and can’t be changed. Then pass the board to White.",
        false => "Your arrangement can’t be changed after this.",
    };
    ask(
        ui,
        "Done arranging?",
        explanation,
        ["Not yet", "Finish"],
        Action::Play(Intent::Stones(StonesEvent::Done)),
    )
}

pub(super) fn confirm_resign(ui: &UiContext) -> Element {
    let has_opponent =
        ui.game.stones().and_then(|session| session.seat()?.opponent.as_ref()).is_some();
    let explanation =
        if has_opponent { "Your opponent wins." } else { "Its code will stop working." };
    ask(
        ui,
        "End this match?",
        explanation,
        ["Play on", "End it"],
        Action::Match(MatchAction::Resign),
    )
}

pub(super) fn confirm_delete(ui: &UiContext) -> Element {
    let explanation = "The server forgets your name and scores, and your open matches are resigned. \
                       No score is posted again unless you say so or play a match.";
    ask(
        ui,
        "Delete your player?",
        explanation,
        ["Keep", "Delete"],
        Action::Lobby(LobbyAction::DeletePlayer),
    )
}

pub(super) fn strings(colour: Colour, ui: &UiContext) -> Element {
    let close = vec![button("Close", Weight::Plain, Some(Action::Back))];
    let Some(session) = ui.game.stones() else {
        return dialog(ui, "Strings", column(), close, false);
    };
    let mut strings = tile_rules::strings(session.board(), session.placing().stones(), colour);
    strings.sort_by_key(|string| std::cmp::Reverse((string.squares.len(), string.is_loop)));
    let kinds: Vec<_> = strings
        .chunk_by(|a, b| (a.squares.len(), a.is_loop) == (b.squares.len(), b.is_loop))
        .collect();

    let lines = kinds.iter().take(MAX_LINES).map(|alike| {
        let what =
            words::count(alike.len() as u32, if alike[0].is_loop { "loop" } else { "string" });
        let worth = words::score(&session.rules().scoring.of(&alike[0]));
        let worth = if alike.len() > 1 { format!("{worth} each") } else { worth };
        row()
            .with(text(format!("{what} of {}", alike[0].squares.len()), Type::Body).grow())
            .with(text(worth, Type::Strong).one_line())
    });
    let rest = match kinds.iter().skip(MAX_LINES).map(|alike| alike.len() as u32).sum() {
        0 if kinds.is_empty() => {
            Some("No strings yet. Stones link across an edge of their own shade.".into())
        }
        0 => None,
        rest => Some(format!("and {}", words::count(rest, "shorter string"))),
    };
    let title = format!("{}: {}", words::colour(colour), words::number(&session.scores()[colour]));
    dialog(
        ui,
        &title,
        column().with_all(lines).with_all(rest.map(|it| text(it, Type::Note))),
        close,
        false,
    )
}
