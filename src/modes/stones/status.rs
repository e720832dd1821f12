//! What a stone game says in the status line, and what it lights on the board to go with that.

use tile_model::StonesSession;
use tile_rules::{IllegalMove, Level, Move, MoveStones, ReviewedMove, Stage, ToMove};

use super::{
    IN_STONES, StonesScreen,
    analysis::Analysis,
    arranging::Arranging,
    hint::StoneHint,
    online::{MatchLinks, match_advice},
    opponents,
    selection::{Held, StoneSelection},
    spotlight::Spotlight,
    traced::StoneAidView,
    why, words,
};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (advise, light_up).run_if(in_state(IN_STONES));
    app.add_systems(Update, systems.in_set(GameSystems::Advice));
}

#[derive(SystemParam)]
struct Helpers<'w> {
    aids: StoneAidView<'w>,
    hint: Res<'w, StoneHint>,
    analysis: Res<'w, Analysis>,
    arranging: Arranging<'w>,
}

fn advise(
    mut guide: ResMut<Guide>,
    helpers: Helpers,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    links: Res<MatchLinks>,
    elsewhere: Res<Elsewhere>,
) {
    let Some(session) = game.stones() else { return };
    let Helpers { aids, hint, analysis, arranging } = &helpers;
    let better = analysis.key_move().map(|(_, better)| Task::Stone(better));
    guide.task = guide.task.or(hint.found()).or(better);
    let traced = aids.traced().filter(|_| selection.held.is_none() || selection.is_carried_over);
    let usual = || match arranging.target() {
        Some(target) => target.advice(),
        None if session.is_finished() => result(session, opponents::after_win(&game)),
        None => stones_advice(session, &selection, aids.are_on()),
    };
    guide.advice = match () {
        () if let Some(advice) = aids.rated_copy.advice() => advice,
        () if let Some((colour, longest)) = traced => {
            msg!("status-traced", colour = colour, length = longest.length)
        }
        () if let Some(advice) = review_advice(analysis) => advice,
        () if game.is_reviewing() => return,
        () if let Some(advice) = hint_advice(hint).filter(|_| selection.proposal.is_none()) => {
            advice
        }
        () if let Some(advice) =
            session.seat().and_then(|it| match_advice(session, it, &links)) =>
        {
            advice
        }
        () if elsewhere.waits_for_network => msg!("match-also-waits", advice = usual()),
        () => usual(),
    };
}

fn light_up(
    mut spotlight: ResMut<Spotlight>,
    helpers: Helpers,
    game: Res<Game>,
    screens: Res<Screens>,
) {
    let Some(session) = game.stones() else { return };
    let Helpers { aids, hint, analysis, arranging } = &helpers;
    let longest = |it| Spotlight::on_longest(session.board(), session.placing().stones(), it);
    let reason = hint.reason().or(analysis.key_move().and_then(|(it, _)| it.reason.as_ref()));
    *spotlight = match () {
        () if let Some(StonesScreen::Strings(colour)) = screens.top_of_mode() => longest(colour),
        () if let Some((colour, it)) = aids.traced() => Spotlight::on(colour, it.string.clone()),
        () if let Some(reason) = reason => why::spotlight(reason),
        // Once a line has turned, the next handle must stay where the player saw it.
        () if let Some(target) = arranging.target() => {
            Spotlight { holds_still: session.has_turned_last(), ..target.spotlight() }
        }
        () if let Some(shown) = session.arrangement() => longest(shown.colour),
        () => return,
    };
}

