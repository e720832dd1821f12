use std::sync::Arc;

use http::Method;
use serde::{Serialize, de::DeserializeOwned};
use tile_protocol::{
    Leaderboard, MatchCode, MatchList, MatchSummary, NewMatch, Period, PlayedGame, Player, Ranked,
    Token,
};
use tile_rules::Design;

use crate::{Call, MatchLink, ServerAddress, Wake, transport::Request};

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
        let period = json(&period).replace('"', "");
        let route = format!("/leaderboards/{design}?period={period}&limit={limit}");
        self.call(Method::GET, &route, token, None)
    }

    /// [`Self::leaderboard`] for the daily deal of one date, `day` days after 1 January 1970.
    pub fn daily_leaderboard(
        &self,
        token: Option<&Token>,
        design: Design,
        day: u32,
        limit: u32,
    ) -> Call<Leaderboard> {
        let route = format!("/leaderboards/{design}?period=daily&day={day}&limit={limit}");
        self.call(Method::GET, &route, token, None)
    }

    pub fn create_match(&self, token: &Token, new: &NewMatch) -> Call<MatchSummary> {
        self.call(Method::POST, "/matches", Some(token), Some(json(new)))
    }

    /// Takes the free seat. A player who has a seat already just gets the summary.
    pub fn join_match(&self, token: &Token, code: MatchCode) -> Call<MatchSummary> {
        self.call(Method::POST, &format!("/matches/{code}/join"), Some(token), None)
    }

    pub fn matches(&self, token: &Token) -> Call<MatchList> {
        self.call(Method::GET, "/matches", Some(token), None)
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

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the protocol's types all have a JSON form")
}
