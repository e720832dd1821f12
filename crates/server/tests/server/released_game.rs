//! A program that knows only the messages of `v1.json` still gets on with this server.
//!
//! Nothing here goes through `tile-protocol` or `tile-client`, which could change in step with the
//! server. Requests are the samples' own text, and answers are compared with the samples.

use std::net::SocketAddr;

use serde_json::{Value, json};
use tile_server::Rate;

use crate::support::{DAY, Database, Instance, RawSocket, Samples, eventually, request_with};

const SOLVED_GAME: &str = include_str!("../samples/v1-game.json");

// The places of the samples in `ClientMessage`.
const HELLO: usize = 0;
const PLAY: usize = 1;
const DONE: usize = 2;
const RESIGN: usize = 3;
const CLAIM: usize = 4;
const REMATCH: usize = 5;
const PING: usize = 6;

// And in `ServerMessage`.
const WELCOME: usize = 0;
const NEW_MOVES: usize = 1;
const NEW_STATUS: usize = 2;
const REFUSED: usize = 3;
const GOODBYE: usize = 4;
const PONG: usize = 5;

#[test]
fn every_released_sample_is_still_understood_or_still_said() {
    let database = Database::sqlite();
    database.run(include_str!("../samples/v1.sql"));
    let server = Instance::with(&database, |config| {
        config.limits.new_players_per_address = Rate { burst: 2, per_minute: 1 };
        config.limits.open_matches_per_player = 3;
    });
    // Past the time at which the sample database's scores were posted.
    server.clock.shift(60_000);
    let game = Game { server: server.address, samples: Samples::version_1() };
    // The sample of a new match has its creator play white.
    let (white, black) = (&game.register(), &game.register());
    game.is_refused("", "POST /players", "", 429, "rate_limited");

    scores(&game);
    bad_requests(&game, white);
    a_stored_match(&game);
    a_cancelled_match(&game, white);
    let rematch = a_resigned_match(&game, white, black);
    a_whole_match(&game, white, black, &rematch);
    an_endless_match(&game, white, black, &database);
    let mut socket = abandoned_matches(&game, white, black, &server);
    drop(server);
    let goodbye = socket.expect("goodbye");
    game.samples.check("ServerMessage", GOODBYE, &goodbye);
    game.samples.check_named("Reason", "unavailable", &goodbye["reason"]);

    assert_eq!(game.samples.unused(), [], "these samples went unexercised");
}

/// `black` and `white` are the tokens of the sample database's players.
fn scores(game: &Game) {
    // The sample is a game of two turns, so it is read, replayed, and found unfinished.
    game.is_refused("black", "POST /scores", game.samples.text("PlayedGame", 0), 422, "illegal");
    // White posted this game to the release, and black's copy of it is answered alike.
    for token in ["white", "black"] {
        let ranked = game.ask(token, "POST /scores", SOLVED_GAME);
        game.samples.check("Ranked", 0, &ranked);
        assert_eq!((&ranked["score"], &ranked["rank"]), (&json!(8000), &json!(1)));
    }
    let in_another_design = SOLVED_GAME.replace("basic", "wavy");
    game.is_refused("white", "POST /scores", &in_another_design, 409, "seed_used");

    game.samples.check("Leaderboard", 0, &game.ask("", "GET /leaderboards/side-arrow", ""));
    // Black is second, and alone played the daily deal.
    for (period, players) in [2, 2, 1].into_iter().enumerate() {
        let period = game.samples.text("Period", period).trim_matches('"');
        let line = format!("GET /leaderboards/basic?period={period}&limit=100");
        let board = game.ask("black", &line, "");
        assert_eq!(board["entries"].as_array().unwrap().len(), players, "{period}");
        if players == 2 {
            game.samples.check("Leaderboard", 1, &board);
        }
    }
}

fn bad_requests(game: &Game, token: &str) {
    game.is_refused(token, "POST /matches", "{", 400, "malformed");
    game.is_refused(token, "POST /matches", &" ".repeat(200_000), 413, "too_large");
    game.is_refused("0123abcd", "GET /matches", "", 401, "unknown_token");
    let refusal = game.is_refused(token, "POST /matches/012345678/join", "", 404, "not_found");
    game.samples.check("Refusal", 0, &refusal);
    let (_, refusal) = request_with(game.server, "POST /api/v0/players", None, "");
    game.samples.check_named("Reason", "unknown_version", &refusal["reason"]);
}

fn a_stored_match(game: &Game) {
    game.sees_ending(&mut game.open("black", "588003824"), "scored");
    game.sees_stage("black", "588003824", "won");
}

