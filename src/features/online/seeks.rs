//! Finding an opponent. A live seek is repeated while the game is open; a slow one is left with
//! the server.

use std::time::Duration;

use bevy::prelude::*;
use tile_client::{
    CallError, Client,
    protocol::{MatchCode, Pace, RequestKey, Seek, SeekState},
};

use super::{
    Lobby, Matches, Refresh,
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
    features::screens::{Screen, Screens},
    game::Seeds,
};

/// Someone who asked longer ago than this may have walked away, and would lose on time.
const LONGEST_LIVE_WAIT: Duration = Duration::from_secs(10 * 60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seeks>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            repeat.before(run_requests).in_set(GameSystems::Network),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeekAction {
    Start(Pace),
    Cancel(Pace),
}

/// The seeks that the game is sending: a live one until it is paired, a slow one until the server
/// has it.
#[derive(Resource, Default)]
pub(crate) struct Seeks(Vec<Sending>);

struct Sending {
    seek: Seek,
    since: Duration,
    /// `None` while it is on its way.
    next_at: Option<Duration>,
    is_unreachable: bool,
    /// The server has yet to hear of that.
    is_cancelled: bool,
}

impl Seeks {
    pub fn is_seeking(&self, pace: Pace, matches: &Matches) -> bool {
        match self.0.iter().rfind(|it| it.seek.pace == pace) {
            Some(sending) => !sending.is_cancelled,
            None => pace == Pace::Slow && matches.slow_seek.is_some(),
        }
    }

    pub fn is_unreachable(&self, pace: Pace) -> bool {
        self.0.iter().any(|it| it.seek.pace == pace && it.is_unreachable)
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Sending {
    fn new(seek: Seek, now: Duration) -> Self {
        Self { seek, since: now, next_at: Some(now), is_unreachable: false, is_cancelled: false }
    }

    fn cancel(&mut self) {
        self.is_cancelled = true;
        self.next_at = self.next_at.map(|_| Duration::ZERO);
    }
}

fn press_buttons(
    mut actions: MessageReader<SeekAction>,
    (mut seeks, mut matches, mut seeds): (ResMut<Seeks>, ResMut<Matches>, ResMut<Seeds>),
    (mut toasts, frame): (ResMut<Toasts>, Res<Frame>),
) {
    for &action in actions.read() {
        match action {
            SeekAction::Start(_) if matches.is_leaving => toasts.push(msg!("player-leaving")),
            SeekAction::Start(pace) if !seeks.is_seeking(pace, &matches) => {
                seeks.0.push(Sending::new(
                    Seek::new(pace, RequestKey::new(seeds.seed())),
                    frame.now(),
                ));
            }
            SeekAction::Start(_) => {}
            SeekAction::Cancel(pace) => {
                let left_with_server = matches.slow_seek.take_if(|_| pace == Pace::Slow);
                seeks.0.extend(left_with_server.map(|seek| Sending::new(seek, frame.now())));
                seeks.0.iter_mut().filter(|it| it.seek.pace == pace).for_each(Sending::cancel);
            }
        }
    }
}

fn repeat(
    (mut seeks, mut frame, mut toasts): (ResMut<Seeks>, ResMut<Frame>, ResMut<Toasts>),
    (requests, presence): (Res<ServerRequests>, Res<Presence>),
) {
    let mut paces = Vec::new();
    for sending in &mut seeks.0 {
        let (seek, is_live) = (sending.seek, sending.seek.pace == Pace::Live);
        if is_live && !sending.is_cancelled && frame.now() > sending.since + LONGEST_LIVE_WAIT {
            sending.cancel();
            toasts.push(msg!("seek-gave-up"));
        }
        // The server cancels all of a player's seeks at one pace together, so they go in turn.
        let is_next = !paces.contains(&seek.pace);
        paces.push(seek.pace);
        // Out of sight a live seek lapses, so that no clock starts with nobody there.
        let may_send = is_next && (presence.is_seen() || !is_live || sending.is_cancelled);
        if sending.next_at.take_if(|time| may_send && frame.has_reached(*time)).is_some() {
            let cancels = sending.is_cancelled;
            let call = if cancels { Client::cancel_seek } else { Client::seek };
            requests.send_once_token_is_stored(
                move |client, token| Some(call(client, token?, seek)),
                move |answer, world| answered(seek, cancels, answer, world),
            );
        }
    }
}

fn answered(seek: Seek, was_cancel: bool, answer: Answer<SeekState>, world: &mut World) {
    let again_at = world.resource::<Frame>().now() + Duration::from_millis(Seek::REPEAT_MILLIS);
    let mut seeks = world.resource_mut::<Seeks>();
    let Some(place) = seeks.0.iter().position(|it| it.seek == seek) else { return };
    let sending = &mut seeks.0[place];
    sending.is_unreachable = matches!(answer, Err(CallError::TryLater(_)));
    let is_waiting = answer == Ok(SeekState::Waiting);
    if sending.is_unreachable || is_waiting && (seek.pace == Pace::Live || sending.is_cancelled) {
        let must_cancel_now = sending.is_cancelled && !was_cancel;
        sending.next_at = Some(if must_cancel_now { Duration::ZERO } else { again_at });
        return;
    }
    seeks.0.remove(place);
    world.resource_mut::<Refresh>().ask_soon();
    match answer {
        Ok(SeekState::Waiting) => world.resource_mut::<Matches>().slow_seek = Some(seek),
        Ok(SeekState::Paired { code }) => paired(code, seek.pace, world),
        Ok(_) => {}
        Err(why) => world.resource_mut::<Toasts>().push(why.explain()),
    }
}

fn paired(code: MatchCode, pace: Pace, world: &mut World) {
    world.resource_scope(|world, mut lobby: Mut<Lobby>| match world.resource::<Screens>() {
        _ if pace == Pace::Live => lobby.open_at_once(code),
        screens if screens.top() == Some(Screen::Online) => lobby.open(code, screens),
        _ => {}
    });
    world.resource_mut::<Toasts>().push(msg!("seek-paired", live = pace == Pace::Live));
}
