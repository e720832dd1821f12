//! Posts notices to push services. A notice is not stored, so a restart or a full queue loses it.

use std::{
    collections::HashMap,
    fmt::Display,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, SystemTime},
};

use axum::http::StatusCode;
use futures_util::{StreamExt, future::join_all, stream};
use tokio::{
    sync::{Semaphore, mpsc::Receiver},
    task::spawn_blocking,
    time::{Instant, sleep_until},
};
use ureq::{Agent, tls::TlsConfig};

use super::{
    message::{Failure, Message},
    retry::{self, Answer},
    subscriptions::{self, Recipient},
    vapid::Vapid,
};
use crate::{
    app::App,
    error::Result,
    match_state::{Match, Notice},
    matches,
};

const WORKING_AT_ONCE: usize = 16;
/// Messages that a service has put off. They hold up no others.
const MAX_PUT_OFF: usize = 2_048;
/// A post can't be called back, so this must fit in the time that stopping may take.
const TIMEOUT: Duration = Duration::from_secs(7);

pub async fn deliver(app: Arc<App>, mut notices: Receiver<Notice>) {
    let courier = Courier {
        app,
        agent: agent(),
        working: Semaphore::new(WORKING_AT_ONCE),
        put_off: Semaphore::new(MAX_PUT_OFF),
        pauses: Mutex::default(),
    };
    stream::poll_fn(|context| notices.poll_recv(context))
        .for_each_concurrent(MAX_PUT_OFF + WORKING_AT_ONCE, |notice| courier.tell(notice))
        .await;
}

fn agent() -> Agent {
    #[allow(
        deprecated,
        reason = "the other provider needs CMake, and the database's TLS uses this"
    )]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .http_status_as_error(false)
        // A redirect could lead anywhere.
        .max_redirects(0)
        .proxy(None)
        .timeout_global(Some(TIMEOUT))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
        .build()
        .new_agent()
}

struct Courier {
    app: Arc<App>,
    agent: Agent,
    working: Semaphore,
    put_off: Semaphore,
    /// Until when nothing is posted to an endpoint.
    pauses: Mutex<HashMap<String, Instant>>,
}

/// What the database says of a notice's player.
struct Facts {
    /// For each of their browsers, by endpoint.
    messages: HashMap<String, Message>,
    stage: Option<Stage>,
}

/// How far the notice's match has come.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    moves: usize,
    waits_for_player: bool,
    has_ended: bool,
}

impl Courier {
    async fn tell(&self, notice: Notice) {
        let Some(Facts { messages, stage }) = self.look_up(&notice).await else { return };
        if !messages.is_empty() && self.app.limiters.pushes.count(notice.player).is_ok() {
            let send = |(endpoint, message)| self.send(&notice, stage, endpoint, message);
            join_all(messages.into_iter().map(send)).await;
        }
    }

    async fn look_up(&self, notice: &Notice) -> Option<Facts> {
        let _turn = self.working.acquire().await;
        let facts = facts(&self.app, notice).await;
        if let Err(error) = &facts {
            self.app.metrics.failed_pushes.add(1);
            tracing::warn!(%error, "can't prepare a push message");
        }
        facts.ok()
    }

    async fn send(
        &self,
        notice: &Notice,
        stage: Option<Stage>,
        endpoint: String,
        mut message: Message,
    ) {
        for tries in 1.. {
            while let Some(until) = self.paused_until(&endpoint) {
                let Ok(_place) = self.put_off.try_acquire() else {
                    return self.give_up("too many are waiting");
                };
                sleep_until(until).await;
                // Meanwhile the player may have moved or unsubscribed, or newer news gone out.
                let facts = self.look_up(notice).await.filter(|facts| facts.stage == stage);
                match facts.and_then(|mut facts| facts.messages.remove(&endpoint)) {
                    Some(fresh) => message = fresh,
                    None => return,
                }
            }
            let answer = self.post(message.clone()).await.ok();
            match (answer.map(|answer| answer.status), retry::wait_after(answer, tries)) {
                (_, Some(wait)) if self.pause(&endpoint, wait) => {}
                (Some(status), _) if status.is_success() => return self.app.metrics.pushes.add(1),
                (Some(StatusCode::NOT_FOUND | StatusCode::GONE), _) => {
                    let forget = subscriptions::unsubscribe(&self.app, notice.player, endpoint);
                    return forget.await.unwrap_or_else(|error| self.give_up(error));
                }
                (Some(status), _) => return self.give_up(status),
                // The error may quote the endpoint, which is the player's.
                (None, _) => return self.give_up("there was no answer"),
            }
        }
    }

    async fn post(&self, message: Message) -> Result<Answer, Failure> {
        let _turn = self.working.acquire().await;
        let (agent, vapid, now) =
            (self.agent.clone(), Vapid::load(&self.app).await?, self.app.now());
        let post = move || {
            let response = agent.run(message.into_request(&vapid, now)?)?;
            Ok(Answer::read(response.status(), response.headers(), SystemTime::now()))
        };
        spawn_blocking(post).await?
    }

    /// Returns false if too many are paused already.
    fn pause(&self, endpoint: &str, wait: Duration) -> bool {
        let mut pauses = self.pauses.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        pauses.retain(|_, until| *until > now);
        let has_room = pauses.len() < MAX_PUT_OFF || pauses.contains_key(endpoint);
        if has_room {
            pauses.insert(endpoint.to_owned(), now + wait);
        }
        has_room
    }

    fn paused_until(&self, endpoint: &str) -> Option<Instant> {
        let pauses = self.pauses.lock().unwrap_or_else(PoisonError::into_inner);
        pauses.get(endpoint).copied().filter(|&until| until > Instant::now())
    }

    fn give_up(&self, why: impl Display) {
        self.app.metrics.failed_pushes.add(1);
        tracing::debug!(%why, "a push message was not delivered");
    }
}

async fn facts(app: &App, notice: &Notice) -> Result<Facts> {
    let subscriptions = subscriptions::of(app, notice.player).await?;
    if subscriptions.is_empty() {
        return Ok(Facts { messages: HashMap::new(), stage: None });
    }
    let records = matches::load_all(app.db.readers(), notice.player).await?;
    let waits =
        |record: &Match| record.colour_of(notice.player).is_some_and(|own| record.waits_for(own));
    let waiting = records.iter().filter(|record| waits(record)).count();
    let stage = records.iter().find(|record| record.code == notice.code).map(|record| Stage {
        moves: record.move_count(),
        waits_for_player: waits(record),
        has_ended: record.ending.is_some(),
    });
    let messages = subscriptions.into_iter().filter_map(|subscription| {
        // The operator may have withdrawn its service since.
        let recipient = Recipient::check(app, &subscription).ok()?;
        let message = Message::new(notice, waiting, &subscription, recipient);
        Some((subscription.endpoint, message))
    });
    Ok(Facts { messages: messages.collect(), stage })
}
