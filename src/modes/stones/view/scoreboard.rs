//! The scoreboard under the board of a stone game: a card for each side.

use tile_model::StonesSession;
use tile_rules::{Capture, Outcome, Score, Scoring, Stage, ToMove};

use super::{
    clocks,
    tray::{is_shown, pair, show, stone},
};
use crate::modes::{
    prelude::*,
    stones::{
        StonesScreen,
        online::MatchLinks,
        traced::{StoneAidView, Trace},
        words,
    },
};

/// What a side's card shows.
struct Card {
    /// The string that leads, if one does.
    length: Option<usize>,
    /// That string is still to be arranged, so the score under it says little.
    is_possible: bool,
    /// `None` while the other side arranges.
    score: Option<Score>,
    /// The side's prisoners, or its time.
    remark: Option<Phrase>,
    is_lit: bool,
}

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    aids: StoneAidView,
    links: Res<MatchLinks>,
) -> Element {
    let Some(session) = game.stones() else { return default() };
    let outcome = session.game().outcome();
    pair(&ui, ui.layout.scoreboard, |colour| {
        let is_possible =
            aids.shows(colour) && (game.is_reviewing() || !session.placing().is_full());
        let mut card = match &outcome {
            Some(outcome) => at_the_end(session, outcome, colour),
            None if is_possible => {
                Card { length: aids.length(colour), is_possible, ..in_play(session, colour) }
            }
            None => {
                let now = || words::longest_string(session.board(), session.placing(), colour);
                Card { length: aids.shows(colour).then(now), ..in_play(session, colour) }
            }
        };
        card.remark = time_left(&game, &links, colour).or(prisoners(session, colour));
        let action = match &outcome {
            Some(outcome) => show(session, colour, false, &outcome.boards[colour]),
            // The first tap traces the string, and another lists what the score is made of.
            None if is_possible
                && (aids.traced_colour() != Some(colour) || game.is_reviewing()) =>
            {
                let length = card.length.map_or(plain("…"), words::number);
                let longest = msg!("score-longest-spoken", colour = colour, length = length);
                let spoken = msg!("spoken-list", first = longest, next = card.spoken(colour));
                let trace = Some(Action::from(Trace(colour)));
                return card.look(colour, &ui).button(format!("longest-{colour}"), spoken, trace);
            }
            None => Action::open(StonesScreen::Strings(colour)),
        };
        let action = (card.score.is_some() && !game.is_reviewing()).then_some(action);
        card.look(colour, &ui).button(format!("score-{colour}"), card.spoken(colour), action)
    })
}

fn in_play(session: &StonesSession, colour: Colour) -> Card {
    let is_lit = match session.stage() {
        Stage::Place => session.to_move() == Some(ToMove::Only(colour)),
        stage => stage == Stage::Arrange(colour),
    };
    let score = session.shows_score_of(colour).then(|| session.scores()[colour].clone());
    Card { length: None, is_possible: false, score, remark: None, is_lit }
}

fn at_the_end(session: &StonesSession, outcome: &Outcome, colour: Colour) -> Card {
    let length = matches!(session.rules().scoring, Scoring::Power(_))
        .then(|| words::longest_string(&outcome.boards[colour], session.placing(), colour));
    let score = Some(outcome.scores[colour].clone());
    Card {
        length,
        is_possible: false,
        score,
        remark: None,
        is_lit: is_shown(session, colour, false),
    }
}

fn prisoners(session: &StonesSession, colour: Colour) -> Option<Phrase> {
    (session.rules().capture != Capture::Never)
        .then(|| msg!("score-prisoners", count = session.placing().prisoners()[colour]))
}

/// While arranging the tray has no room for the clocks.
fn time_left(game: &Game, links: &MatchLinks, colour: Colour) -> Option<Phrase> {
    let session = game.stones().filter(|it| it.placing().is_full())?;
    let both = clocks::clocks(game, links)?;
    let clock = if session.own_colour() == Some(colour) { both.own } else { both.opponent };
    Some(msg!("score-time-left", time = clocks::time_left(clock)))
}

impl Card {
    fn spoken(&self, colour: Colour) -> Phrase {
        let value = self.score.as_ref().map_or(msg!("score-hidden"), words::score);
        let score = msg!("spoken-value", name = words::colour(colour), value = value);
        let remarks = self.remark.iter().cloned();
        remarks.fold(score, |first, next| msg!("spoken-list", first = first, next = next))
    }

    fn look(&self, colour: Colour, ui: &UiContext) -> Element {
        let (roomy, line) = (ui.layout.roomy, |words, style| text(words, style).one_line());
        let score = |style| {
            let value = self.score.as_ref().map_or(plain("?"), words::score);
            let initial = msg!("score-initial", colour = colour);
            row().gap(5.0).with(line(initial, style)).with(line(value, style))
        };
        let lead = if roomy { Type::Heading } else { Type::Strong };
        let for_now = self.is_possible.then(|| msg!("score-for-now"));
        let remark = self.remark.clone().or(for_now).map(|it| line(it, Type::Caption));
        let string = |length: usize| match length {
            1.. if self.is_possible => msg!("score-possible", length = length),
            _ => msg!("score-string", length = length),
        };
        let lines = match self.length {
            Some(length) => column()
                .with(line(string(length), lead))
                .with(score(Type::Caption).with_all(remark)),
            None => column().with(score(lead)).with_all(remark),
        };
        option_card(row().grow().gap(8.0).pad(9.0, 0.0), self.is_lit)
            .with(stone(colour, if roomy { 24.0 } else { 19.0 }))
            .with(lines)
    }
}
