//! Creating and joining matches.

use std::time::Duration;

use bevy::prelude::*;
use tile_client::{
    CallError,
    protocol::{Invitation, MatchCode, MatchSummary, Pace, RequestKey, TransferCode},
};
use tile_model::Summary;
use tile_rules::Colour;

use super::{
    Matches, Refresh, Server,
    requests::{Answer, ServerRequests, run_requests},
};
use crate::{
    base::{
        frame::Frame,
        presence::Presence,
        schedule::GameSystems,
        text::{Explain, msg},
        toasts::Toasts,
    },
    features::{
        screens::{Code, Screen, Screens},
        setup::StonesSetup,
    },
    game::{Game, GameEvent, Intent, Seeds},
};

/// An invitation that the server has not answered is tried again this often.
const RETRY: Duration = Duration::from_secs(5);
const MAX_INVITATIONS: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_systems(
        Update,
        (
            (stop_if_player_left, press_buttons).chain().in_set(GameSystems::Features),
            retry_invitations.before(run_requests).in_set(GameSystems::Network),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum LobbyAction {
    /// A match with the rules that are set up.
    Create,
    /// The clock of the next match that is created.
    SetPace(Option<Pace>),
    /// Takes a seat, or returns to one.
    Join(MatchCode),
    /// The player has turned to another game, so a match that is still loading stays off the board.
    StopOpening,
    Type(char),
    Erase,
    ClearCode,
}

#[derive(Resource, Default)]
pub(crate) struct Lobby {
    /// The digits on the keypad.
    pub typed: String,
    pub pace: Option<Pace>,
    /// What the player is waiting to see on the board.
    opening: Option<Opening>,
    /// A new match that the server has not answered. It is asked for again under the same key.
    unanswered: Option<Invitation>,
    joining: Vec<MatchCode>,
    retry_at: Duration,
}

#[derive(Clone, Copy, PartialEq)]
struct Opening {
    goal: Goal,
    /// Leaving this screen calls it off. `None` for one that can't be.
    asked_on: Option<Option<&'static str>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Creating,
    Joining(MatchCode),
    /// The player has the seat, and the match is on its way.
    Loading(MatchCode),
}

impl Lobby {
    pub fn is_busy(&self) -> bool {
        self.opening.is_some()
    }

    pub fn is_creating(&self) -> bool {
        self.opening.is_some_and(|it| it.goal == Goal::Creating)
    }

    pub fn is_opening(&self, code: MatchCode) -> bool {
        self.opening.is_some_and(|it| [Goal::Joining(code), Goal::Loading(code)].contains(&it.goal))
    }

    /// The match to put on the board once it has loaded.
    pub(super) fn wanted(&self) -> Option<MatchCode> {
        if let Goal::Loading(code) = self.opening?.goal { Some(code) } else { None }
    }

    /// Unless the player leaves the screen that they are on.
    pub(super) fn open(&mut self, code: MatchCode, screens: &Screens) {
        self.want(Goal::Loading(code), screens);
    }

    /// Whatever the player does meanwhile, since its clock is running.
    pub(super) fn open_at_once(&mut self, code: MatchCode) {
        self.opening = Some(Opening { goal: Goal::Loading(code), asked_on: None });
    }

    pub(super) fn stop_opening(&mut self) {
        self.opening = None;
    }

    fn want(&mut self, goal: Goal, screens: &Screens) {
        self.opening = Some(Opening { goal, asked_on: Some(screens.top().map(Screen::name)) });
    }

    /// Says whether the player was still waiting for it.
    fn finish(&mut self, goal: Goal, seat: Option<MatchCode>) -> bool {
        let Some(opening) = self.opening.take_if(|it| it.goal == goal) else { return false };
        self.opening = seat.map(|code| Opening { goal: Goal::Loading(code), ..opening });
        true
    }
}

/// A match that came late would take the board from whatever the player has turned to.
fn stop_if_player_left(
    mut lobby: ResMut<Lobby>,
    mut events: MessageReader<GameEvent>,
    screens: Res<Screens>,
) {
    let has_played = events.read().filter(|it| matches!(it, GameEvent::Turned(_))).count() > 0;
    let top = screens.top().map(Screen::name);
    lobby.opening.take_if(|it| it.asked_on.is_some_and(|screen| screen != top || has_played));
}

fn press_buttons(
    mut actions: MessageReader<LobbyAction>,
    mut intents: MessageWriter<Intent>,
    (mut lobby, mut matches, mut seeds): (ResMut<Lobby>, ResMut<Matches>, ResMut<Seeds>),
    (mut screens, mut toasts): (ResMut<Screens>, ResMut<Toasts>),
    (requests, server): (Res<ServerRequests>, Res<Server>),
    (game, setup): (Res<Game>, Res<StonesSetup>),
) {
    for action in actions.read() {
        match *action {
            LobbyAction::Create | LobbyAction::Join(_) if matches.is_leaving => {
                toasts.push(msg!("player-leaving"))
            }
            LobbyAction::Create if !lobby.is_busy() => {
                let mut new = Invitation::new(
                    setup.online_rules(),
                    Colour::Black,
                    RequestKey::new(seeds.seed()),
                );
                new.pace = lobby.pace;
                let earlier =
                    lobby.unanswered.take().filter(|it| (&it.new, it.pace) == (&new.new, new.pace));
                let new = lobby.unanswered.insert(earlier.unwrap_or(new)).clone();
                lobby.want(Goal::Creating, &screens);
                requests.send_once_token_is_stored(
                    move |client, token| Some(client.invite(token?, &new)),
                    created,
                );
            }
            LobbyAction::Join(code) => {
                let address = server.address().to_string();
                let is_this = |it: &Summary| {
                    it.place().is_some_and(|it| it.code == code && it.server == address)
                };
                let is_seated = matches.get(code).is_some();
                match game.saved().summaries().find(|it| is_this(it)).filter(|_| is_seated) {
                    // It opens as this device left it, with or without a network.
                    Some(known) => {
                        lobby.stop_opening();
                        screens.close_all();
                        intents.write(Intent::Resume(known.id));
                    }
                    None if is_seated => lobby.open(code, &screens),
                    None => {
                        lobby.want(Goal::Joining(code), &screens);
                        lobby.retry_at = Duration::ZERO;
                        matches.invitations.retain(|&it| it != code);
                        matches.invitations.insert(0, code);
                        matches.invitations.truncate(MAX_INVITATIONS);
                    }
                }
            }
            LobbyAction::SetPace(pace) => lobby.pace = pace,
            LobbyAction::Type(digit) => {
                let digits = if screens.top() == Some(Screen::Keypad(Code::Match)) {
                    MatchCode::DIGITS
                } else {
                    TransferCode::DIGITS
                };
                if lobby.typed.len() < digits {
                    lobby.typed.push(digit);
                }
            }
            LobbyAction::Erase => _ = lobby.typed.pop(),
            LobbyAction::ClearCode => lobby.typed.clear(),
            LobbyAction::StopOpening => _ = lobby.opening.take_if(|it| it.asked_on.is_some()),
            LobbyAction::Create => {}
        }
    }
}

fn created(answer: Answer<MatchSummary>, world: &mut World) {
    world.resource_mut::<Refresh>().ask_soon();
    let mut lobby = world.resource_mut::<Lobby>();
    // A second answer to the same key is the same match.
    let is_news =
        lobby.unanswered.take_if(|_| !matches!(answer, Err(CallError::TryLater(_)))).is_some();
    let was_awaited = lobby.finish(Goal::Creating, answer.as_ref().ok().map(|it| it.code));
    match answer {
        Ok(_) if was_awaited || !is_news => {}
        Ok(_) => world.resource_mut::<Toasts>().push(msg!("match-is-ready")),
        Err(why) => world.resource_mut::<Toasts>().push(why.explain()),
    }
}

/// An invitation is stored until the server has said yes or no to it.
fn retry_invitations(
    (mut lobby, mut frame): (ResMut<Lobby>, ResMut<Frame>),
    (matches, presence, requests): (Res<Matches>, Res<Presence>, Res<ServerRequests>),
) {
    let waiting: Vec<_> =
        matches.invitations.iter().copied().filter(|it| !lobby.joining.contains(it)).collect();
    if waiting.is_empty()
        || matches.is_leaving
        || !presence.should_retry() && !frame.has_reached(lobby.retry_at)
    {
        return;
    }
    let is_first_try = lobby.retry_at.is_zero();
    lobby.retry_at = frame.now() + RETRY;
    for code in waiting {
        lobby.joining.push(code);
        requests.send_once_token_is_stored(
            move |client, token| Some(client.join_match(token?, code)),
            move |answer, world| joined(code, is_first_try, answer, world),
        );
    }
}

fn joined(code: MatchCode, is_first_try: bool, answer: Answer<MatchSummary>, world: &mut World) {
    world.resource_mut::<Lobby>().joining.retain(|&it| it != code);
    if matches!(answer, Err(CallError::TryLater(_))) {
        return world
            .resource_mut::<Toasts>()
            .extend(is_first_try.then(|| msg!("invitation-kept")));
    }
    world.resource_mut::<Matches>().invitations.retain(|&it| it != code);
    world.resource_mut::<Refresh>().ask_soon();
    let was_awaited =
        world.resource_mut::<Lobby>().finish(Goal::Joining(code), answer.is_ok().then_some(code));
    let is_idle = !world.resource::<Game>().session().is_touched()
        && world.resource::<Game>().session().seat().is_none()
        && world.resource::<Screens>().top().is_none()
        && !world.resource::<Lobby>().is_busy();
    match answer {
        Ok(_) if was_awaited => {}
        Ok(_) if is_idle => world.resource_mut::<Lobby>().open(code, &Screens::default()),
        Ok(_) => world.resource_mut::<Toasts>().push(msg!("match-is-ready")),
        Err(why) => world.resource_mut::<Toasts>().push(why.explain()),
    }
}
