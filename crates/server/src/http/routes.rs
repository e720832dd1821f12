use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    extract::{self, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderValue, Method, StatusCode, Uri, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{any, delete, get, post},
};
use serde::Deserialize;
use tile_protocol::{
    API, Crowd, Invitation, Ladder, MatchCode, MatchSummary, Overview, PlayedGame, Player, PushKey,
    PushSubscription, Ranked, Reason, Redemption, Seek, SeekState, Standings, Transfer,
    TransferState,
};
use tile_rules::Design;
use tower_http::{
    cors::{Any, CorsLayer},
    set_header::SetResponseHeaderLayer,
};

use super::{
    board_query::BoardQuery,
    extract::{Body, Parameters, Segment},
    guard::guard,
    metrics, page,
};
use crate::{
    app::App,
    clock, deletion,
    error::{Error, Result, refuse},
    limits::Address,
    matches::{self, seeking},
    players::{self, Known},
    push, ratings, scores, transfers,
};

type State = extract::State<Arc<App>>;
type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

const NO_WEB_BUILD: &str = "This is a Tile Rotation server. To join a match, open the game and \
    type in the nine digits at the end of your link.\n";

pub fn router(app: &Arc<App>) -> Router {
    let api = Router::new()
        .route("/players", post(register))
        .route("/players/me", delete(delete_player))
        .route("/scores", post(post_score))
        .route("/leaderboards/{design}", get(leaderboard))
        .route("/matches", get(list_matches).post(create_match))
        .route("/matches/{code}/join", post(join_match))
        .route("/seeks", post(seek))
        .route("/seeks/cancel", post(cancel_seek))
        .route("/crowd", get(crowd))
        .route("/ladder", get(ladder))
        .route("/transfers", get(transfer_state).post(start_transfer))
        .route("/transfers/redeem", post(redeem_transfer))
        .route("/push", get(push_key))
        .route("/push/subscribe", post(subscribe))
        .route("/push/unsubscribe", post(unsubscribe))
        .route("/socket", get(socket));
    let router = Router::new()
        .nest(API, api)
        .route("/healthz", get(health))
        .route("/metrics", get(async |app: State| metrics::render(&app)))
        .method_not_allowed_fallback(wrong_method)
        .route("/api/{*rest}", any(no_such_api));
    let router = match &app.config.web {
        Some(folder) => page::serve(router, folder),
        None => router.route("/", get(NO_WEB_BUILD)).fallback(async |uri: Uri| no_route(&uri)),
    };
    // No cookie is used, so a page elsewhere can do nothing that `curl` can't.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7200));
    let by_default =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    router
        .layer(middleware::from_fn_with_state(Arc::clone(app), guard))
        .layer(cors)
        .layer(by_default(header::CACHE_CONTROL, "no-cache"))
        .layer(by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(Arc::clone(app))
}

/// It writes, because a database that can only be read serves no match.
async fn health(app: State) -> Result<&'static str> {
    sqlx::query("SELECT id FROM instances LIMIT 1").execute(app.db.readers()).await?;
    matches::report_alive(&app).await?;
    Ok("ok\n")
}

async fn register(app: State, Extension(from): Extension<Address>) -> Result<Json<Player>> {
    app.limiters.new_players.count(from)?;
    players::register(&app.db).await.map(Json)
}

async fn delete_player(app: State, player: Known) -> Result<StatusCode> {
    deletion::delete_player(&app, player.id).await.map(|()| StatusCode::NO_CONTENT)
}

async fn post_score(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Body(game): Body<PlayedGame>,
) -> Result<Json<Ranked>> {
    app.limiters.scores.count(player.id)?;
    scores::post(&app, player.id, from, game).await.map(Json)
}

async fn leaderboard(
    app: State,
    player: Option<Known>,
    Segment(design): Segment<Design>,
    Parameters(query): Parameters<BoardQuery>,
) -> Result<Json<Standings>> {
    let day = query.day()?.unwrap_or_else(|| clock::day(app.now()));
    let board = scores::board_name(design, query.period, day);
    scores::standings(&app, &board, query.limit(), player).await.map(Json)
}