fn a_cancelled_match(game: &Game, white: &str) {
    let code = &game.create(white);
    game.samples.check("MatchList", 0, &game.ask(white, "GET /matches", ""));
    game.sees_stage(white, code, "inviting");
    let mut socket = game.open(white, code);
    game.say(&mut socket, PING);
    game.samples.check("ServerMessage", PONG, &socket.expect("pong"));
    game.say(&mut socket, RESIGN);
    game.sees_ending(&mut socket, "cancelled");
    game.sees_stage(white, code, "abandoned");
}

/// Returns the code of the rematch, which black starts.
fn a_resigned_match(game: &Game, white: &str, black: &str) -> String {
    let code = &game.start(white, black);
    game.is_refused("black", &format!("POST /matches/{code}/join"), "", 409, "seat_taken");
    game.sees_stage(white, code, "your_turn");
    game.sees_stage(black, code, "their_turn");
    let [mut winner, mut loser] = [white, black].map(|token| game.open(token, code));
    game.sees_rematch(&mut winner, "not_offered");
    game.say(&mut loser, RESIGN);
    assert_eq!(game.sees_ending(&mut winner, "resigned")["winner"], "white");
    game.sees_stage(white, code, "won");
    game.sees_stage(black, code, "lost");

    game.say(&mut loser, REMATCH);
    game.sees_rematch(&mut loser, "offered_by_you");
    game.sees_rematch(&mut winner, "offered_by_opponent");
    game.say(&mut winner, REMATCH);
    text(&game.sees_rematch(&mut loser, "agreed")["code"])
}

/// Starts as the samples' match does.
fn a_whole_match(game: &Game, white: &str, black: &str, code: &str) {
    let mut sockets = [black, white].map(|token| game.open(token, code));
    // Or the first move could come as part of a welcome.
    sockets.iter_mut().for_each(|socket| drop(socket.expect("welcome")));
    play(&mut sockets, 1, "b1,1 w3,3");
    sockets[0] = game.open(black, code);
    let welcome = sockets[0].expect("welcome");
    game.samples.check("ServerMessage", WELCOME, &welcome);
    assert_eq!(welcome["moves"], json!(["b1,1", "w3,3"]));
    let asked: Value = serde_json::from_str(game.samples.text("NewMatch", 0)).unwrap();
    let mut rules = asked["rules"].clone();
    rules["name"] = "Custom".into();
    assert_eq!(welcome["setup"]["rules"], rules, "a released game refuses other fields");

    game.say(&mut sockets[1], PLAY);
    game.samples.check("ServerMessage", REFUSED, &sockets[1].expect("refused"));
    game.say(&mut sockets[0], PLAY);
    for socket in &mut sockets {
        let update = next(socket, |message| message["moves"][0]["number"] == 3);
        game.samples.check("ServerMessage", NEW_MOVES, &update);
        assert_eq!(update["moves"][0]["move"], "b2,1");
    }

    play(&mut sockets, 4, "w4,3 b3,1 w1,3 b4,1 w1,2 b3,2 w4,2 b2,3 w1,4 b2,4 w3,4 b4,4");
    game.say(&mut sockets[0], DONE);
    let update = next(&mut sockets[0], |message| !message["status"]["done"].is_null());
    game.samples.check("ServerMessage", NEW_STATUS, &update);
    game.say(&mut sockets[1], DONE);
    game.sees_ending(&mut sockets[0], "scored");
}

fn an_endless_match(game: &Game, white: &str, black: &str, database: &Database) {
    let code = &game.start(white, black);
    // All but the last of 2,000 moves are put in place, since playing them takes too long.
    let mut moves = vec!["w1,1", "b3,3"];
    moves.extend(["1,1:3,1", "3,3:1,3", "3,1:1,1", "1,3:3,3"].iter().cycle().take(1997));
    database.fast_forward(code, &moves);
    let mut socket = game.open(black, code);
    socket.send(play_message(2000, "3,3:1,3"));
    game.sees_ending(&mut socket, "move_limit");
    game.sees_stage(black, code, "drawn");
}

/// Returns a socket that is still open.
fn abandoned_matches(game: &Game, white: &str, black: &str, server: &Instance) -> RawSocket {
    let stalled = &game.start(white, black);
    let [never_joined, _] = &[game.create(white), game.create(white)];
    let new_match = game.samples.text("NewMatch", 0);
    game.is_refused(white, "POST /matches", new_match, 409, "too_many_matches");

    server.clock.shift(8 * DAY);
    eventually(|| game.stage(white, never_joined) == "abandoned");
    game.sees_ending(&mut game.open(white, never_joined), "expired");
    let mut socket = game.open(black, stalled);
    game.say(&mut socket, CLAIM);
    assert_eq!(game.sees_ending(&mut socket, "claimed")["winner"], "black");

    assert_eq!(game.request(white, "DELETE /players/me", "").0, 204);
    socket
}

