//! A notice as the request that one browser's push service takes (RFC 8030 and 8291).

use std::{error::Error, ops::Range, time::Duration};

use axum::http::{HeaderValue, Request, header};
use serde_json::json;
use tile_protocol::PushSubscription;
use web_push_native::WebPushBuilder;

use super::{subscriptions::Recipient, vapid::Vapid};
use crate::{
    match_state::{Event, Notice},
    players,
};

const PAYLOAD_VERSION: u32 = 1;
/// How long a service keeps a message for a browser that is off: a slow turn.
const KEPT_FOR: Duration = Duration::from_secs(3 * 24 * 60 * 60);
/// The stated size must exceed the one record, but the library states exactly its length. The
/// field is no input to the encryption, so it can be set afterwards.
const RECORD_SIZE: u32 = 4096;
const RECORD_SIZE_FIELD: Range<usize> = 16..20;

pub type Failure = Box<dyn Error + Send + Sync>;

#[derive(Clone)]
pub struct Message {
    recipient: Recipient,
    payload: String,
    /// A later message of the same topic replaces one that the service still holds.
    topic: String,
    urgency: &'static str,
}

impl Message {
    /// `waiting` is how many matches wait for the player.
    pub fn new(
        notice: &Notice,
        waiting: usize,
        subscription: &PushSubscription,
        recipient: Recipient,
    ) -> Self {
        let Notice { event, code, opponent, .. } = notice;
        let payload = json!({
            "version": PAYLOAD_VERSION, "event": event, "code": code, "opponent": opponent,
            "waiting": waiting, "language": subscription.language,
        });
        let topic = players::hash(&format!("{code}{}", subscription.keys.auth))[..32].to_owned();
        // Only `high` wakes a dozing phone, which is worth it if a clock may be running.
        let can_wait = matches!(event, Event::Ended | Event::RematchOffered);
        let urgency = if can_wait { "normal" } else { "high" };
        Self { recipient, payload: payload.to_string(), topic, urgency }
    }

    pub fn into_request(self, vapid: &Vapid, now: i64) -> Result<Request<Vec<u8>>, Failure> {
        let Recipient { endpoint, key, auth } = self.recipient;
        let builder = WebPushBuilder::new(endpoint.uri, key, auth);
        let mut request = builder.with_valid_duration(KEPT_FOR).build(self.payload)?;
        request.body_mut()[RECORD_SIZE_FIELD].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        let authorization = vapid.authorization(&endpoint.origin, now);
        let headers = request.headers_mut();
        headers.insert(header::AUTHORIZATION, HeaderValue::try_from(authorization)?);
        headers.insert("topic", HeaderValue::try_from(self.topic)?);
        headers.insert("urgency", HeaderValue::from_static(self.urgency));
        Ok(request)
    }
}