async fn ladder(
    app: State,
    player: Option<Known>,
    Parameters(query): Parameters<BoardQuery>,
) -> Result<Json<Ladder>> {
    ratings::ladder(&app, query.limit(), player).await.map(Json)
}

async fn list_matches(app: State, player: Known) -> Result<Json<Overview>> {
    matches::overview(&app, player.id).await.map(Json)
}

async fn create_match(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Body(invitation): Body<Invitation>,
) -> Result<Json<MatchSummary>> {
    matches::create(&app, player, from, invitation).await.map(Json)
}

async fn join_match(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Segment(code): Segment<MatchCode>,
) -> Result<Json<MatchSummary>> {
    matches::join(&app, player, from, code).await.map(Json)
}

async fn seek(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Body(seek): Body<Seek>,
) -> Result<Json<SeekState>> {
    seeking::seek(&app, player, from, seek).await.map(Json)
}

async fn cancel_seek(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Body(seek): Body<Seek>,
) -> Result<Json<SeekState>> {
    seeking::cancel(&app, player.id, from, seek).await.map(Json)
}

async fn crowd(app: State) -> Result<Json<Crowd>> {
    matches::crowd(&app).await.map(Json)
}

async fn transfer_state(app: State, player: Known) -> Result<Json<TransferState>> {
    transfers::state(&app, player.id).await.map(Json)
}

async fn start_transfer(app: State, player: Known) -> Result<Json<Transfer>> {
    transfers::start(&app, player.id).await.map(Json)
}

async fn redeem_transfer(
    app: State,
    Extension(from): Extension<Address>,
    Body(redemption): Body<Redemption>,
) -> Result<Json<Player>> {
    app.limiters.joins.count(from)?;
    transfers::redeem(&app, redemption).await.map(Json)
}

async fn push_key(app: State) -> Result<Json<PushKey>> {
    push::public_key(&app).await.map(Json)
}

async fn subscribe(
    app: State,
    player: Known,
    Body(subscription): Body<PushSubscription>,
) -> Result<StatusCode> {
    push::subscribe(&app, player.id, subscription).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct Unsubscription {
    endpoint: String,
}

async fn unsubscribe(
    app: State,
    player: Known,
    Body(body): Body<Unsubscription>,
) -> Result<StatusCode> {
    push::unsubscribe(&app, player.id, body.endpoint).await.map(|()| StatusCode::NO_CONTENT)
}

async fn socket(
    app: State,
    Extension(from): Extension<Address>,
    upgrade: Upgrade,
) -> Result<Response> {
    let upgrade =
        upgrade.map_err(|why| refuse(Reason::Malformed, format!("This is a WebSocket: {why}.")))?;
    let slots = (app.limiters.sockets.take(())?, app.limiters.sockets_by_address.take(from)?);
    Ok(matches::accept_socket(app.0, upgrade, from, slots))
}

async fn no_such_api(app: State, uri: Uri, upgrade: Upgrade) -> Response {
    let version = uri.path().split('/').nth(2).unwrap_or_default();
    if API.strip_prefix("/api/") == Some(version) {
        return no_route(&uri).into_response();
    }
    let why = format!(
        "This server speaks version v1 of the protocol, not {version:?}. If the game is newer than the server, the server needs updating."
    );
    let error = refuse(Reason::UnknownVersion, why);
    match upgrade {
        // A browser can't read why an upgrade was refused.
        Ok(upgrade) => matches::refuse_socket(&app, upgrade, error),
        Err(_) => error.into_response(),
    }
}

fn no_route(uri: &Uri) -> Error {
    refuse(Reason::NotFound, format!("There is nothing at {:?}.", uri.path()))
}

async fn wrong_method(method: Method) -> impl IntoResponse {
    let error = refuse(Reason::Malformed, format!("This route doesn't take {method}."));
    (StatusCode::METHOD_NOT_ALLOWED, error)
}
