//! Finding an opponent. A live seek is repeated while the game is open; a slow one is left with
//! the server.

use tile_client::{
    protocol::{Pace, RequestKey, Seek, SeekState},
    requests::SendSeek,
};

use super::{Matches, lobby::Usher};
use crate::{
    base::retry::Pacing,
    features::online::{Identity, PlayerChange, Requests, carry},
    modes::{prelude::*, stones::StonesScreen},
};

pub(super) fn plugin(app: &mut App) {
    let presses = (press_buttons, take_answers).chain().in_set(GameSystems::Features);
    app.add_plugins(carry::<SendSeek>).init_resource::<Seeks>();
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
    mut toasts: ResMut<Toasts>,
    Pacing { mut frame, presence, .. }: Pacing,
    mut change: PlayerChange,
) {
    if change.has_happened() || change.identity.is_leaving() {
        *seeks = default();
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
    frame: Res<Frame>,
) {
    for (sent, answer) in requests.answers().filter(|it| seeks.settle(&it.0, &it.1, frame.now())) {
        let (seek, is_live) = (sent.seek, sent.seek.pace == Pace::Live);
        refresh.ask_soon();
        match answer {
            Ok(SeekState::Waiting) => matches.slow_seek = Some(seek),
            Ok(SeekState::Paired { code }) => {
                if is_live {
                    lobby.open_at_once(code);
                } else if screens.top_of_mode() == Some(StonesScreen::Online) {
                    lobby.open(code, &screens);
                }
                toasts.push(msg!("seek-paired", live = is_live));
            }
            Ok(_) => {}
            Err(why) => toasts.push(why.explain()),
        }
    }
}
