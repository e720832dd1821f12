//! The key by which push services know this server (RFC 8292). All instances share it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::json;
use tile_protocol::{PushKey, Reason};
use web_push_native::p256::ecdsa::{Signature, SigningKey, signature::Signer};

use crate::{
    app::App,
    error::{Result, refuse},
};

/// A service takes a signature that is good for up to a day.
const GOOD_FOR_SECONDS: i64 = 12 * 60 * 60;
/// Apple asks for no more than one new token an hour.
const RENEWED_EVERY_SECONDS: i64 = GOOD_FOR_SECONDS / 2;

pub struct Vapid {
    key: SigningKey,
    contact: String,
}

pub fn contact(app: &App) -> Result<&str> {
    let off = || refuse(Reason::NotFound, "This server sends no push messages.");
    app.config.push_contact.as_deref().ok_or_else(off)
}

pub async fn public_key(app: &App) -> Result<PushKey> {
    Ok(PushKey::new(Vapid::load(app).await?.public_key()))
}

impl Vapid {
    /// Makes the key, if this is the first time that one is needed.
    pub async fn load(app: &App) -> Result<Self> {
        let contact = contact(app)?.to_owned();
        loop {
            let stored: Option<String> =
                sqlx::query_scalar("SELECT secret FROM secrets WHERE name = 'push'")
                    .fetch_optional(app.db.readers())
                    .await?;
            if let Some(stored) = stored {
                let bytes = hex::decode(stored).ok();
                let key = bytes.and_then(|bytes| SigningKey::from_slice(&bytes).ok());
                let damaged = || sqlx::Error::Protocol("the stored push key is damaged".into());
                return Ok(Self { key: key.ok_or_else(damaged)?, contact });
            }
            let secret: [u8; 32] = rand::random();
            if SigningKey::from_slice(&secret).is_ok() {
                let insert = "INSERT INTO secrets VALUES ('push', $1) ON CONFLICT DO NOTHING";
                app.db.execute(insert, hex::encode(secret)).await?;
            }
        }
    }

    fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// The `Authorization` header for the service at `origin`. Signing is deterministic (RFC 6979),
    /// so every instance gives the same token until the next renewal, even after a restart.
    pub fn authorization(&self, origin: &str, now: i64) -> String {
        let header = json!({"typ": "JWT", "alg": "ES256"});
        let renewed_at = now / 1000 / RENEWED_EVERY_SECONDS * RENEWED_EVERY_SECONDS;
        let claims =
            json!({"aud": origin, "exp": renewed_at + GOOD_FOR_SECONDS, "sub": self.contact});
        let signed = [header, claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        let signature = BASE64.encode(signature.to_bytes());
        format!("vapid t={signed}.{signature}, k={}", self.public_key())
    }
}
