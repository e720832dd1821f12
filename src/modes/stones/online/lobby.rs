//! Creating and joining matches.

use tile_client::{
    CallError,
    protocol::{Invitation, MatchCode, Pace, RequestKey, TransferCode, nameless},
    requests::Join,
};
use tile_model::StonesSetup;

use super::{Matches, Refresh};
use crate::{
    base::retry::{Pacing, Retry},
    features::online::{Identity, Requests, carry},
    modes::{
        prelude::*,
        stones::{Code, StonesScreen},
    },
};

const MAX_INVITATIONS: usize = 10;

pub(super) fn plugin(app: &mut App) {
    let presses =
        (stop_if_player_left, press_buttons, create).chain().in_set(GameSystems::Features);
    app.add_plugins((carry::<Invitation>, carry::<Join>)).init_resource::<Lobby>();
    app.add_systems(Update, (presses, join.in_set(GameSystems::Scripts)));
}

/// What it takes to bring a match before the player, or to say why not.
#[derive(SystemParam)]
pub(super) struct Usher<'w> {
    pub lobby: ResMut<'w, Lobby>,
    pub screens: ResMut<'w, Screens>,
    pub toasts: ResMut<'w, Toasts>,
    pub refresh: ResMut<'w, Refresh>,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum LobbyAction {
    /// A match with the rules that are set up.
    Create,
    /// The clock of the next match that is created.
    SetPace(Option<Pace>),
    /// Takes a seat, or returns to one.
    Join(MatchCode),

    Type(char),
    Erase,
    /// Opens an empty keypad.
    Enter(Code),
    /// Turns push messages on or off.
    Notify(bool),
}

impl ModeAction for LobbyAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Type(_) | Self::Erase)
    }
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
    joining: Retry,
}

#[derive(Clone, Copy, PartialEq)]
struct Opening {
    goal: Goal,
    /// Leaving this screen calls it off. `None` for one that can't be.
    asked_on: Option<&'static str>,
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

    /// Whatever the player does meanwhile, since it is soon called off.
    pub(super) fn open_at_once(&mut self, code: MatchCode) {
        self.opening = Some(Opening { goal: Goal::Loading(code), asked_on: None });
    }

    pub(super) fn stop_opening(&mut self) {
        self.opening = None;
    }

