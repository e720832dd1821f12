//! Web Push: what a browser needs in order to subscribe, and what it hands back.

use serde::{Deserialize, Serialize};

/// The server's public key, for the browser's `applicationServerKey`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PushKey {
    /// In base64url, without padding.
    pub key: String,
}

impl PushKey {
    pub fn new(key: String) -> Self {
        Self { key }
    }
}

/// The JSON of a browser's `PushSubscription` reads as this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: SubscriptionKeys,
    /// A tag such as `pt-BR`. It comes back in each message, for the worker to word it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// Both are in base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

impl PushSubscription {
    pub fn new(endpoint: String, p256dh: String, auth: String) -> Self {
        Self { endpoint, keys: SubscriptionKeys { p256dh, auth }, language: None }
    }
}
