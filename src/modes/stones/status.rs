//! What the status line says in a stone game.

use tile_model::StonesSession;
use tile_rules::{IllegalMove, Move, MoveStones, Stage, ToMove};

use super::{
    IN_STONES, StonesScreen,
    analysis::Analysis,
    hint::StoneHint,
    online::{MatchLinks, match_advice},
    selection::{Held, StoneSelection},
    spotlight::Spotlight,
    traced::StoneAidView,
    words,
};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (advise, light_up).in_set(GameSystems::Advice).run_if(in_state(IN_STONES)));
}

#[derive(SystemParam)]
struct Helpers<'w> {
    aids: StoneAidView<'w>,
    hint: Res<'w, StoneHint>,
    analysis: Res<'w, Analysis>,
}

fn advise(
    mut guide: ResMut<Guide>,
    Helpers { aids, hint, analysis }: Helpers,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    links: Res<MatchLinks>,
    elsewhere: Res<Elsewhere>,
) {
    let Some(session) = game.stones() else { return };
    let better = analysis.key_move().map(|(_, better)| Task::Stone(better));
    guide.task = guide.task.or(hint.found()).or(better);
    let traced = aids.traced().filter(|_| selection.held.is_none() || selection.is_carried_over);
    guide.advice = match () {
        () if let Some((colour, longest)) = traced => {
            msg!("status-traced", colour = colour, length = longest.length)
        }
        () if let Some(advice) = review_advice(&analysis) => advice,
        () if game.is_temporary() && selection.proposal.is_none() => return,
        () if let Some(advice) = hint_advice(&hint).filter(|_| selection.proposal.is_none()) => {
            advice
        }
        () if let Some(advice) =
            session.seat().and_then(|it| match_advice(session, it, &links)) =>
        {
            advice
        }
        () if elsewhere.waits_for_network => {
            msg!("match-also-waits", advice = stones_advice(session, &selection))
        }
        () => stones_advice(session, &selection),
    };
}

fn light_up(
    mut spotlight: ResMut<Spotlight>,
    aids: StoneAidView,
    game: Res<Game>,
    screens: Res<Screens>,
) {
    let Some(session) = game.stones() else { return };
    let shown = match screens.top_of_mode() {
        Some(StonesScreen::Strings(colour)) => Some(colour),
        _ => session.arrangement().map(|it| it.colour),
    };
    if let Some((colour, longest)) = aids.traced() {
        *spotlight = Spotlight::on(colour, longest.string.clone());
    } else if let Some(colour) = shown {
        *spotlight = Spotlight::on_longest(session.board(), session.placing().stones(), colour);
    }
}

fn stones_advice(session: &StonesSession, selection: &StoneSelection) -> Phrase {
    let mine = session.own_colour();
    let (rules, lifted) = (session.rules(), selection.held.and_then(Held::square));
    let may_trash = lifted.is_some() && rules.trash;
    let must_trash = lifted.is_some_and(|from| {
        let refusal = session.placing().check(Move::Shift { from, to: from });
        matches!(refusal, Err(IllegalMove::NoMoving | IllegalMove::NotOwn(_)))
    });
    match (session.stage(), session.to_move()) {
        (Stage::Over, _) => session
            .game()
            .outcome()
            .map(|it| words::outcome(&it, session.placing(), mine))
            .unwrap_or_default(),
        _ if session.is_opponents_turn() => msg!("status-thinking"),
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
        (_, Some(ToMove::Only(colour))) if mine.is_some() => {
            msg!("status-your-turn", colour = colour)
        }
        (_, Some(ToMove::Only(colour))) => msg!("status-turn", colour = colour),
        _ => msg!("status-first-stone"),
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
        Some(Task::Stone(suggested)) => Some(msg!("hint-stone", kind = kind(suggested))),
        Some(Task::Turn(_)) => Some(msg!("hint-arrange")),
        None => hint.is_searching().then(|| msg!("hint-searching")),
    }
}

fn review_advice(analysis: &Analysis) -> Option<Phrase> {
    let (job, number) = (analysis.job.as_ref()?, analysis.step);
    Some(match (analysis.key_move(), analysis.last_move()) {
        (Some((played, better)), _) => {
            msg!("review-key-move", number = number, colour = played.by, kind = kind(better))
        }
        (_, Some(played)) => {
            let black = (100.0 * played.black_chance).round() as u8;
            let (colour, percent) =
                if black >= 50 { (Colour::Black, black) } else { (Colour::White, 100 - black) };
            msg!("review-chance", number = number, colour = colour, percent = percent)
        }
        _ if analysis.is_searching() => msg!("review-progress", percent = job.percent()),
        _ => msg!("review-summary", count = analysis.key_steps().count()),
    })
}
