//! The bar of buttons under a stone game.

use tile_model::{MatchRequest, StonesSession};
use tile_rules::MoveStones;

use crate::{
    features::review::ReviewAction,
    modes::{
        prelude::*,
        stones::{
            StonesScreen,
            analysis::{Analysis, Retry},
            hint::offers_hint,
            online::{MatchAction, MatchLinks},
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
) -> Option<Element> {
    let session = bar.game.stones()?;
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
        _ => {
            let mut tools = if session.is_finished() {
                when_over(&bar, session, &links)
            } else {
                in_play(&bar, session, &selection)
            };
            // The bar has no room for both, and Design would put the stone back too.
            tools.push(match selection.stays {
                true => plain_tool(
                    "put-back",
                    Icon::Import,
                    msg!("button-put-back"),
                    Action::from(SelectionAction::Empty),
                ),
                false => bar.design(),
            });
            bar.of_tools(tools)
        }
    })
}

fn for_review(review: &Review, analysis: &Analysis) -> [Element; 2] {
    let next = analysis.next_key_step().map(|step| Action::Review(ReviewAction::GoTo(step)));
    let is_key = analysis.key_move().is_some();
    let retry = (is_key || review.step < review.session.moves() as usize).then(|| Retry.into());
    let weight = if is_key { Weight::Main } else { Weight::Plain };
    [
        plain_tool("key-move", Icon::Flag, msg!("button-key-move"), next),
        tool("retry", Icon::Anticlockwise, msg!("button-retry"), weight, retry),
    ]
}

fn when_over(bar: &Toolbar, session: &StonesSession, links: &MatchLinks) -> Vec<Element> {
    let again = match session.seat() {
        Some(seat) => links
            .can_ask_for_rematch(seat)
            .then(|| MatchAction::Ask(bar.game.id(), MatchRequest::Rematch).into()),
        // A finished game that was only opened, from a link, can still give way to the one before.
        None if bar.game.can_go_back() => return vec![bar.undo(), bar.watch(), bar.share()],
        None => Some(Action::Play(Intent::Restart)),
    };
    vec![
        bar.share(),
        bar.watch(),
        tool("again", Icon::Plus, msg!("button-again"), Weight::Main, again),
    ]
}

fn in_play(bar: &Toolbar, session: &StonesSession, selection: &StoneSelection) -> Vec<Element> {
    let undo = bar.undo();
    if session.seat().is_some() {
        let details = plain_tool(
            "match",
            Icon::Globe,
            msg!("button-match"),
            Action::open(StonesScreen::Match),
        );
        return vec![undo, details, move_or_done(session, selection)];
    }
    let is_full = session.placing().is_full();
    let third = (is_full || session.rules().move_stones != MoveStones::Never)
        .then(|| move_or_done(session, selection));
    let hint =
        (!is_full).then(|| bar.hint(offers_hint(session).then_some(Action::Send(Intent::HINT))));
    [undo, bar.redo(session.can_redo())].into_iter().chain(third).chain(hint).collect()
}

fn move_or_done(session: &StonesSession, selection: &StoneSelection) -> Element {
    let on_my_turn = |action| (!session.is_opponents_turn()).then_some(action);
    if session.placing().is_full() {
        let ask = on_my_turn(Action::open(StonesScreen::ConfirmDone));
        return tool("done", Icon::Check, msg!("button-done"), Weight::Main, ask);
    }
    let can_move = session.rules().move_stones != MoveStones::Never && session.is_touched();
    let is_on = selection.is_picking || matches!(selection.held, Some(Held::From(_)));
    let pick = on_my_turn(SelectionAction::PickStone.into()).filter(|_| can_move);
    let weight = if is_on { Weight::Lit } else { Weight::Plain };
    tool("move", Icon::Move, msg!("button-move"), weight, pick)
}
