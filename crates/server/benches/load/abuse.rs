//! Bystanders' moves, while one address uses all that the default limits allow it.
//!
//! The address has 1,000 players and 500 sockets, in the longest and costliest matches, and
//! it keeps every rate at its limit, from the first burst on.

use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, SocketAddr},
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use futures_util::{SinkExt, StreamExt, future::join_all};
use serde_json::{json, to_string};
use tile_protocol::{Action, ClientMessage, MAX_MOVES, MAX_TURNS, NumberedMove, Token};
use tile_rules::{Move, Placing, Rules};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{Instant, sleep_until, timeout_at},
};
use tungstenite::Message;

use crate::{
    database::Database,
    games::solved_game,
    process::Process,
    relay::{self, Seats, Socket, try_connect},
    start_echo, start_server,
};

const BYSTANDERS: usize = 200;
const LASTS: Duration = Duration::from_secs(18);

// The abuser's matches, with two sockets each: it sends illegal moves, plays, or comes and goes.
const ILLEGAL: usize = 100;
const PLAYING: usize = 100;
const REOPENED: usize = 300;
const REOPENERS: usize = 100;
const CALLERS: usize = 400;
/// Leaves room for all the moves that the rate allows.
const PLAYING_FROM: usize = 1_200;

/// A little under the bursts, since an address that goes over is turned away at no cost.
const MESSAGES_AT_ONCE: u32 = 190;
const REQUESTS_AT_ONCE: u32 = 2_500;

/// The address is measured twice, since its requests and its moves wait for the same turns.
pub fn measure(database: fn() -> Database) {
    println!("\n{BYSTANDERS} matches, each from an address of its own, under the default limits:");
    let rules = Rules::from_ron("(size: (12, 12), mask_turns: 144)").unwrap();
    let moves = endless_game(&rules);
    let notation: Vec<_> = moves.iter().map(Move::to_string).collect();
    for (name, makes_requests) in [("its moves", false), ("its all", true)] {
        let database = database();
        let setup = start_server(&database);
        let abusers =
            relay::start_matches(setup.address, ILLEGAL + PLAYING + REOPENED, &rules, None);
        let [quiet, disturbed] = [(); 2]
            .map(|()| relay::start_matches(setup.address, BYSTANDERS, &Rules::default(), None));
        drop(setup);
        let codes: Vec<_> = abusers.iter().map(|seats| seats.code.to_string()).collect();
        database.fast_forward(codes[..PLAYING].join(","), &notation[..PLAYING_FROM]);
        database.fast_forward(codes[PLAYING..].join(","), &notation[..MAX_MOVES - 1]);

        let server = Process::start(&mut Process::command(&database.url));
        if !makes_requests {
            relay::run("echo", &start_echo(), &quiet, true);
            relay::run("no abuse", &server, &quiet, false);
        }
        let (ready, is_ready) = mpsc::channel();
        thread::scope(|scope| {
            let abuse = || abuse(server.address, &abusers, &moves, makes_requests, ready);
            let abuse = scope.spawn(abuse);
            is_ready.recv().unwrap();
            relay::run(name, &server, &disturbed, false);
            println!("    the address got {:?}", abuse.join().unwrap());
        });
    }
}

/// Two stones that are moved about, so that every turn leaves a mask.
fn endless_game(rules: &Rules) -> Vec<Move> {
    let mut placing = Placing::new(rules.clone()).unwrap();
    while placing.moves().len() < MAX_MOVES {
        let legal = placing.legal_moves();
        let shift = legal.iter().find(|it| matches!(it, Move::Shift { .. }));
        let play = *shift.filter(|_| placing.moves().len() >= 2).unwrap_or(&legal[0]);
        placing.play(play).unwrap();
    }
    placing.moves().to_vec()
}

struct Abuser {
    server: SocketAddr,
    start: Instant,
    requests: AtomicU32,
    outcomes: Mutex<BTreeMap<String, u32>>,
}

#[tokio::main(flavor = "current_thread")]
async fn abuse(
    server: SocketAddr,
    matches: &[Seats],
    moves: &[Move],
    makes_requests: bool,
    ready: mpsc::Sender<()>,
) -> BTreeMap<String, u32> {
    let games: Vec<_> = (0..16).map(longest_game).collect();
    let (seated, reopened) = matches.split_at(PLAYING + ILLEGAL);
    let mut playing = Vec::new();
    for seats in seated {
        let open = async |seat| try_connect(Ipv4Addr::LOCALHOST, server, &seats.hello(seat)).await;
        playing.push([open(0).await.unwrap(), open(1).await.unwrap()]);
    }
    let illegal = playing.split_off(PLAYING).into_iter().flatten();
    ready.send(()).unwrap();
    // The bystanders start a second after they have connected.
    let start = Instant::now() + Duration::from_secs(2);
    let (requests, outcomes) = Default::default();
    let abuser = Abuser { server, start, requests, outcomes };
    let (reopeners, callers) = if makes_requests { (REOPENERS, CALLERS) } else { (0, 0) };
    let all = async {
        tokio::join!(
            join_all(illegal.map(|socket| abuser.refused(socket))),
            join_all(playing.into_iter().map(|sockets| abuser.play(sockets, moves))),
            join_all((0..reopeners).map(|_| abuser.reopen(reopened))),
            join_all((0..callers).map(|_| abuser.call(matches, &games))),
        )
    };
    timeout_at(start + LASTS, all).await.ok();
    abuser.outcomes.into_inner().unwrap()
}

