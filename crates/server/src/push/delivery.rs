//! Encrypts notices and posts them. A notice is not stored, so a restart or a full queue loses it.

use std::{error::Error, sync::Arc, time::Duration};

use axum::http::{HeaderValue, Request, StatusCode, header};
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::{sync::mpsc::Receiver, task::spawn_blocking, time::sleep};
use ureq::{Agent, tls::TlsConfig};
use web_push_native::WebPushBuilder;

use super::{
    subscriptions::{self, Recipient},
    vapid::Vapid,
};
use crate::{app::App, error::Result, match_state::Notice, matches, players};

const PAYLOAD_VERSION: u32 = 1;
const AT_ONCE: usize = 16;
/// A post can't be called back, so this must fit in the time that stopping may take.
const TIMEOUT: Duration = Duration::from_secs(7);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How long a service keeps a message for a browser that is off: a slow turn.
const KEPT_FOR: Duration = Duration::from_secs(3 * 24 * 60 * 60);

type Failure = Box<dyn Error + Send + Sync>;

pub async fn deliver(app: Arc<App>, mut notices: Receiver<Notice>) {
    #[allow(
        deprecated,
        reason = "the other provider needs CMake, and the database's TLS uses this"
    )]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let agent = Agent::config_builder()
        .http_status_as_error(false)
        // A redirect could lead anywhere.
        .max_redirects(0)
        .proxy(None)
        .timeout_global(Some(TIMEOUT))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
        .build()
        .new_agent();
    let (app, agent) = (&app, &agent);
    let deliver_one = |notice| async move {
        if let Err(error) = tell(app, agent, notice).await {
            tracing::warn!(%error, "can't prepare a push message");
        }
    };
    stream::poll_fn(|context| notices.poll_recv(context))
        .for_each_concurrent(AT_ONCE, deliver_one)
        .await;
}

async fn tell(app: &App, agent: &Agent, notice: Notice) -> Result<()> {
    let Notice { player, event, code, opponent } = notice;
    let subscriptions = subscriptions::of(app, player).await?;
    if subscriptions.is_empty() || app.limiters.pushes.count(player).is_err() {
        return Ok(());
    }
    let vapid = Arc::new(Vapid::load(app).await?);
    let records = matches::load_all(app.db.readers(), player).await?;
    let waiting = records
        .iter()
        .filter(|it| it.colour_of(player).is_some_and(|own| it.waits_for(own)))
        .count();
    for subscription in subscriptions {
        // The operator may have withdrawn its service since.
        let Ok(recipient) = Recipient::check(app, &subscription) else { continue };
        let payload = json!({
            "version": PAYLOAD_VERSION, "event": event, "code": code, "opponent": opponent,
            "waiting": waiting, "language": subscription.language,
        });
        // A later message of the same topic replaces one that the service still holds.
        let topic = players::hash(&format!("{code}{}", subscription.keys.auth))[..32].to_owned();
        let message = Message { recipient, payload: payload.to_string(), topic, at: app.now() };
        match send(agent, &vapid, Arc::new(message)).await {
            Ok(status) if status.is_success() => app.metrics.pushes.add(1),
            Ok(StatusCode::NOT_FOUND | StatusCode::GONE) => {
                subscriptions::unsubscribe(app, player, subscription.endpoint).await?;
            }
            outcome => {
                app.metrics.failed_pushes.add(1);
                tracing::debug!(status = ?outcome.ok(), "a push message was not taken");
            }
        }
    }
    Ok(())
}

struct Message {
    recipient: Recipient,
    payload: String,
    topic: String,
    at: i64,
}

impl Message {
    fn request(&self, vapid: &Vapid) -> Result<Request<Vec<u8>>, Failure> {
        let Recipient { endpoint, key, auth } = &self.recipient;
        let builder = WebPushBuilder::new(endpoint.uri.clone(), *key, *auth);
        let mut request = builder.with_valid_duration(KEPT_FOR).build(self.payload.clone())?;
        let authorization = vapid.authorization(&endpoint.origin, self.at);
        let headers = request.headers_mut();
        headers.insert(header::AUTHORIZATION, HeaderValue::try_from(authorization)?);
        headers.insert("topic", HeaderValue::try_from(&self.topic)?);
        Ok(request)
    }
}

/// Tries once more if the service is out of reach, or has a fault of its own.
async fn send(
    agent: &Agent,
    vapid: &Arc<Vapid>,
    message: Arc<Message>,
) -> Result<StatusCode, Failure> {
    let post = || {
        let (agent, vapid, message) = (agent.clone(), Arc::clone(vapid), Arc::clone(&message));
        spawn_blocking(move || Ok::<_, Failure>(agent.run(message.request(&vapid)?)?.status()))
    };
    match post().await? {
        Ok(status) if !status.is_server_error() => Ok(status),
        _ => {
            sleep(RETRY_AFTER).await;
            post().await?
        }
    }
}
