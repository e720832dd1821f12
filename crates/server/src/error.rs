use std::{io, net::SocketAddr, path::PathBuf};

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use tile_protocol::{Denial, Reason};

/// A refusal may quote its request, but not all of it.
const MAX_SENTENCE: usize = 400;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("can't listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("{0:?} is not a folder, so it can't be served with --web")]
    Web(PathBuf),
    #[error("can't use the database {url:?}: {why}")]
    Database { url: String, why: String },
    #[error("can't watch for signals: {0}")]
    Signals(io::Error),
    #[error("{0:?} holds the database, which anyone could download if it were served with --web")]
    DatabaseInWeb(PathBuf),
    #[error("{value:?} can't be used: {why}")]
    Setting { value: String, why: &'static str },
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request failed. The player learns the details only of a refusal.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Denial),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("a stored record can't be read: {0}")]
    Record(#[from] serde_json::Error),
}

pub fn refuse(reason: Reason, sentence: impl ToString) -> Error {
    Denial::new(reason, sentence.to_string()).into()
}

pub fn unavailable() -> Error {
    refuse(Reason::Unavailable, "The server can't reach its database. Try again later.")
}

pub fn stopping() -> Error {
    refuse(Reason::Unavailable, "The server is restarting.")
}

impl Error {
    pub fn into_denial(self) -> Denial {
        match self {
            Self::Refused(Denial { error, reason }) => {
                tracing::debug!(?reason, ?error, "refused");
                Denial::new(reason, error.chars().take(MAX_SENTENCE).collect::<String>())
            }
            error => {
                tracing::error!(%error, "can't read the database");
                unavailable().into_denial()
            }
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let refusal = self.into_denial();
        let status = match refusal.reason {
            Reason::UnknownToken => StatusCode::UNAUTHORIZED,
            Reason::NotFound | Reason::UnknownVersion => StatusCode::NOT_FOUND,
            Reason::SeedUsed | Reason::SeatTaken | Reason::TooManyMatches => StatusCode::CONFLICT,
            Reason::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Reason::Illegal => StatusCode::UNPROCESSABLE_ENTITY,
            Reason::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Reason::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (status, challenge, Json(refusal)).into_response()
    }
}
