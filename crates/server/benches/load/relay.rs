//! Many matches, each with a move every two seconds.
//!
//! A move is timed from when it was due, not from when it was sent, until the opponent has it. So
//! falling behind counts, the generator's included.

use std::{net::SocketAddr, time::Duration};

use futures_util::{SinkExt, StreamExt, future::try_join_all, stream};
use serde_json::{from_str, to_string};
use tile_protocol::{Action, ClientMessage, MatchSummary, NewMatch, NumberedMove, ServerMessage};
use tile_rules::{Colour, Placing, Rules};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, protocol::WebSocketConfig};

use crate::{database::Database, http::in_parallel, process::Process, *};

const INTERVAL: Duration = Duration::from_secs(2);
const MOVES: u32 = 8;

type Socket = WebSocketStream<TcpStream>;

pub fn measure(database: &Database, matches: usize) {
    let server = start_server(database);
    let new = to_string(&NewMatch { rules: Rules::default(), colour: Colour::Black }).unwrap();
    let hellos = in_parallel(server.address, matches, |caller, _| {
        let tokens = [caller.register(), caller.register()];
        let MatchSummary { code, .. } =
            from_str(&caller.post("/matches", &tokens[0], &new)).unwrap();
        caller.post(&format!("/matches/{code}/join"), &tokens[1], "");
        tokens.map(|token| to_string(&ClientMessage::Hello { token, code }).unwrap())
    });
    println!("\n{matches} matches, {MOVES} moves each:");
    run(&server, &hellos, false);
    drop(server);
    run(&start_echo(), &hellos, true);
}

#[tokio::main(flavor = "current_thread")]
async fn run(server: &Process, hellos: &[[String; 2]], echoes: bool) {
    let pairs = stream::iter(hellos).map(async |[black, white]| {
        [connect(server.address, black).await, connect(server.address, white).await]
    });
    let pairs: Vec<_> = pairs.buffer_unordered(32).collect().await;
    let start = Instant::now() + Duration::from_secs(1);
    let before = processor_seconds(server);
    let games = pairs.into_iter().zip(0..).map(|(pair, index)| {
        tokio::spawn(play(pair, start + INTERVAL * index / hellos.len() as u32, echoes))
    });
    // The sockets are kept until the end, so that nobody leaves while others are timed.
    let games = try_join_all(games).await.unwrap();
    let load = (processor_seconds(server) - before) / (INTERVAL * MOVES).as_secs_f64();
    let mut times: Vec<_> = games.iter().flat_map(|(times, _)| times).copied().collect();
    println!(
        "  {:<11} median {:.1} ms, 99th percentile {:.1} ms, {} MB, {:.0}% of a core",
        if echoes { "echo" } else { "tile-server" },
        percentile_millis(&mut times, 50),
        percentile_millis(&mut times, 99),
        peak_megabytes(server),
        load * 100.0,
    );
}

async fn connect(server: SocketAddr, hello: &str) -> Socket {
    let tcp = TcpStream::connect(server).await.unwrap();
    tcp.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let url = format!("ws://{server}/api/v1/socket");
    let (mut socket, _) = client_async_with_config(url, tcp, Some(config)).await.unwrap();
    socket.send(Message::text(hello)).await.unwrap();
    socket.next().await.unwrap().unwrap();
    socket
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
