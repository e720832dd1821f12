use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    extract::{self, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderValue, Method, StatusCode, Uri, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{any, delete, get, post},
};
use tile_protocol::{
    API, Leaderboard, MatchCode, MatchList, MatchSummary, NewMatch, PlayedGame, Player, Ranked,
    Reason,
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
    matches,
    players::{self, Known},
    scores,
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
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    router
        .layer(middleware::from_fn_with_state(Arc::clone(app), guard))
        .layer(cors)
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(Arc::clone(app))
}

async fn health(app: State) -> Result<&'static str> {
    sqlx::query("SELECT id FROM instances LIMIT 1").execute(app.db.readers()).await?;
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
    player: Known,
    Body(game): Body<PlayedGame>,
) -> Result<Json<Ranked>> {
    app.limiters.scores.count(player.id)?;
    scores::post(&app, player.id, &game).await.map(Json)
}

async fn leaderboard(
    app: State,
    player: Option<Known>,
    Segment(design): Segment<Design>,
    Parameters(query): Parameters<BoardQuery>,
) -> Result<Json<Leaderboard>> {
    let day = query.day()?.unwrap_or_else(|| clock::day(app.now()));
    scores::leaderboard(&app, design, query.period, day, query.limit(), player).await.map(Json)
}

async fn list_matches(app: State, player: Known) -> Result<Json<MatchList>> {
    matches::list(&app, player.id).await.map(Json)
}

async fn create_match(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Body(new): Body<NewMatch>,
) -> Result<Json<MatchSummary>> {
    app.limiters.new_matches.count(from)?;
    matches::create(&app, player, new).await.map(Json)
}

async fn join_match(
    app: State,
    Extension(from): Extension<Address>,
    player: Known,
    Segment(code): Segment<MatchCode>,
) -> Result<Json<MatchSummary>> {
    app.limiters.joins.count(from)?;
    matches::join(&app, player, code).await.map(Json)
}

async fn socket(
    app: State,
    Extension(from): Extension<Address>,
    upgrade: Upgrade,
) -> Result<Response> {
    let upgrade =
        upgrade.map_err(|why| refuse(Reason::Malformed, format!("This is a WebSocket: {why}.")))?;
    let slots = (app.limiters.sockets.take(())?, app.limiters.sockets_by_address.take(from)?);
    Ok(matches::accept_socket(app.0, upgrade, slots))
}

async fn no_such_api(uri: Uri, upgrade: Upgrade) -> Response {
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
        Ok(upgrade) => matches::refuse_socket(upgrade, error),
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
