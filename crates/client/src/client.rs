use std::sync::Arc;

use serde::Serialize;
use tile_protocol::{MatchCode, Token};

use crate::{
    Call, MatchLink, ServerAddress, Wake,
    requests::{Needs, Route, ServerRequest},
    transport::Request,
};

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

    /// Opens a match in which the player has a seat.
    pub fn open_match(&self, token: &Token, code: MatchCode) -> MatchLink {
        MatchLink::open(self.address.clone(), token.clone(), code, true, Arc::clone(&self.wake))
    }

    /// The same, for a match that the player is not looking at. See [`MatchLink::set_watched`].
    pub fn follow_match(&self, token: &Token, code: MatchCode) -> MatchLink {
        MatchLink::open(self.address.clone(), token.clone(), code, false, Arc::clone(&self.wake))
    }

    /// Makes one try. `token` is that of the device's player, and goes only where it is needed.
    pub fn send<R: ServerRequest>(&self, request: &R, token: Option<&Token>) -> Call<R::Answer> {
        let Route { method, path, body, token: own } = request.route();
        let mut headers = Vec::new();
        if let Some(token) = own.as_ref().or(token.filter(|_| R::NEEDS != Needs::Nobody)) {
            // A damaged token must reach the server and be called unknown, not fail here for ever.
            let secret = token.secret().replace(|c: char| !c.is_ascii_graphic(), "?");
            headers.push(("authorization", format!("Bearer {secret}")));
        }
        if body.is_some() {
            headers.push(("content-type", "application/json".to_owned()));
        }
        let request = Request { method, url: self.address.api_url(&path), headers, body };
        Call::start(request, Arc::clone(&self.wake))
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the protocol's types all have a JSON form")
}
