//! Many live matches, each with a move every two seconds.
//!
//! A move is timed from when it was due, not from when it was sent, until the opponent has it. So
//! falling behind counts, the generator's included.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt, future::try_join_all, stream};
use serde_json::{from_str, to_string};
use tile_protocol::{
    Action, ClientMessage, Invitation, MatchCode, MatchSummary, NumberedMove, Pace, ServerMessage,
    Token,
};
use tile_rules::{Colour, Placing, Rules};
use tokio::{
    net::{TcpSocket, TcpStream},
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, protocol::WebSocketConfig};

use crate::{database::Database, http::in_parallel, process::Process, *};

const INTERVAL: Duration = Duration::from_secs(2);
const MOVES: u32 = 8;

pub type Socket = WebSocketStream<TcpStream>;

/// A match and its players, black first.
pub struct Seats {
    pub code: MatchCode,
    pub tokens: [Token; 2],
}

impl Seats {
    pub fn hello(&self, seat: usize) -> String {
        let hello =
            ClientMessage::Hello { token: self.tokens[seat].clone(), code: self.code, away: false };
        to_string(&hello).unwrap()
    }
}

pub fn measure(database: &Database, matches: usize) {
    let server = start_server(database);
    let matches = start_matches(server.address, matches, &Rules::default(), Some(Pace::Live));
    println!("\n{} matches, {MOVES} moves each:", matches.len());
    run("tile-server", &server, &matches, false);
    drop(server);
    run("echo", &start_echo(), &matches, true);
}

pub fn start_matches(
    server: SocketAddr,
    count: usize,
    rules: &Rules,
    pace: Option<Pace>,
) -> Vec<Seats> {
    let new =
        to_string(&Invitation { pace, ..Invitation::new(rules.clone(), Colour::Black) }).unwrap();
    in_parallel(server, count, |caller, _| {
        let tokens = [caller.register(), caller.register()];
        let MatchSummary { code, .. } =
            from_str(&caller.post("/matches", &tokens[0], &new)).unwrap();
        caller.post(&format!("/matches/{code}/join"), &tokens[1], "");
        Seats { code, tokens }
    })
}

/// Each match comes from a loopback address of its own.
#[tokio::main(flavor = "current_thread")]
pub async fn run(name: &str, server: &Process, matches: &[Seats], echoes: bool) {
    let pairs = stream::iter(matches.iter().zip(0..)).map(async |(seats, index)| {
        let from = Ipv4Addr::from_bits(Ipv4Addr::new(127, 1, 0, 1).to_bits() + index);
        let connect = async |seat| try_connect(from, server.address, &seats.hello(seat)).await;
        [connect(0).await.unwrap(), connect(1).await.unwrap()]
    });
    let pairs: Vec<_> = pairs.buffer_unordered(32).collect().await;
    let start = Instant::now() + Duration::from_secs(1);
    let before = processor_seconds(server);
    let games = pairs.into_iter().zip(0..).map(|(pair, index)| {
        tokio::spawn(play(pair, start + INTERVAL * index / matches.len() as u32, echoes))
    });
    // The sockets are kept until the end, so that nobody leaves while others are timed.
    let games = try_join_all(games).await.unwrap();
    let load = (processor_seconds(server) - before) / (INTERVAL * MOVES).as_secs_f64();
    let mut times: Vec<_> = games.iter().flat_map(|(times, _)| times).copied().collect();
    println!(
        "  {name:<11} median {:.1} ms, 99th percentile {:.1} ms, {} MB, {:.0}% of a core, load {}",
        percentile_millis(&mut times, 50),
        percentile_millis(&mut times, 99),
        peak_megabytes(server),
        load * 100.0,
        load_average(),
    );
}

/// A socket that has had its first answer, unless that was a goodbye.
pub async fn try_connect(from: Ipv4Addr, server: SocketAddr, hello: &str) -> Option<Socket> {
    let tcp = TcpSocket::new_v4().ok()?;
    tcp.bind((from, 0).into()).ok()?;
    let tcp = tcp.connect(server).await.ok()?;
    tcp.set_nodelay(true).ok()?;
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let url = format!("ws://{server}/api/v1/socket");
    let (mut socket, _) = client_async_with_config(url, tcp, Some(config)).await.ok()?;
    socket.send(Message::text(hello)).await.ok()?;
    let answer = socket.next().await?.ok()?;
    (!answer.to_text().ok()?.starts_with(r#"{"type":"goodbye""#)).then_some(socket)
}

async fn play(mut pair: [Socket; 2], start: Instant, echoes: bool) -> (Vec<Duration>, [Socket; 2]) {
    let mut placing = Placing::new(Rules::default()).unwrap();
    let mut times = Vec::new();
    for turn in 0..MOVES {
        let due = start + INTERVAL * turn;
        sleep_until(due).await;
        let mover = turn as usize % 2;
        let square = Rules::default().size.squares().find(|&square| placing.is_free(square));
        let play = tile_rules::Move::Place(Colour::ALL[mover], square.unwrap());
        placing.play(play).unwrap();
        let numbered = NumberedMove { number: placing.moves().len(), play };
        let message = to_string(&ClientMessage::Act { action: Action::Play(numbered) }).unwrap();
        pair[mover].send(Message::text(message)).await.unwrap();
        if echoes {
            pair[mover].next().await.unwrap().unwrap();
            times.push(due.elapsed());
        } else {
            receive(&mut pair[1 - mover], numbered).await;
            times.push(due.elapsed());
            receive(&mut pair[mover], numbered).await;
        }
    }
    (times, pair)
}

async fn receive(socket: &mut Socket, numbered: NumberedMove) {
    loop {
        let Message::Text(text) = socket.next().await.unwrap().unwrap() else { continue };
        match from_str(&text).unwrap() {
            ServerMessage::Update { moves, .. } if moves.is_empty() => {}
            ServerMessage::Update { moves, .. } => return assert_eq!(moves, [numbered]),
            other => panic!("{other:?}"),
        }
    }
}
