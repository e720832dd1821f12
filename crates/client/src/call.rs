use std::sync::{Arc, Mutex};

use serde::de::DeserializeOwned;
use tile_protocol::{Denial, Reason};

use crate::{
    Wake, lock,
    transport::{self, Request, Response},
};

/// A request on its way. It is answered within 20 seconds, if only with [`CallError::TryLater`].
///
/// Dropping it discards the answer, but doesn't call the request back.
#[derive(Debug)]
#[must_use = "the answer is in the call"]
pub struct Call<T>(Arc<Mutex<Option<Result<T, CallError>>>>);

/// Each kind asks something different of the caller. Each prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    /// The server will always refuse this.
    #[error(transparent)]
    Refused(Denial),
    /// The server was not reached, or is busy. It may even have done what was asked.
    #[error("{0}")]
    TryLater(String),
    /// The player was deleted, or the server is on another database. Keep the token.
    #[error("The server doesn't know this player.")]
    UnknownToken,
}

impl From<Denial> for CallError {
    fn from(refusal: Denial) -> Self {
        match refusal.reason {
            Reason::UnknownToken => Self::UnknownToken,
            reason if reason.is_temporary() => Self::TryLater(refusal.error),
            _ => Self::Refused(refusal),
        }
    }
}

impl<T> Call<T> {
    /// The answer, once: `None` before it has come and after it has been taken.
    pub fn take(&self) -> Option<Result<T, CallError>> {
        lock(&self.0).take()
    }
}

impl<T: DeserializeOwned + Send + 'static> Call<T> {
    pub(crate) fn start(request: Request, wake: Wake) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let call = Self(Arc::clone(&slot));
        transport::fetch(request, move |response| {
            let answer = response
                .map_err(|why| CallError::TryLater(transport::unreachable(why)))
                .and_then(read);
            *lock(&slot) = Some(answer);
            wake();
        });
        call
    }
}

/// Only the server's own word refuses for good. A hotel's login page must not cost a score.
fn read<T: DeserializeOwned>(Response { status, body }: Response) -> Result<T, CallError> {
    let answer = match status {
        204 => serde_json::from_str("null").map(Ok),
        200..300 => serde_json::from_str(&body).map(Ok),
        _ => serde_json::from_str::<Denial>(&body).map(|refusal| Err(refusal.into())),
    };
    answer.unwrap_or_else(|_| {
        Err(CallError::TryLater(format!("The answer (status {status}) is not a game server's.")))
    })
}

#[cfg(test)]
mod tests {
    use tile_protocol::Ranked;

    use super::*;

    fn error(status: u16, body: &str) -> CallError {
        read::<Ranked>(Response { status, body: body.into() }).unwrap_err()
    }

    #[test]
    fn a_strangers_answer_is_never_final() {
        for status in [200, 204, 302, 401, 403, 404, 502] {
            assert!(matches!(error(status, "<h1>Log in</h1>"), CallError::TryLater(_)));
            assert!(matches!(error(status, r#"{"error":"no"}"#), CallError::TryLater(_)));
        }
    }

    #[test]
    fn the_servers_reason_decides() {
        let because = |reason| error(400, &format!(r#"{{"error":"No.","reason":"{reason}"}}"#));
        assert_eq!(because("unknown_token"), CallError::UnknownToken);
        assert_eq!(because("rate_limited"), CallError::TryLater("No.".into()));
        assert_eq!(because("illegal"), CallError::Refused(Denial::new(Reason::Illegal, "No.")));
    }
}