/// What a released game sends, and what it needs to find in the answers.
struct Game {
    server: SocketAddr,
    samples: Samples,
}

impl Game {
    /// `line` is a method and a path below the API's. An empty token is left out.
    fn request(&self, token: &str, line: &str, body: &str) -> (u16, Value) {
        let bearer = format!("Bearer {token}");
        let header = (!token.is_empty()).then_some(("authorization", bearer.as_str()));
        request_with(self.server, &line.replacen(' ', " /api/v1", 1), header, body)
    }

    #[track_caller]
    fn ask(&self, token: &str, line: &str, body: &str) -> Value {
        let (status, answer) = self.request(token, line, body);
        assert_eq!(status, 200, "{line}: {answer}");
        answer
    }

    #[track_caller]
    fn is_refused(&self, token: &str, line: &str, body: &str, status: u16, reason: &str) -> Value {
        let (answered, refusal) = self.request(token, line, body);
        assert_eq!(answered, status, "{line}: {refusal}");
        self.samples.check_named("Reason", reason, &refusal["reason"]);
        assert!(refusal["error"].is_string(), "{refusal}");
        refusal
    }

    /// Returns the new player's token.
    fn register(&self) -> String {
        let player = self.ask("", "POST /players", "");
        self.samples.check("Player", 0, &player);
        text(&player["token"])
    }

    /// Returns the new match's code.
    fn create(&self, white: &str) -> String {
        let summary = self.ask(white, "POST /matches", self.samples.text("NewMatch", 0));
        self.samples.check("MatchList", 0, &json!({"matches": [summary]}));
        text(&summary["code"])
    }

    fn start(&self, white: &str, black: &str) -> String {
        let code = self.create(white);
        let mut summary = self.ask(black, &format!("POST /matches/{code}/join"), "");
        // The only sample of a summary is of a match that nobody has joined.
        assert!(summary["opponent"].take().is_string());
        assert_eq!(std::mem::replace(&mut summary["stage"], "inviting".into()), "their_turn");
        self.samples.check("MatchList", 0, &json!({"matches": [summary]}));
        code
    }

    fn open(&self, token: &str, code: &str) -> RawSocket {
        let mut socket = RawSocket::connect(self.server, "v1").unwrap();
        let hello = self.samples.text("ClientMessage", HELLO);
        socket.send(hello.replace("012345678", code).replace("0123abcd", token));
        socket
    }

    fn say(&self, socket: &mut RawSocket, message: usize) {
        socket.send(self.samples.text("ClientMessage", message));
    }

    fn stage(&self, token: &str, code: &str) -> Value {
        let list = self.ask(token, "GET /matches", "");
        let mut summaries = list["matches"].as_array().unwrap().iter();
        summaries.find(|summary| summary["code"] == code).unwrap()["stage"].clone()
    }

    #[track_caller]
    fn sees_stage(&self, token: &str, code: &str, name: &str) {
        self.samples.check_named("Stage", name, &self.stage(token, code));
    }

    #[track_caller]
    fn sees_ending(&self, socket: &mut RawSocket, name: &str) -> Value {
        let mut message = next(socket, |message| !message["status"]["ending"].is_null());
        self.samples.check_named("Ending", name, &message["status"]["ending"]);
        message["status"]["ending"].take()
    }

    #[track_caller]
    fn sees_rematch(&self, socket: &mut RawSocket, name: &str) -> Value {
        let mut message = next(socket, |message| message["status"]["rematch"]["type"] == name);
        self.samples.check_named("Rematch", name, &message["status"]["rematch"]);
        message["status"]["rematch"].take()
    }
}

/// Skips to the next message that is `wanted`, and fails on a refusal or a goodbye.
#[track_caller]
fn next(socket: &mut RawSocket, wanted: impl Fn(&Value) -> bool) -> Value {
    loop {
        let message = socket.receive();
        if wanted(&message) {
            return message;
        }
        assert!(message["error"].is_null(), "{message}");
    }
}

/// Plays moves from number `first` on, the odd ones on the first socket.
fn play(sockets: &mut [RawSocket; 2], first: usize, moves: &str) {
    for (number, played) in (first..).zip(moves.split(' ')) {
        sockets[(number - 1) % 2].send(play_message(number, played));
        let is_acknowledged = |message: &Value| message["moves"][0]["number"] == number;
        // The mover's comes first, since a refusal would go only there.
        for socket in [(number - 1) % 2, number % 2] {
            assert_eq!(next(&mut sockets[socket], is_acknowledged)["moves"][0]["move"], played);
        }
    }
}

fn play_message(number: usize, played: &str) -> Value {
    json!({"type": "act", "action": {"type": "play", "number": number, "move": played}})
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}
