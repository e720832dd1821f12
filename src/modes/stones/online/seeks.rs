//! Finding an opponent. A live seek is repeated while the game is open; a slow one is left with
//! the server.

use tile_client::{
    protocol::{Pace, RequestKey, Seek, SeekState},
    requests::SendSeek,
};

use super::{Matches, Refresh, list::turn_to_server, lobby::Usher};
use crate::{
    base::retry::Pacing,
    features::{
        feedback::Alert,
        online::{Identity, PlayerChange, Requests, carry},
    },
    modes::{prelude::*, stones::StonesScreen},
};

pub(super) fn plugin(app: &mut App) {
    let presses = (press_buttons, take_answers).chain().in_set(GameSystems::Features);
    app.add_plugins(carry::<SendSeek>).init_resource::<Seeks>();
    app.add_systems(Startup, resume.after(turn_to_server));
    app.add_systems(Update, (presses, repeat.in_set(GameSystems::Network)));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeekAction {
    Start(Pace),
    Cancel(Pace),
}

impl ModeAction for SeekAction {}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Seeks(tile_client::Seeks);

impl Seeks {
    pub fn is_seeking(&self, pace: Pace, matches: &Matches) -> bool {
        self.stands(pace).unwrap_or(pace == Pace::Slow && matches.slow_seek.is_some())
    }
}

fn resume(mut seeks: ResMut<Seeks>, matches: Res<Matches>) {
    seeks.0 = tile_client::Seeks::resume(&matches.unsent_seeks);
}

fn press_buttons(
    mut actions: MessageReader<SeekAction>,
    mut seeks: ResMut<Seeks>,
    mut matches: ResMut<Matches>,
    mut seeds: ResMut<Seeds>,
    mut toasts: ResMut<Toasts>,
    frame: Res<Frame>,
    identity: Identity,
) {
    for &action in actions.read() {
        match action {
            SeekAction::Start(_) if identity.is_leaving() => toasts.push(msg!("player-leaving")),
            SeekAction::Start(pace) if !seeks.is_seeking(pace, &matches) => {
                seeks.start(Seek::new(pace, RequestKey::new(seeds.seed())), frame.now());
            }
            SeekAction::Start(_) => {}
            SeekAction::Cancel(pace) => {
                let left_with_server = matches.slow_seek.take_if(|_| pace == Pace::Slow);
                left_with_server.into_iter().for_each(|seek| seeks.start(seek, frame.now()));
                seeks.cancel(pace);
            }
        }
    }
}

fn repeat(
    mut requests: Requests<SendSeek>,
    mut seeks: ResMut<Seeks>,
    mut matches: ResMut<Matches>,
    mut toasts: ResMut<Toasts>,
    refresh: Res<Refresh>,
    Pacing { mut frame, presence, .. }: Pacing,
    mut change: PlayerChange,
) {
    if change.has_happened() || change.identity.is_leaving() {
        *seeks = default();
    }
    let unsent = seeks.unsent();
    if matches.unsent_seeks != unsent {
        matches.unsent_seeks = unsent;
    }
    if refresh.hold_on(Pace::Live).is_some() {
        seeks.hold_until(frame.now());
    }
    toasts.extend(seeks.give_up(frame.now()).then(|| msg!("seek-gave-up")));
    let due = seeks.take_due(presence.is_seen(), |time| frame.has_reached(time));
    due.into_iter().for_each(|seek| requests.ask(seek));
}

fn take_answers(
    mut requests: Requests<SendSeek>,
    mut seeks: ResMut<Seeks>,
    mut matches: ResMut<Matches>,
    Usher { mut lobby, screens, mut toasts, mut refresh }: Usher,
    mut alerts: MessageWriter<Alert>,
    frame: Res<Frame>,
    mut last_waiting: Local<Option<Seek>>,
) {
    for (sent, answer) in requests.answers() {
        let (seek, is_live) = (sent.seek, sent.seek.pace == Pace::Live);
        // Only the list says whether a seek is held back.
        if answer == Ok(SeekState::Waiting) && last_waiting.replace(seek) != Some(seek) {
            refresh.ask_soon();
        }
        if !seeks.settle(&sent, &answer, frame.now()) {
            continue;
        }
        refresh.ask_soon();
        matches.slow_seek.take_if(|it| *it == seek);
        match answer {
            Ok(SeekState::Waiting) => matches.slow_seek = Some(seek),
            Ok(SeekState::Paired { code }) => {
                if is_live {
                    lobby.open_at_once(code);
                } else if screens.top_of_mode() == Some(StonesScreen::Online) {
                    lobby.open(code, &screens);
                } else {
                    // The list brings the news.
                    continue;
                }
                toasts.push(msg!("seek-paired", live = is_live));
                alerts.write(Alert::Call);
            }
            Ok(SeekState::Cancelled) if is_live && !sent.cancels => toasts.push(msg!("seek-ended")),
            Ok(_) => {}
            Err(why) => toasts.push(why.explain()),
        }
    }
}
