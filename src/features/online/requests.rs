//! Requests to the server. One that needs a player registers one first.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_client::{
    Call, CallError, Client,
    protocol::{Player, Reason, Refusal, Token},
};
use tile_model::Stored;

use super::Server;
use crate::base::{
    frame::Frame,
    schedule::GameSystems,
    storage::Storage,
    text::{Locale, msg},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ServerRequests>()
        .add_systems(Update, run_requests.in_set(GameSystems::Network));
}

/// Who the player is on each server, so that no server ever sees another's token.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Players(BTreeMap<String, Player>);

impl Stored for Players {
    const FILE: &'static str = "players.ron";
    const VERSION: u32 = 1;
}

impl Players {
    pub fn on(&self, server: &Client) -> Option<&Player> {
        self.0.get(&server.address().to_string())
    }

    /// Returns whether `other` has another player on a server that this has one on.
    pub fn add_missing(&mut self, other: &Self) -> bool {
        let differ = other.0.iter().filter(|&(server, theirs)| {
            self.0.entry(server.clone()).or_insert_with(|| theirs.clone()).token != theirs.token
        });
        differ.count() > 0
    }

    pub fn replace(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub(super) fn set(&mut self, server: &Client, player: Player) {
        self.0.insert(server.address().to_string(), player);
    }

    pub(super) fn forget(&mut self, server: &Client) {
        self.0.remove(&server.address().to_string());
    }
}

/// Shared, because the leaderboard's back end sends requests from outside any system.
#[derive(Resource, Clone, Default)]
pub(super) struct ServerRequests(Arc<Mutex<Vec<Box<dyn PendingRequest>>>>);

pub(super) type Answer<T> = Result<T, CallError>;

impl ServerRequests {
    /// `call` returns `None` if it needs a token and got none. `then` always runs, once.
    pub fn send<T: Send + 'static>(
        &self,
        call: impl Fn(&Client, Option<&Token>) -> Option<Call<T>> + Send + 'static,
        then: impl FnOnce(Answer<T>, &mut World) + Send + 'static,
    ) {
        self.put_back(vec![Box::new(Request::new(call, then))]);
    }

    /// For a request that is about this very player, and must never register another.
    pub fn send_as<T: Send + 'static>(
        &self,
        player: &Player,
        call: impl Fn(&Client, &Token) -> Call<T> + Send + 'static,
        then: impl FnOnce(Answer<T>, &mut World) + Send + 'static,
    ) {
        let token = player.token.clone();
        self.send(move |client, _| Some(call(client, &token)), then);
    }

    /// Ends every request as if the server were out of reach.
    pub fn abandon(&self, world: &mut World) {
        self.take().iter_mut().for_each(|it| it.fail(CallError::TryLater(String::new()), world));
    }

    /// For a request that takes a seat, which would be lost with a token that is only in memory.
    pub fn send_once_token_is_stored<T: Send + 'static>(
        &self,
        call: impl Fn(&Client, Option<&Token>) -> Option<Call<T>> + Send + 'static,
        then: impl FnOnce(Answer<T>, &mut World) + Send + 'static,
    ) {
        self.put_back(vec![Box::new(Request {
            needs_stored_token: true,
            ..Request::new(call, then)
        })]);
    }

    fn take(&self) -> Vec<Box<dyn PendingRequest>> {
        self.0.lock().map(|mut requests| std::mem::take(&mut *requests)).unwrap_or_default()
    }

    fn put_back(&self, more: Vec<Box<dyn PendingRequest>>) {
        if let Ok(mut requests) = self.0.lock() {
            requests.extend(more);
        }
    }
}

#[derive(PartialEq)]
enum Progress {
    Waiting,
    NeedsPlayer,
    Done,
}

trait PendingRequest: Send {
    fn advance(&mut self, client: &Client, world: &mut World) -> Progress;
    fn fail(&mut self, error: CallError, world: &mut World);
}

type MakeCall<T> = Box<dyn Fn(&Client, Option<&Token>) -> Option<Call<T>> + Send>;
type UseAnswer<T> = Box<dyn FnOnce(Answer<T>, &mut World) + Send>;

struct Request<T> {
    call: MakeCall<T>,
    then: Option<UseAnswer<T>>,
    /// With the token that it was sent with.
    sent: Option<(Call<T>, Option<Token>)>,
    retried: bool,
    needs_stored_token: bool,
    has_saved_again: bool,
}

impl<T> Request<T> {
    fn new(
        call: impl Fn(&Client, Option<&Token>) -> Option<Call<T>> + Send + 'static,
        then: impl FnOnce(Answer<T>, &mut World) + Send + 'static,
    ) -> Self {
        let (call, then) = (Box::new(call), Some(Box::new(then) as _));
        Self {
            call,
            then,
            sent: None,
            retried: false,
            needs_stored_token: false,
            has_saved_again: false,
        }
    }

    fn finish(&mut self, answer: Answer<T>, world: &mut World) {
        if let Some(then) = self.then.take() {
            then(answer, world);
            world.resource_mut::<Frame>().keep_drawing();
        }
    }
}

impl<T: Send> PendingRequest for Request<T> {
    fn advance(&mut self, client: &Client, world: &mut World) -> Progress {
        let token = world.resource::<Players>().on(client).map(|player| player.token.clone());
        if self.sent.is_none() && self.needs_stored_token && token.is_some() {
            match world.resource::<Storage>().has_stored::<Players>() {
                None => return Progress::Waiting,
                Some(true) => {}
                // There may be room by now.
                Some(false) if !std::mem::replace(&mut self.has_saved_again, true) => {
                    world.resource::<Storage>().save(world.resource::<Players>().clone());
                    return self.advance(client, world);
                }
                Some(false) => {
                    let why = world.resource::<Locale>().say(&msg!("player-not-stored"));
                    self.fail(CallError::Refused(Refusal::new(Reason::Illegal, why)), world);
                    return Progress::Done;
                }
            }
        }
        if self.sent.is_none() {
            self.sent = (self.call)(client, token.as_ref()).map(|call| (call, token.clone()));
        }
        let Some((call, sent_with)) = &self.sent else { return Progress::NeedsPlayer };
        match call.take() {
            None => Progress::Waiting,
            Some(Err(CallError::UnknownToken)) if !self.retried => {
                if *sent_with == token {
                    world.resource_mut::<Players>().forget(client);
                }
                (self.sent, self.retried) = (None, true);
                self.advance(client, world)
            }
            Some(answer) => {
                self.finish(answer, world);
                Progress::Done
            }
        }
    }

    fn fail(&mut self, error: CallError, world: &mut World) {
        self.finish(Err(error), world);
    }
}

pub(super) fn run_requests(world: &mut World, mut registering: Local<Option<Call<Player>>>) {
    let (client, requests) =
        (world.resource::<Server>().0.clone(), world.resource::<ServerRequests>().clone());
    let mut registered = registering.as_ref().and_then(Call::take);
    if registered.is_some() {
        *registering = None;
    }
    if let Some(Ok(player)) = registered.take_if(|answer| answer.is_ok()) {
        world.resource_mut::<Players>().set(&client, player);
        world.resource::<Storage>().save(world.resource::<Players>().clone());
    }
    let mut open = requests.take();
    open.retain_mut(|request| match (request.advance(&client, world), &registered) {
        (Progress::NeedsPlayer, Some(Err(error))) => {
            request.fail(error.clone(), world);
            false
        }
        (Progress::NeedsPlayer, _) => {
            registering.get_or_insert_with(|| client.register());
            true
        }
        (progress, _) => progress == Progress::Waiting,
    });
    requests.put_back(open);
}