fn stones_advice(session: &StonesSession, selection: &StoneSelection, has_aids: bool) -> Phrase {
    let (mine, computer) = (session.own_colour(), opponents::of(session));
    let (rules, lifted) = (session.rules(), selection.held.and_then(Held::square));
    let may_trash = lifted.is_some() && rules.trash;
    let must_trash = lifted.is_some_and(|from| {
        let refusal = session.placing().check(Move::Shift { from, to: from });
        matches!(refusal, Err(IllegalMove::NoMoving | IllegalMove::NotOwn(_)))
    });
    match (session.stage(), session.to_move()) {
        _ if session.is_opponents_turn() => {
            msg!("status-thinking", name = computer.map(opponents::name).unwrap_or_default())
        }
        (Stage::Arrange(colour), _) => msg!("status-arrange", colour = colour),
        _ if selection.proposal.is_some() => msg!("status-confirm"),
        _ if selection.is_picking => match (rules.move_stones, rules.trash) {
            (MoveStones::Never, _) => msg!("status-pick-to-trash"),
            (_, false) => msg!("status-pick-to-move"),
            (_, true) => msg!("status-pick"),
        },
        _ if selection.carried_at.is_some() && must_trash => msg!("status-drop-in-trash"),
        _ if selection.carried_at.is_some() => msg!("status-drop"),
        _ if must_trash => msg!("status-trash"),
        _ if may_trash => msg!("status-place-or-trash"),
        _ if selection.held.is_some() && !selection.is_carried_over => msg!("status-place"),
        _ if computer.is_some() && selection.held.is_none() => msg!("status-take-stone"),
        _ if computer.is_some() && session.moves() < 2 => msg!("status-begin"),
        _ if let Some(tip) = tip(session, has_aids) => words::both(msg!("status-yours"), tip),
        (_, Some(ToMove::Only(colour))) if mine.is_some() => {
            msg!("status-your-turn", colour = colour)
        }
        (_, Some(ToMove::Only(colour))) => msg!("status-turn", colour = colour),
        _ => msg!("status-first-stone"),
    }
}

/// One thing to learn with each of the first turns of a first game.
fn tip(session: &StonesSession, has_aids: bool) -> Option<Phrase> {
    let has_closed = !session.placing().masked().is_empty();
    let tips = [
        Some(msg!("tip-staircase")),
        has_closed.then(|| msg!("tip-closed")),
        has_closed.then(|| msg!("tip-gaps")),
        Some(msg!("tip-later")),
        has_aids.then(|| msg!("tip-trace")),
        Some(msg!("tip-wrap")),
    ];
    let turn = (session.moves() as usize / 2).checked_sub(1)?;
    tips.into_iter().filter(|_| opponents::is_teaching(session)).nth(turn)?
}

fn result(session: &StonesSession, next: Option<Level>) -> Phrase {
    let Some(outcome) = session.game().outcome() else { return default() };
    let outcome = words::outcome(&outcome, session.placing(), session.own_colour());
    match next {
        Some(next) => words::both(outcome, msg!("opponent-next", name = opponents::name(next))),
        None => outcome,
    }
}

fn kind(of: Move) -> &'static str {
    match of {
        Move::Place(..) => "place",
        Move::Shift { .. } => "move",
        Move::Trash(_) => "trash",
    }
}

fn hint_advice(hint: &StoneHint) -> Option<Phrase> {
    match hint.found() {
        Some(Task::Stone(suggested)) => {
            Some(why::explained(msg!("hint-stone", kind = kind(suggested)), hint.reason()))
        }
        Some(Task::Turn(_)) => Some(msg!("hint-arrange")),
        None => hint.is_searching().then(|| msg!("hint-searching")),
    }
}

/// To win after that move, in percent.
fn chance(played: &ReviewedMove, colour: Colour) -> u8 {
    let black = (100.0 * played.black_chance).round() as u8;
    if colour == Colour::Black { black } else { 100 - black }
}

fn review_advice(analysis: &Analysis) -> Option<Phrase> {
    let (job, number) = (analysis.job.as_ref()?, analysis.step);
    Some(match (analysis.key_move(), analysis.last_move()) {
        (Some((played, better)), _) => {
            let (colour, kind) = (played.by, kind(better));
            let percent = chance(played, colour);
            let cost = msg!("review-key-move", number = number, colour = colour, percent = percent);
            let better = msg!("review-better", kind = kind);
            why::explained(words::both(cost, better), played.reason.as_ref())
        }
        (_, Some(played)) => {
            let leads = chance(played, Colour::Black) >= 50;
            let colour = if leads { Colour::Black } else { Colour::White };
            let percent = chance(played, colour);
            msg!("review-chance", number = number, colour = colour, percent = percent)
        }
        _ if let Some(it) = analysis.misarranged() => {
            msg!("review-misarranged", colour = it.by, wins = it.would_win)
        }
        _ if analysis.is_searching() => msg!("review-progress", percent = job.percent()),
        _ => msg!("review-summary", count = analysis.key_steps().count()),
    })
}
