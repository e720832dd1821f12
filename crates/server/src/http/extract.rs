//! Turns the parts of a request into typed values, or into a refusal in our own form.

use std::{fmt::Display, str::FromStr, sync::Arc};

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Query, Request},
    http::{header::AUTHORIZATION, request::Parts},
};
use serde::de::DeserializeOwned;
use tile_protocol::{Reason, Token};

use crate::{
    app::App,
    error::{Error, Result, refuse},
    players::{self, Known},
};

const LIGHT_BODY_BYTES: usize = 8 * 1024;

/// A JSON body, whatever its `Content-Type` says.
pub struct Body<T>(pub T);

/// The one variable part of the path.
pub struct Segment<T>(pub T);

pub struct Parameters<T>(pub T);

fn malformed(what: &str, why: impl Display) -> Error {
    refuse(Reason::Malformed, format!("The {what} can't be read: {why}."))
}

impl<T: DeserializeOwned + Send + 'static> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let bytes = Bytes::from_request(request, app).await.map_err(|e| malformed("body", e))?;
        let is_heavy = bytes.len() > LIGHT_BODY_BYTES;
        let read = move || {
            let json = tile_rules::text::decode(&bytes).map_err(|why| malformed("body", why))?;
            serde_json::from_str(&json).map(Self).map_err(|why| malformed("body", why))
        };
        app.heavy.run(is_heavy, read).await
    }
}

impl<T: FromStr<Err: Display>, S: Send + Sync> FromRequestParts<S> for Segment<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = <Path<String> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        let Path(text) = path.map_err(|why| malformed("path", why))?;
        text.parse().map(Self).map_err(|why| refuse(Reason::NotFound, format!("{why}.")))
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let Query(value) = Query::try_from_uri(&parts.uri).map_err(|e| malformed("query", e))?;
        Ok(Self(value))
    }
}

impl OptionalFromRequestParts<Arc<App>> for Known {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Option<Self>> {
        let Some(header) = parts.headers.get(AUTHORIZATION) else { return Ok(None) };
        let (_, secret) = (header.to_str().ok())
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or_else(players::unknown_token)?;
        players::identify(&app.db, &Token::new(secret.trim())).await.map(Some)
    }
}

impl FromRequestParts<Arc<App>> for Known {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Option::from_request_parts(parts, app).await?.ok_or_else(players::unknown_token)
    }
}
