use std::sync::Arc;

use http::Method;
use serde::{Serialize, de::DeserializeOwned};
use tile_protocol::{
    Invitation, Ladder, Leaderboard, MatchCode, MatchList, MatchSummary, NewMatch, Overview,
    Period, PlayedGame, Player, PushKey, PushSubscription, Ranked, Redemption, RequestKey, Seek,
    SeekState, Standings, Token, Transfer, TransferCode,
};
use tile_rules::Design;

use crate::{Call, MatchLink, ServerAddress, Wake, address::ABILITIES, transport::Request};

/// The way to one server. It is cheap to clone, and uses the network only when asked to.
#[derive(Clone)]
pub struct Client {
    address: ServerAddress,
    wake: Wake,
}

impl Client {
    /// `wake` is called, from any thread, whenever a call is answered or a link changes.
    pub fn new(address: ServerAddress, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { address, wake: Arc::new(wake) }
    }

    pub fn address(&self) -> &ServerAddress {
        &self.address
    }

    /// Makes a new player. Keep the token: there is no other way back in.
    pub fn register(&self) -> Call<Player> {
        self.call(Method::POST, "/players", None, None)
    }

    /// Deletes the player with their scores, and resigns their open matches.
    pub fn delete_player(&self, token: &Token) -> Call<()> {
        self.call(Method::DELETE, "/players/me", Some(token), None)
    }

    /// Safe to repeat: a game counts once, and always gets the same answer.
    pub fn post_score(&self, token: &Token, game: &PlayedGame) -> Call<Ranked> {
        self.call(Method::POST, "/scores", Some(token), Some(json(game)))
    }

    /// The best `limit` players, and with a token that player's own rank and neighbours.
    pub fn leaderboard(
        &self,
        token: Option<&Token>,
        design: Design,
        period: Period,
        limit: u32,
    ) -> Call<Leaderboard> {
        self.call(Method::GET, &board_route(design, period, None, limit), token, None)
    }

    /// [`Self::leaderboard`] for the daily deal of one date, `day` days after 1 January 1970.
    pub fn daily_leaderboard(
        &self,
        token: Option<&Token>,
        design: Design,
        day: u32,
        limit: u32,
    ) -> Call<Leaderboard> {
        self.call(Method::GET, &board_route(design, Period::Daily, Some(day), limit), token, None)
    }

    /// [`Self::leaderboard`] with the player's percentile. `day` goes only with [`Period::Daily`].
    pub fn standings(
        &self,
        token: Option<&Token>,
        design: Design,
        period: Period,
        day: Option<u32>,
        limit: u32,
    ) -> Call<Standings> {
        self.call(Method::GET, &board_route(design, period, day, limit), token, None)
    }

    /// The `limit` highest ratings, and with a token that player's rating, rank and neighbours.
    pub fn ladder(&self, token: Option<&Token>, limit: u32) -> Call<Ladder> {
        self.call(Method::GET, &format!("/ladder?limit={limit}"), token, None)
    }

    pub fn create_match(&self, token: &Token, new: &NewMatch) -> Call<MatchSummary> {
        self.call(Method::POST, "/matches", Some(token), Some(json(new)))
    }

    /// [`Self::create_match`], but safe to repeat, and with a clock if one is asked for.
    pub fn invite(&self, token: &Token, invitation: &Invitation) -> Call<MatchSummary> {
        self.call(Method::POST, "/matches", Some(token), Some(json(invitation)))
    }

    /// Asks for an opponent, or with the same key again, what has become of that.
    ///
    /// Repeat a live seek every [`Seek::REPEAT_MILLIS`] while it waits, or it lapses. A slow one
    /// waits for days, and shows in the [`Self::overview`].
    pub fn seek(&self, token: &Token, seek: Seek) -> Call<SeekState> {
        self.call(Method::POST, "/seeks", Some(token), Some(json(&seek)))
    }

    /// Safe to repeat. The answer is `Paired` if it came too late.
    pub fn cancel_seek(&self, token: &Token, seek: Seek) -> Call<SeekState> {
        self.call(Method::POST, "/seeks/cancel", Some(token), Some(json(&seek)))
    }

    /// Takes the free seat. A player who has a seat already just gets the summary.
    pub fn join_match(&self, token: &Token, code: MatchCode) -> Call<MatchSummary> {
        self.call(Method::POST, &format!("/matches/{code}/join?{ABILITIES}"), Some(token), None)
    }

    pub fn matches(&self, token: &Token) -> Call<MatchList> {
        self.call(Method::GET, "/matches", Some(token), None)
    }

    /// [`Self::matches`] with clocks, ratings and rematch offers, and the waiting seeks.
    pub fn overview(&self, token: &Token) -> Call<Overview> {
        self.call(Method::GET, "/matches", Some(token), None)
    }

    /// Makes the code with which one other device becomes this player too. It replaces any earlier.
    pub fn start_transfer(&self, token: &Token) -> Call<Transfer> {
        self.call(Method::POST, "/transfers", Some(token), None)
    }

    /// Uses the code up. Safe to repeat with the same key.
    pub fn redeem_transfer(&self, code: TransferCode, key: RequestKey) -> Call<Player> {
        self.call(Method::POST, "/transfers/redeem", None, Some(json(&Redemption::new(code, key))))
    }

    /// Refused as not found if the server sends no push messages.
    pub fn push_key(&self) -> Call<PushKey> {
        self.call(Method::GET, "/push", None, None)
    }

    /// Safe to repeat, and so to change the language. A subscription belongs to one player.
    pub fn subscribe(&self, token: &Token, subscription: &PushSubscription) -> Call<()> {
        self.call(Method::POST, "/push/subscribe", Some(token), Some(json(subscription)))
    }

    /// Safe to repeat.
    pub fn unsubscribe(&self, token: &Token, endpoint: &str) -> Call<()> {
        let body = serde_json::json!({"endpoint": endpoint}).to_string();
        self.call(Method::POST, "/push/unsubscribe", Some(token), Some(body))
    }

    /// Opens a match in which the player has a seat.
    pub fn open_match(&self, token: &Token, code: MatchCode) -> MatchLink {
        MatchLink::open(self.address.clone(), token.clone(), code, Arc::clone(&self.wake))
    }

    fn call<T: DeserializeOwned + Send + 'static>(
        &self,
        method: Method,
        route: &str,
        token: Option<&Token>,
        body: Option<String>,
    ) -> Call<T> {
        let mut headers = Vec::new();
        if let Some(token) = token {
            // A damaged token must reach the server and be called unknown, not fail here for ever.
            let secret = token.secret().replace(|c: char| !c.is_ascii_graphic(), "?");
            headers.push(("authorization", format!("Bearer {secret}")));
        }
        if body.is_some() {
            headers.push(("content-type", "application/json".to_owned()));
        }
        let request = Request { method, url: self.address.api_url(route), headers, body };
        Call::start(request, Arc::clone(&self.wake))
    }
}

fn board_route(design: Design, period: Period, day: Option<u32>, limit: u32) -> String {
    let period = json(&period).replace('"', "");
    let day = day.map(|day| format!("&day={day}")).unwrap_or_default();
    format!("/leaderboards/{design}?period={period}{day}&limit={limit}")
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the protocol's types all have a JSON form")
}
