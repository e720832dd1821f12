//! Requests to the server. One that needs a player registers one first.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_client::{
    Call, CallError, Client,
    protocol::{Player, Token},
};
use tile_model::Stored;

use super::Server;
use crate::base::{frame::Frame, schedule::GameSystems, storage};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Players>(app);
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

    pub(super) fn forget(&mut self, server: &Client) {
        self.0.remove(&server.address().to_string());
    }
}

/// Shared, because the leaderboard's back end sends requests from outside any system.
#[derive(Resource, Clone, Default)]
pub(super) struct ServerRequests(Arc<Mutex<Vec<Box<dyn PendingRequest>>>>);

type Answer<T> = Result<T, CallError>;

impl ServerRequests {
    /// `call` returns `None` if it needs a token and got none. `then` always runs, once.
    pub fn send<T: Send + 'static>(
        &self,
        call: impl Fn(&Client, Option<&Token>) -> Option<Call<T>> + Send + 'static,
        then: impl FnOnce(Answer<T>, &mut World) + Send + 'static,
    ) {
        let (call, then) = (Box::new(call), Some(Box::new(then) as _));
        self.put_back(vec![Box::new(Request { call, then, sent: None, retried: false })]);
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
}

impl<T> Request<T> {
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
        world.resource_mut::<Players>().0.insert(client.address().to_string(), player);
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