fn longest_game(seed: u64) -> String {
    let mut game = solved_game(seed, 100_000);
    let turn = game.turns[0].0;
    let idle = [(turn, 0), (turn.opposite(), 0)].repeat((MAX_TURNS - game.turns.len()) / 2);
    game.turns.splice(0..0, idle);
    to_string(&game).unwrap()
}

impl Abuser {
    fn count(&self, outcome: &str) {
        *self.outcomes.lock().unwrap().entry(outcome.to_owned()).or_default() += 1;
    }

    /// Waits until the address may make another request, and numbers it.
    async fn next_request(&self) -> usize {
        let number = self.requests.fetch_add(1, Ordering::Relaxed);
        let wait = Duration::from_millis(10) * number.saturating_sub(REQUESTS_AT_ONCE);
        sleep_until(self.start + wait).await;
        number as usize
    }

    /// Sends a player's `count`th move when their rate allows, and waits for `answer`.
    async fn send(
        &self,
        socket: &mut Socket,
        count: u32,
        play: NumberedMove,
        answer: &str,
    ) -> Option<()> {
        let wait = Duration::from_millis(100) * count.saturating_sub(MESSAGES_AT_ONCE);
        sleep_until(self.start + wait).await;
        let message = to_string(&ClientMessage::Act { action: Action::Play(play) }).unwrap();
        socket.send(Message::text(message)).await.ok()?;
        while !socket.next().await?.ok()?.to_text().is_ok_and(|text| text.contains(answer)) {}
        Some(())
    }

    async fn refused(&self, mut socket: Socket) -> Option<()> {
        let play = NumberedMove { number: MAX_MOVES, play: "w13,13".parse().unwrap() };
        for count in 0.. {
            self.send(&mut socket, count, play, "refused").await?;
            self.count("illegal moves");
        }
        None
    }

    async fn play(&self, mut sockets: [Socket; 2], moves: &[Move]) -> Option<()> {
        for (index, &play) in moves.iter().enumerate().skip(PLAYING_FROM) {
            let (play, count) = (NumberedMove { number: index + 1, play }, index - PLAYING_FROM);
            let stored = format!("\"number\":{},", play.number);
            self.send(&mut sockets[index % 2], count as u32 / 2, play, &stored).await?;
            self.count("legal moves");
        }
        None
    }

    async fn reopen(&self, matches: &[Seats]) {
        loop {
            let number = self.next_request().await;
            let hello = matches[number % matches.len()].hello(number % 2);
            let socket = try_connect(Ipv4Addr::LOCALHOST, self.server, &hello).await;
            self.count(if socket.is_some() { "matches opened" } else { "sockets turned away" });
        }
    }

    async fn call(&self, matches: &[Seats], games: &[String]) {
        loop {
            let number = self.next_request().await;
            let token = &matches[number % matches.len()].tokens[number / matches.len() % 2];
            let seek = json!({"pace": "live", "key": "1"}).to_string();
            let (line, body) = match number % 8 {
                0 => ("GET /api/v1/leaderboards/basic", ""),
                1 => ("GET /api/v1/matches", ""),
                2 => ("POST /api/v1/seeks", &*seek),
                3 => ("POST /api/v1/players", ""),
                _ => ("POST /api/v1/scores", &*games[number / 8 % games.len()]),
            };
            let status = request(self.server, line, token, body).await;
            self.count(&format!("HTTP {}", status.as_deref().unwrap_or("lost")));
        }
    }
}

async fn request(server: SocketAddr, line: &str, token: &Token, body: &str) -> Option<String> {
    let (secret, length) = (token.secret(), body.len());
    let head = format!("authorization: Bearer {secret}\r\ncontent-length: {length}");
    let request = format!("{line} HTTP/1.1\r\n{head}\r\nconnection: close\r\n\r\n{body}");
    let mut stream = TcpStream::connect(server).await.ok()?;
    stream.write_all(request.as_bytes()).await.ok()?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.ok()?;
    answer.split(' ').nth(1).map(str::to_owned)
}
