//! The browsers that players have asked to be told on.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use tile_protocol::{PushSubscription, Reason};
use web_push_native::{Auth, p256::PublicKey};

use super::{endpoint::Endpoint, vapid};
use crate::{
    app::App,
    db::Tx,
    error::{Result, refuse},
    players::{self, PlayerId},
};

/// One more takes the place of the oldest.
const MAX_PER_PLAYER: i64 = 5;
const MAX_LANGUAGE_BYTES: usize = 35;

/// A subscription that has passed its checks.
#[derive(Clone)]
pub struct Recipient {
    pub endpoint: Endpoint,
    pub key: PublicKey,
    pub auth: Auth,
}

impl Recipient {
    pub fn check(app: &App, subscription: &PushSubscription) -> Result<Self> {
        let endpoint = Endpoint::parse(&subscription.endpoint, &app.config.push_origins)?;
        let wrong = |why: &str| refuse(Reason::Malformed, format!("The subscription's {why}."));
        let decode = |text: &str| {
            BASE64.decode(text.strip_suffix("==").or(text.strip_suffix('=')).unwrap_or(text)).ok()
        };
        let key = decode(&subscription.keys.p256dh)
            .and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok())
            .ok_or_else(|| wrong("p256dh is not a P-256 key in base64url"))?;
        let auth = decode(&subscription.keys.auth)
            .and_then(|bytes| <[u8; 16]>::try_from(bytes).ok())
            .ok_or_else(|| wrong("auth is not 16 bytes in base64url"))?;
        let is_tag = |tag: &String| {
            let is_plain = tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            is_plain && (1..=MAX_LANGUAGE_BYTES).contains(&tag.len())
        };
        if !subscription.language.as_ref().is_none_or(is_tag) {
            return Err(wrong("language is not a tag, such as pt-BR, of up to 35 characters"));
        }
        Ok(Self { endpoint, key, auth: auth.into() })
    }
}

pub async fn subscribe(app: &App, player: PlayerId, subscription: PushSubscription) -> Result<()> {
    vapid::contact(app)?;
    Recipient::check(app, &subscription)?;
    let now = app.now();
    app.db
        .write(move |tx| {
            Box::pin(async move {
                players::lock(tx, player).await?;
                sqlx::query(
                    "INSERT INTO subscriptions (endpoint, player, subscription, added_at)
                     VALUES ($1, $2, $3, $4) ON CONFLICT (endpoint)
                     DO UPDATE SET player = $2, subscription = $3, added_at = $4",
                )
                .bind(&subscription.endpoint)
                .bind(player)
                .bind(serde_json::to_string(&subscription)?)
                .bind(now)
                .execute(tx.connection())
                .await?;
                sqlx::query(
                    "DELETE FROM subscriptions WHERE player = $1 AND endpoint NOT IN (SELECT endpoint
                     FROM subscriptions WHERE player = $1 ORDER BY added_at DESC LIMIT $2)",
                )
                .bind(player)
                .bind(MAX_PER_PLAYER)
                .execute(tx.connection())
                .await?;
                Ok(())
            })
        })
        .await
}

pub async fn unsubscribe(app: &App, player: PlayerId, endpoint: String) -> Result<()> {
    // No endpoint has a control character, and PostgreSQL fails on a zero in any text.
    if endpoint.contains(char::is_control) {
        return Ok(());
    }
    let query = sqlx::query("DELETE FROM subscriptions WHERE player = $1 AND endpoint = $2");
    let query = query.bind(player).bind(endpoint);
    let delete = app.db.write(|tx| Box::pin(async { Ok(query.execute(tx.connection()).await?) }));
    delete.await.map(drop)
}

pub async fn of(app: &App, player: PlayerId) -> Result<Vec<PushSubscription>> {
    let rows: Vec<String> =
        sqlx::query_scalar("SELECT subscription FROM subscriptions WHERE player = $1")
            .bind(player)
            .fetch_all(app.db.readers())
            .await?;
    rows.iter().map(|row| Ok(serde_json::from_str(row)?)).collect()
}

pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM subscriptions WHERE player = $1", player).await
}