    fn want(&mut self, goal: Goal, screens: &Screens) {
        self.opening = Some(Opening { goal, asked_on: Some(screens.name()) });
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
    mut chosen: MessageReader<GameChosen>,
    screens: Res<Screens>,
    identity: Identity,
) {
    let turns = events.read().filter(|it| matches!(it, GameEvent::Turned(_))).count();
    let has_played = turns + chosen.read().count() > 0;
    let top = screens.name();
    let has_left = |it: &Opening| it.asked_on.is_some_and(|screen| screen != top || has_played);
    lobby.opening.take_if(|it| has_left(it) || identity.is_leaving());
}

fn press_buttons(
    mut actions: MessageReader<LobbyAction>,
    mut intents: MessageWriter<Intent>,
    Usher { mut lobby, mut screens, mut toasts, .. }: Usher,
    mut matches: ResMut<Matches>,
    identity: Identity,
    game: Res<Game>,
) {
    for action in actions.read() {
        match *action {
            LobbyAction::Create | LobbyAction::Join(_) if identity.is_leaving() => {
                toasts.push(msg!("player-leaving"))
            }
            LobbyAction::Join(code) if matches.get(code).is_none() => {
                lobby.want(Goal::Joining(code), &screens);
                lobby.joining.reset();
                matches.invitations.retain(|&it| it != code);
                matches.invitations.insert(0, code);
                matches.invitations.truncate(MAX_INVITATIONS);
            }
            LobbyAction::Join(code) => {
                let is_this = |it: &Summary| {
                    let is_own = |colour| matches.get(code).is_some_and(|it| it.is_of(colour));
                    it.place().is_some_and(|it| {
                        it.code == code && it.server == identity.server.id && is_own(it.colour)
                    })
                };
                // It opens as this device left it, with or without a network.
                if let Some(known) = game.saved().summaries().find(|it| is_this(it)) {
                    lobby.stop_opening();
                    screens.close_all();
                    intents.write(Intent::Resume(known.id));
                } else {
                    lobby.open(code, &screens);
                }
            }
            LobbyAction::SetPace(pace) => lobby.pace = pace,
            LobbyAction::Type(digit) => {
                let is_match = screens.top_of_mode() == Some(StonesScreen::Keypad(Code::Match));
                if lobby.typed.len()
                    < if is_match { MatchCode::DIGITS } else { TransferCode::DIGITS }
                {
                    lobby.typed.push(digit);
                }
            }
            LobbyAction::Erase => _ = lobby.typed.pop(),
            LobbyAction::Enter(code) => {
                lobby.typed.clear();
                screens.open(StonesScreen::Keypad(code).into());
            }
            LobbyAction::Create | LobbyAction::Notify(_) => {}
        }
    }
}

fn create(
    mut actions: MessageReader<LobbyAction>,
    mut invitations: Requests<Invitation>,
    Usher { mut lobby, screens, mut toasts, mut refresh }: Usher,
    mut seeds: ResMut<Seeds>,
    setup: Res<Kept<StonesSetup>>,
    identity: Identity,
) {
    for (_, answer) in invitations.answers() {
        refresh.ask_soon();
        // A second answer to the same key is the same match.
        let is_news =
            lobby.unanswered.take_if(|_| !matches!(answer, Err(CallError::TryLater(_)))).is_some();
        let was_awaited = lobby.finish(Goal::Creating, answer.as_ref().ok().map(|it| it.code));
        match answer {
            Ok(_) if was_awaited || !is_news => {}
            Ok(_) => toasts.push(msg!("match-is-ready")),
            Err(why) => toasts.push(why.explain()),
        }
    }
    let is_pressed = actions.read().filter(|it| **it == LobbyAction::Create).count() > 0;
    if is_pressed && !lobby.is_busy() && !identity.is_leaving() {
        let (rules, pace, key) =
            (nameless(setup.online_rules()), lobby.pace, RequestKey::new(seeds.seed()));
        let earlier = lobby.unanswered.take().filter(|it| it.rules == rules && it.pace == pace);
        let new = Invitation { rules, colour: Colour::Black, pace, key: Some(key) };
        invitations.ask(lobby.unanswered.insert(earlier.unwrap_or(new)).clone());
        lobby.want(Goal::Creating, &screens);
    }
}

/// An invitation is stored until the server has said yes or no to it.
fn join(
    mut joins: Requests<Join>,
    Usher { mut lobby, screens, mut toasts, mut refresh }: Usher,
    mut matches: ResMut<Matches>,
    mut pacing: Pacing,
    identity: Identity,
    game: Res<Game>,
) {
    for (Join(code), answer) in joins.answers() {
        let must_wait = matches!(answer, Err(CallError::TryLater(_) | CallError::UnknownToken));
        if lobby.joining.end(must_wait, &mut pacing) {
            toasts.push(msg!("invitation-kept"));
        }
        if must_wait {
            continue;
        }
        matches.invitations.retain(|&it| it != code);
        refresh.ask_soon();
        let was_awaited = lobby.finish(Goal::Joining(code), answer.is_ok().then_some(code));
        let is_blank = !game.session().is_touched() && game.session().seat().is_none();
        match answer {
            Ok(_) if was_awaited => {}
            Ok(_) if is_blank && screens.top().is_none() && !lobby.is_busy() => {
                lobby.open(code, &screens)
            }
            Ok(_) => toasts.push(msg!("match-is-ready")),
            Err(why) => toasts.push(why.explain()),
        }
    }
    if let Some(&code) = matches.invitations.first()
        && !identity.is_leaving()
        && lobby.joining.begin(&mut pacing)
    {
        joins.ask(Join(code));
    }
}
