//! All that a game can ask of a server, each with the type of its answer.

use http::Method;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tile_protocol::{
    Crowd, Invitation, Ladder, MatchCode, MatchSummary, Overview, Period, PlayedGame, Player,
    PushKey, PushSubscription, Ranked, Redemption, Seek, SeekState, Standings, Token, Transfer,
    TransferState,
};
use tile_rules::Design;

use crate::client::json;

/// What [`Client::send`](crate::Client::send) takes.
pub trait ServerRequest: Send + Sync + 'static {
    type Answer: DeserializeOwned + Send + Sync + 'static;
    const NEEDS: Needs;

    fn route(&self) -> Route;
}

/// What a request asks of the device's player, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    Nobody,
    /// It tells a player more, and can be made without one.
    PlayerIfAny,
    /// It is about the player that there is, so none is registered for it.
    ThisPlayer,
    /// One is registered first, if there is none.
    AnyPlayer,
    /// It also takes a seat, which would be lost with a token that is only in memory.
    StoredPlayer,
}

pub struct Route {
    pub(crate) method: Method,
    pub(crate) path: String,
    pub(crate) body: Option<String>,
    /// In place of the device's.
    pub(crate) token: Option<Token>,
}

fn route(method: Method, path: impl Into<String>) -> Route {
    Route { method, path: path.into(), body: None, token: None }
}

fn post(path: &str, body: &impl Serialize) -> Route {
    Route { body: Some(json(body)), ..route(Method::POST, path) }
}

/// Makes a new player. Keep the token: there is no other way back in.
pub struct Register;

/// Deletes the player with their scores, and resigns their open matches.
pub struct DeletePlayer;

/// The best `limit` players, and a player's own rank and neighbours.
pub struct GetStandings {
    pub design: Design,
    pub period: Period,
    /// Only with [`Period::Daily`]: the date, in days from 1 January 1970.
    pub day: Option<u32>,
    pub limit: u32,
}

/// So many of the highest ratings, and a player's own rating, rank and neighbours.
#[derive(Clone)]
pub struct GetLadder(pub u32);

/// Asks for an opponent, or with the same key again, what has become of that.
///
/// Repeat a live seek every [`Seek::REPEAT_MILLIS`] while it waits, or it lapses. A slow one waits
/// for days, and shows in the [`Overview`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SendSeek {
    pub seek: Seek,
    /// The answer is then `Paired` if it came too late.
    pub cancels: bool,
}

/// Takes the free seat. A player who has a seat already just gets the summary.
pub struct Join(pub MatchCode);

pub struct GetOverview;

/// How many are playing, and how many are looking for an opponent.
pub struct GetCrowd;

/// Makes the code with which one other device becomes this player too. It replaces any earlier.
#[derive(Clone)]
pub struct StartTransfer;

/// Whether the player's latest code can still be used.
pub struct GetTransfer;

/// Refused as not found if the server sends no push messages.
pub struct GetPushKey;

/// Ends the push messages to this endpoint.
pub struct Unsubscribe(pub String);

macro_rules! requests {
    ($($request:ty => $answer:ty, $needs:ident, |$it:pat_param| $route:expr;)+) => {$(
        impl ServerRequest for $request {
            type Answer = $answer;
            const NEEDS: Needs = Needs::$needs;

            fn route(&self) -> Route {
                let $it = self;
                $route
            }
        }
    )+};
}

// All but `Register` are safe to repeat: an invitation and a redemption, under the same key.
requests! {
    Register => Player, Nobody, |_| route(Method::POST, "/players");
    DeletePlayer => (), ThisPlayer, |_| route(Method::DELETE, "/players/me");
    PlayedGame => Ranked, AnyPlayer, |game| post("/scores", game);
    GetStandings => Standings, PlayerIfAny, |it| route(Method::GET, it.path());
    GetLadder => Ladder, PlayerIfAny, |it| route(Method::GET, format!("/ladder?limit={}", it.0));
    Invitation => MatchSummary, StoredPlayer, |invitation| post("/matches", invitation);
    Join => MatchSummary, StoredPlayer, |it| route(Method::POST, format!("/matches/{}/join", it.0));
    SendSeek => SeekState, StoredPlayer, |it| post(it.path(), &it.seek);
    GetOverview => Overview, ThisPlayer, |_| route(Method::GET, "/matches");
    GetCrowd => Crowd, Nobody, |_| route(Method::GET, "/crowd");
    StartTransfer => Transfer, ThisPlayer, |_| route(Method::POST, "/transfers");
    GetTransfer => TransferState, ThisPlayer, |_| route(Method::GET, "/transfers");
    Redemption => Player, Nobody, |redemption| post("/transfers/redeem", redemption);
    GetPushKey => PushKey, Nobody, |_| route(Method::GET, "/push");
    PushSubscription => (), ThisPlayer, |subscription| post("/push/subscribe", subscription);
    Unsubscribe => (), ThisPlayer, |it| {
        post("/push/unsubscribe", &serde_json::json!({"endpoint": it.0}))
    };
}

impl GetStandings {
    fn path(&self) -> String {
        let period = json(&self.period).replace('"', "");
        let day = self.day.map(|day| format!("&day={day}")).unwrap_or_default();
        format!("/leaderboards/{}?period={period}{day}&limit={}", self.design, self.limit)
    }
}

impl SendSeek {
    fn path(&self) -> &'static str {
        if self.cancels { "/seeks/cancel" } else { "/seeks" }
    }
}

/// A request as this very player, whoever the device is by the time that it is sent.
pub struct As<R>(pub Token, pub R);

impl<R: ServerRequest> ServerRequest for As<R> {
    type Answer = R::Answer;
    const NEEDS: Needs = Needs::Nobody;

    fn route(&self) -> Route {
        Route { token: Some(self.0.clone()), ..self.1.route() }
    }
}

/// A request, with what its asker will need when the answer comes.
pub struct Tagged<R, T>(pub R, pub T);

impl<R: ServerRequest, T: Send + Sync + 'static> ServerRequest for Tagged<R, T> {
    type Answer = R::Answer;
    const NEEDS: Needs = R::NEEDS;

    fn route(&self) -> Route {
        self.0.route()
    }
}
