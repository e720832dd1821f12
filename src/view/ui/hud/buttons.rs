//! The bar of buttons under the thumb.

use bevy::prelude::*;
use tile_model::{ClueSession, MatchRequest, StonesSession};
use tile_rules::MoveStones;

use crate::{
    base::{
        settings::Settings,
        text::{msg, words},
    },
    features::{
        journey::Journey,
        lessons::{self, Lesson, Topic},
        online::{MatchAction, MatchLinks, Matches},
        review::{Review, ReviewAction},
        screens::Screen,
        share::ShareAction,
        stone_hint::offers_hint,
    },
    game::{Game, Intent, Phase},
    interaction::{
        action::{Action, next_puzzle},
        selection::{Held, SelectionAction, StoneSelection},
    },
    view::{
        art::Icon,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (game, selection, settings): (Res<Game>, Res<StoneSelection>, Res<Settings>),
    (lesson, review): (Option<Res<Lesson>>, Option<Res<Review>>),
    (links, journey, matches): (Res<MatchLinks>, Res<Journey>, Option<Res<Matches>>),
) -> Element {
    let mut buttons = match () {
        () if selection.proposal.is_some() => confirm_or_cancel().to_vec(),
        () if let Some(review) = review => super::review::buttons(&review),
        () if game.is_temporary() => ways_out(lesson.as_deref(), &game, &journey),
        () => {
            let mut tools = tools(&game, &selection, (&links, &journey), &settings);
            tools.push(menu(&game, matches.as_deref()));
            tools
        }
    };
    if settings.left_handed {
        buttons.reverse();
    }
    let bar = row()
        .grow()
        .gap(if buttons.len() > 5 { 4.0 } else { 6.0 })
        .align(AlignItems::Stretch)
        .with_all(buttons);
    ui.region(ui.layout.buttons).with(bar).fitting_together()
}

fn send(intent: Intent) -> Option<Action> {
    Some(Action::Play(intent))
}

fn confirm_or_cancel() -> [Element; 2] {
    let answer = |action| Some(Action::Selection(action));
    [
        button("cancel", msg!("button-cancel"), Weight::Plain, answer(SelectionAction::Empty)),
        button(
            "confirm",
            msg!("button-confirm"),
            Weight::Main,
            answer(SelectionAction::ConfirmMove),
        ),
    ]
}

/// The first lesson leads into the journey, unless the player has a game to go back to.
fn ways_out(lesson: Option<&Lesson>, game: &Game, journey: &Journey) -> Vec<Element> {
    let (back, own) = (send(Intent::EndTemporary), game.own_session());
    let Some(lesson) = lesson.filter(|lesson| lesson.task().is_none()) else {
        return vec![button("skip", msg!("button-skip"), Weight::Plain, back)];
    };
    let play = |action| button("play", msg!("button-play"), Weight::Main, action);
    let is_blank = own.puzzle().is_some() && !own.is_touched() && own.level().is_none();
    match journey
        .next(game)
        .filter(|_| lesson.topic == Topic::Puzzle && is_blank && journey.solved() == 0)
    {
        Some(level) => {
            let label = msg!("button-full-board", size = words::size(own.board().size()));
            vec![button("full-board", label, Weight::Plain, back), play(Some(Action::Level(level)))]
        }
        None => vec![play(back)],
    }
}

fn tools(
    game: &Game,
    selection: &StoneSelection,
    (links, journey): (&MatchLinks, &Journey),
    settings: &Settings,
) -> Vec<Element> {
    let usual = |id, icon, label, action| tool(id, icon, label, Weight::Plain, action);
    let open = |id, icon, label, screen| usual(id, icon, label, Some(Action::Open(screen)));
    let undo = match lessons::on_offer(game, settings).filter(|_| !game.can_undo()) {
        Some(topic) => tool(
            "learn",
            Icon::Question,
            msg!("button-learn"),
            Weight::Lit,
            Some(Action::Learn(topic)),
        ),
        None => usual(
            "undo",
            Icon::Undo,
            msg!("button-undo"),
            send(Intent::Undo).filter(|_| game.can_undo()),
        ),
    };
    let share =
        usual("share", Icon::Share, msg!("button-share"), Some(Action::Share(ShareAction::Game)));
    let watch = usual(
        "watch",
        Icon::Play,
        msg!("button-watch"),
        Some(Action::Review(ReviewAction::Start(game.id()))),
    );
    let new = |weight| {
        let (id, icon, label) = match (game.session().level(), game.phase()) {
            (Some(_), Phase::Solved) => ("next-level", Icon::Forward, msg!("button-next")),
            (Some(_), _) => ("skip-level", Icon::Skip, msg!("button-skip")),
            (None, _) => ("new", Icon::Plus, msg!("button-new")),
        };
        tool(id, icon, label, weight, Some(next_puzzle(game, journey)))
    };
    let hint = usual(
        "hint",
        Icon::Bulb,
        msg!("button-hint"),
        game.stones().is_none_or(offers_hint).then_some(Action::Hint),
    );
    let again = |action| tool("again", Icon::Plus, msg!("button-again"), Weight::Main, action);
    let rematch = Action::Match(MatchAction::Ask(game.id(), MatchRequest::Rematch));
    // It stands in for a button that can't be pressed just then.
    let empty = Some(Action::Selection(SelectionAction::Empty));
    let put_back =
        selection.stays.then(|| usual("put-back", Icon::Import, msg!("button-put-back"), empty));

    let first = match (game.phase(), game.stones()) {
        (Phase::Over, Some(stones)) if stones.seat().is_some() => {
            vec![
                share,
                watch,
                again(
                    stones
                        .seat()
                        .is_some_and(|seat| links.can_ask_for_rematch(seat))
                        .then_some(rematch),
                ),
            ]
        }
        (_, Some(stones)) if stones.seat().is_some() => {
            let details = open("match", Icon::Globe, msg!("button-match"), Screen::Match);
            vec![put_back.unwrap_or(undo), details, move_or_done(stones, selection)]
        }
        // A finished game that was only opened, from a link, can still give way to the one before.
        (Phase::Over, _) if game.can_go_back() => vec![undo, watch, share],
        (Phase::Over, _) => vec![share, watch, again(send(Intent::Restart))],
        (_, Some(stones)) => {
            let redo = send(Intent::Redo).filter(|_| stones.can_redo());
            let put_back = put_back.filter(|_| redo.is_none());
            let redo = usual("redo", Icon::Redo, msg!("button-redo"), redo);
            let can_move =
                stones.placing().is_full() || stones.rules().move_stones != MoveStones::Never;
            let third = can_move.then(|| move_or_done(stones, selection));
            let hint = (!stones.placing().is_full()).then_some(hint);
            [undo, put_back.unwrap_or(redo)].into_iter().chain(third).chain(hint).collect()
        }
        (Phase::Solved, _) if game.can_go_back() => vec![undo, share, new(Weight::Main)],
        (Phase::Solved, _) => vec![share, watch, new(Weight::Main)],
        _ if let Some(clues) = game.clues() => {
            let redo = send(Intent::Redo).filter(|_| clues.can_redo());
            vec![undo, usual("redo", Icon::Redo, msg!("button-redo"), redo), hint]
        }
        _ => vec![undo, hint, new(Weight::Plain)],
    };
    // A level has been dealt in its own design, and the map shows what solving it has added.
    let design =
        match game.session().level().filter(|_| game.clues().is_none_or(ClueSession::is_solved)) {
            Some(_) => open("journey", Icon::Flag, msg!("button-map"), Screen::Journey),
            None => open("design", Icon::Tile, msg!("button-design"), Screen::Designs),
        };
    first.into_iter().chain([design]).collect()
}

/// It is lit while another match waits for the player.
fn menu(game: &Game, matches: Option<&Matches>) -> Element {
    let on_board = game.session().seat().map(|seat| seat.code);
    let is_due =
        matches.is_some_and(|it| it.all.iter().any(|it| it.is_due() && Some(it.code) != on_board));
    let weight = if is_due { Weight::Lit } else { Weight::Plain };
    tool("menu", Icon::Menu, msg!("button-menu"), weight, Some(Action::Open(Screen::Menu)))
}

fn move_or_done(session: &StonesSession, selection: &StoneSelection) -> Element {
    let on_my_turn = |action| (!session.is_opponents_turn()).then_some(action);
    if session.placing().is_full() {
        let ask = on_my_turn(Action::Open(Screen::ConfirmDone));
        return tool("done", Icon::Check, msg!("button-done"), Weight::Main, ask);
    }
    let can_move = session.rules().move_stones != MoveStones::Never && session.is_touched();
    let is_on = selection.is_picking || matches!(selection.held, Some(Held::From(_)));
    let pick = on_my_turn(Action::Selection(SelectionAction::PickStone)).filter(|_| can_move);
    tool(
        "move",
        Icon::Move,
        msg!("button-move"),
        if is_on { Weight::Lit } else { Weight::Plain },
        pick,
    )
}
