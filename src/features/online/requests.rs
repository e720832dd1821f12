//! Typed requests to the server, and their answers. Each gets one try, and one answer.

use std::mem::{replace, take};

use tile_client::{
    Call, CallError,
    protocol::{Denial, Player, Reason, Token},
    requests::{Needs, Register, ServerRequest},
};

use super::{Identity, Players};
use crate::{
    base::prelude::*,
    features::screens::{Screen, Screens},
};

/// What any system of `Update` asks goes out in that frame. An answer brings a frame of its own.
pub(crate) fn carry<R: ServerRequest>(app: &mut App) {
    app.add_message::<Asked<R>>().add_message::<Answered<R>>();
    app.add_systems(PostUpdate, advance_all::<R>);
}

/// Asks anew each time that this screen comes up, and puts the answer in [`Fetched`].
pub(crate) fn fetch_on<R: ServerRequest + Clone>(app: &mut App, screen: Screen, request: R) {
    let fetch =
        move |mut requests: Requests<R>, mut shown: ResMut<Fetched<R>>, screens: Res<Screens>| {
            requests.answers().for_each(|(_, answer)| shown.0 = Some(answer));
            if screens.is_changed() && screens.top().as_ref() == Some(&screen) {
                shown.0 = None;
                requests.ask(request.clone());
            }
        };
    app.add_plugins(carry::<R>).insert_resource(Fetched::<R>(None));
    app.add_systems(Update, fetch.in_set(GameSystems::Network));
}

/// `None` until the server has answered.
#[derive(Resource)]
pub(crate) struct Fetched<R: ServerRequest>(pub Option<Answer<R::Answer>>);

pub(crate) type Answer<T> = Result<T, CallError>;

#[derive(Message)]
struct Asked<R: ServerRequest>(R);

#[derive(Message)]
struct Answered<R: ServerRequest>(R, Answer<R::Answer>);

/// Whether the server knew the player, when a request last showed it.
#[derive(Message)]
pub(super) struct Recognised(pub bool);

/// A feature's end of one kind of request.
#[derive(SystemParam)]
pub(crate) struct Requests<'w, R: ServerRequest> {
    asked: MessageWriter<'w, Asked<R>>,
    answered: ResMut<'w, Messages<Answered<R>>>,
}

impl<R: ServerRequest> Requests<'_, R> {
    pub fn ask(&mut self, request: R) {
        self.asked.write(Asked(request));
    }

    /// Each with its request. They are handed over, so only one system reads a kind.
    pub fn answers(&mut self) -> impl Iterator<Item = (R, Answer<R::Answer>)> {
        self.answered.drain().map(|Answered(request, answer)| (request, answer))
    }
}

/// One serves all the requests that wait for a player.
#[derive(Resource, Default)]
pub(super) struct Registration {
    pub call: Option<Call<Player>>,
    /// For the frame in which it came.
    pub failure: Option<CallError>,
}

struct Pending<R: ServerRequest> {
    request: R,
    /// With the token that it was sent with.
    sent: Option<(Call<R::Answer>, Option<Token>)>,
    is_anonymous: bool,
    has_saved_again: bool,
}

#[derive(SystemParam)]
struct Carrier<'w> {
    identity: Identity<'w>,
    registration: ResMut<'w, Registration>,
    recognised: MessageWriter<'w, Recognised>,
    storage: Res<'w, Storage>,
    locale: Res<'w, Locale>,
}

fn advance_all<R: ServerRequest>(
    mut asked: ResMut<Messages<Asked<R>>>,
    mut answered: MessageWriter<Answered<R>>,
    mut waiting: Local<Vec<Pending<R>>>,
    mut carrier: Carrier,
    mut frame: ResMut<Frame>,
) {
    let new = |Asked(request)| Pending {
        request,
        sent: None,
        is_anonymous: false,
        has_saved_again: false,
    };
    for mut pending in take(&mut *waiting).into_iter().chain(asked.drain().map(new)) {
        let Some(answer) = carrier.advance(&mut pending) else {
            waiting.push(pending);
            continue;
        };
        answered.write(Answered(pending.request, answer));
        frame.keep_drawing();
    }
}

impl Carrier<'_> {
    fn advance<R: ServerRequest>(&mut self, pending: &mut Pending<R>) -> Option<Answer<R::Answer>> {
        let called_off = || Some(Err(CallError::TryLater(String::new())));
        let may_register = R::NEEDS >= Needs::AnyPlayer;
        // One that outlived its player would register another.
        if may_register && self.identity.is_leaving() {
            return called_off();
        }
        let token = self.identity.player().map(|it| &it.token).filter(|_| !pending.is_anonymous);
        if let Some((call, sent_with)) = &pending.sent {
            let answer = call.take()?;
            let is_unknown = matches!(answer, Err(CallError::UnknownToken));
            match R::NEEDS {
                Needs::PlayerIfAny if is_unknown && !replace(&mut pending.is_anonymous, true) => {
                    pending.sent = None;
                    return self.advance(pending);
                }
                Needs::Nobody | Needs::PlayerIfAny => {}
                // It is the answer to someone who no longer plays here.
                _ if sent_with.as_ref() != token => return called_off(),
                _ if is_unknown || answer.is_ok() => {
                    _ = self.recognised.write(Recognised(!is_unknown))
                }
                _ => {}
            }
            return Some(answer);
        }
        if R::NEEDS == Needs::StoredPlayer
            && token.is_some()
            && !self.storage.has_stored::<Players>()?
        {
            if replace(&mut pending.has_saved_again, true) {
                let why = self.locale.say(&msg!("player-not-stored"));
                return Some(Err(CallError::Refused(Denial::new(Reason::Illegal, why))));
            }
            // There may be room by now.
            self.storage.save(self.identity.players.clone());
            return self.advance(pending);
        }
        let server = &self.identity.server;
        if token.is_some() || R::NEEDS < Needs::ThisPlayer {
            pending.sent = Some((server.send(&pending.request, token), token.cloned()));
        } else if !may_register {
            return Some(Err(CallError::UnknownToken));
        } else if let Some(failure) = &self.registration.failure {
            return Some(Err(failure.clone()));
        } else {
            self.registration.call.get_or_insert_with(|| server.send(&Register, None));
        }
        None
    }
}
