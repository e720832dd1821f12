//! The bar of buttons under a stone game.

use tile_model::{Opponent, StonesEdit, StonesSession};
use tile_rules::{MoveStones, StonesEvent};

use crate::{
    features::review::ReviewAction,
    modes::{
        prelude::*,
        stones::{
            StonesScreen,
            analysis::{Analysis, Retry},
            arranging::Arranging,
            hint::offers_hint,
            intent,
            online::{MatchLinks, RatedCopy, rematch_tool},
            opponents,
            selection::{Held, SelectionAction, StoneSelection},
        },
    },
    view::ui::hud::review::review_tools,
};

pub(super) fn view(
    bar: Toolbar,
    selection: Res<StoneSelection>,
    analysis: Res<Analysis>,
    links: Res<MatchLinks>,
    arranging: Arranging,
    rated_copy: Res<RatedCopy>,
) -> Option<Element> {
    let session = bar.game.stones()?;
    let first = || first_tools(&bar, session, offers_hint(session, &rated_copy));
    Some(match &bar.review {
        _ if selection.proposal.is_some() => bar.of_exactly(vec![
            button(
                "cancel",
                msg!("button-cancel"),
                Weight::Plain,
                Some(SelectionAction::Empty.into()),
            ),
            button(
                "confirm",
                msg!("button-confirm"),
                Weight::Main,
                Some(SelectionAction::ConfirmMove.into()),
            ),
        ]),
        Some(review) if analysis.job.is_some() => {
            bar.of_exactly(review_tools(review, for_review(review, &analysis)))
        }
        _ if session.is_finished() => bar.of_tools(when_over(&bar, session, &links)),
        _ if session.placing().is_full() => {
            let is_best = arranging.target().map(|it| it.is_reached());
            bar.of_tools([first(), while_arranging(&bar, session, is_best)].concat())
        }
        _ => bar.of_tools([first(), while_placing(&bar, session, &selection)].concat()),
    })
}

fn for_review(review: &Review, analysis: &Analysis) -> [Element; 2] {
    let next = analysis.next_key_step().map(|step| Action::Review(ReviewAction::GoTo(step)));
    let is_key = analysis.key_move().is_some() || analysis.misarranged().is_some();
    let retry =
        review.session.stones().and_then(|it| analysis.retry_step(it)).map(|_| Retry.into());
    let weight = if is_key { Weight::Main } else { Weight::Plain };
    [
        plain_tool("key-move", Icon::Flag, msg!("button-key-move"), next),
        tool("retry", Icon::Anticlockwise, msg!("button-retry"), weight, retry),
    ]
}

fn when_over(bar: &Toolbar, session: &StonesSession, links: &MatchLinks) -> Vec<Element> {
    let again = |weight| {
        let restart = Some(Action::Play(Intent::Restart));
        tool("again", Icon::Anticlockwise, msg!("button-again"), weight, restart)
    };
    let next =
        |id, action| tool(id, Icon::Forward, msg!("button-next"), Weight::Main, Some(action));
    let last = match (session.seat(), opponents::after_win(&bar.game)) {
        (Some(seat), _) => vec![rematch_tool(seat, bar.game.id(), links)],
        // A finished game that was only opened, from a link, can still give way to the one before.
        _ if bar.game.can_go_back() => return vec![bar.undo(), bar.watch(), bar.share()],
        _ if bar.game.session().lesson().is_some() => {
            vec![again(Weight::Plain), next("next-level", Action::NextLesson)]
        }
        (_, Some(level)) => {
            let opponent = Opponent::Computer { level, starts: session.computer_starts() };
            let new_game = NewGame::stones(session.rules().clone(), None, opponent);
            let start = Action::Play(Intent::Start(new_game, session.design()));
            vec![again(Weight::Plain), next("next-opponent", start)]
        }
        _ => vec![again(Weight::Main)],
    };
    [bar.share(), bar.watch()].into_iter().chain(last).collect()
}

fn while_placing(
    bar: &Toolbar,
    session: &StonesSession,
    selection: &StoneSelection,
) -> Vec<Element> {
    let pick = (session.rules().move_stones != MoveStones::Never).then(|| {
        let is_on = selection.is_picking || matches!(selection.held, Some(Held::From(_)));
        let can_pick = session.is_touched() && !session.is_opponents_turn();
        let weight = if is_on { Weight::Lit } else { Weight::Plain };
        let pick = can_pick.then(|| SelectionAction::PickStone.into());
        tool("move", Icon::Move, msg!("button-move"), weight, pick)
    });
    // The bar has no room for both, and what the other opens would put the stone back too.
    let last = if selection.stays && !selection.is_given {
        let put_back = Action::from(SelectionAction::Empty);
        plain_tool("put-back", Icon::Import, msg!("button-put-back"), put_back)
    } else {
        more(bar, session)
    };
    pick.into_iter().chain([last]).collect()
}

/// Done stands out once nothing is known to be better. `is_best` is `None` without the aids.
fn while_arranging(bar: &Toolbar, session: &StonesSession, is_best: Option<bool>) -> Vec<Element> {
    let ask = (!session.is_opponents_turn()).then(|| match is_best {
        // There is nothing to lose, and nobody to hand the board to.
        Some(true) if opponents::of(session).is_some() => {
            Action::Play(intent(StonesEdit::Play(StonesEvent::Done)))
        }
        _ => Action::open(StonesScreen::ConfirmDone),
    });
    let weight = if is_best == Some(false) { Weight::Plain } else { Weight::Main };
    let done = tool("done", Icon::Check, msg!("button-done"), weight, ask);
    vec![done, more(bar, session)]
}

/// Against the computer, which answers anew, Redo is seldom wanted, and is under More.
fn first_tools(bar: &Toolbar, session: &StonesSession, has_hint: bool) -> Vec<Element> {
    let help = match session.seat() {
        Some(_) => {
            let details = Action::open(StonesScreen::Match);
            plain_tool("match", Icon::Globe, msg!("button-match"), details)
        }
        None => bar.hint(has_hint.then_some(Action::Send(Intent::HINT))),
    };
    let redo = (*session.opponent() == Opponent::Friend).then(|| bar.redo(session.can_redo()));
    [Some(bar.undo()), redo, Some(help)].into_iter().flatten().collect()
}

/// An online game can't be restarted, and has its own page for the rest.
fn more(bar: &Toolbar, session: &StonesSession) -> Element {
    match session.seat() {
        Some(_) => bar.design(),
        None => {
            plain_tool("more", Icon::More, msg!("button-more"), Action::open(StonesScreen::More))
        }
    }
}
