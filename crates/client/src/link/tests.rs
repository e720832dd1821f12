//! What takes too long to test with a real clock.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use tile_protocol::{ClientMessage, Reason, Rematch, ServerMessage, Setup, Status};
use tile_rules::{Colour, Rules, Size};

use super::*;
use crate::client::json;

const SECOND: Duration = Duration::from_secs(1);

/// A session whose commands go nowhere, and whose time passes when it is told to.
struct Bench {
    shared: SharedSession,
    wakes: Arc<AtomicU32>,
    now: Instant,
    attempt: Attempt,
}

impl Bench {
    fn new() -> Self {
        let (now, wakes) = (Instant::now(), Arc::new(AtomicU32::new(0)));
        let woken = Arc::clone(&wakes);
        let wake = Arc::new(move || _ = woken.fetch_add(1, Ordering::Relaxed));
        let shared =
            SharedSession::new(Session::new(Token::new("t"), MatchCode::new(0), false, now), wake);
        let mut bench = Self { shared, wakes, now, attempt: 0 };
        bench.wait();
        bench
    }

    fn live() -> Self {
        let bench = Self::new();
        bench.welcome(&[]);
        bench
    }

    fn state(&self) -> Arc<LinkState> {
        Arc::clone(&lock(&self.shared.inner).shown)
    }

    fn advance(&self) -> (Vec<Command>, Option<Instant>) {
        self.shared.change(|session, _| session.advance(self.now))
    }

    /// Sleeps until the deadline. Returns how long that was, and what the session did then.
    fn wait(&mut self) -> (Duration, Vec<Command>) {
        let (mut commands, deadline) = self.advance();
        let mut slept = Duration::ZERO;
        if !matches!(commands.last(), Some(Command::Connect(_))) {
            slept = deadline.unwrap() - self.now;
            self.now += slept;
            commands = self.advance().0;
        }
        if let Some(&Command::Connect(attempt)) = commands.last() {
            self.attempt = attempt;
        }
        (slept, commands)
    }

    fn event(&self, event: SocketEvent) {
        self.shared.change(|session, _| session.handle(self.attempt, event, self.now));
    }

    fn receive(&self, message: ServerMessage) {
        self.event(SocketEvent::Text(json(&message)));
    }

    fn welcome(&self, moves: &[Move]) {
        self.welcome_to(moves, Status { opponent: Some("You".into()), ..Status::default() });
    }

    fn welcome_to(&self, moves: &[Move], status: Status) {
        let board = Board::matched_from_seed(Size::STANDARD, 1);
        self.receive(ServerMessage::Welcome {
            setup: Box::new(Setup { rules: Rules::default(), board, first: Colour::Black }),
            colour: Colour::Black,
            name: "Me".into(),
            moves: moves.to_vec(),
            status,
            details: None,
        });
    }

    fn play(&self) -> NumberedMove {
        let numbered = self.state().number("b1,1".parse().unwrap()).unwrap();
        self.shared.change(|session, _| session.act(Action::Play(numbered), self.now));
        numbered
    }
}

#[test]
fn keeping_alive_never_wakes_the_game() {
    let mut bench = Bench::live();
    let before = bench.state();
    for _ in 0..10 {
        assert_eq!(bench.wait(), (25 * SECOND, vec![Command::Send(json(&ClientMessage::Ping))]));
        bench.receive(ServerMessage::Pong);
    }
    assert_eq!(bench.wakes.load(Ordering::Relaxed), 1, "only the welcome is news");
    assert!(Arc::ptr_eq(&before, &bench.state()));
}

#[test]
fn a_move_sent_into_silence_is_sent_again_unless_it_arrived() {
    for arrived in [false, true] {
        let mut bench = Bench::live();
        let numbered = bench.play();
        assert!(bench.state().number("b3,3".parse().unwrap()).is_err(), "one at a time");
        assert_eq!(bench.wait(), (10 * SECOND, vec![Command::Disconnect]));
        assert!(matches!(bench.state().connection, Connection::Reconnecting(_)));
        bench.wait();
        bench.welcome(arrived.then_some(numbered.play).as_slice());
        let again = Command::Send(json(&ClientMessage::Act { action: Action::Play(numbered) }));
        assert_eq!(bench.advance().0, Vec::from_iter((!arrived).then_some(again)));
        assert_eq!(bench.state().pending_move(), (!arrived).then_some(numbered));
    }
}

#[test]
fn retries_slow_down_to_a_limit_and_wake_the_game_once() {
    let mut bench = Bench::new();
    let mut waits = Vec::new();
    for _ in 0..10 {
        bench.event(SocketEvent::Failed("no network".into()));
        waits.push(bench.wait().0.as_secs_f32());
    }
    assert!(waits.is_sorted() && waits[0] < 0.2 && waits[8..] == [15.0, 15.0], "{waits:?}");
    assert_eq!(bench.wakes.load(Ordering::Relaxed), 1);

    bench.event(SocketEvent::Failed("no network".into()));
    bench.shared.change(|session, _| session.reconnect(bench.now));
    assert_eq!(bench.wait().0, Duration::ZERO);
}

#[test]
fn a_gap_in_the_moves_starts_afresh_and_the_old_socket_is_ignored() {
    let bench = Bench::live();
    let update = |number| {
        let moves = vec![NumberedMove { number, play: "b1,1".parse().unwrap() }];
        ServerMessage::Update { moves, status: None, details: None }
    };
    bench.receive(update(2));
    bench.receive(update(1));
    assert!(matches!(bench.state().connection, Connection::Reconnecting(_)));
    assert_eq!(bench.state().snapshot.as_ref().unwrap().moves, []);
}

#[test]
fn only_a_final_goodbye_ends_the_link() {
    for (reason, goes_on) in [(Reason::RateLimited, true), (Reason::UnknownToken, false)] {
        let bench = Bench::live();
        bench.receive(ServerMessage::Goodbye(Denial::new(reason, "No.")));
        assert_eq!(bench.advance().1.is_some(), goes_on);
        assert_eq!(bench.state().number("b1,1".parse().unwrap()).is_ok(), goes_on);
    }
}

#[test]
fn the_server_hears_once_of_each_change_in_whether_the_match_is_seen() {
    let mut bench = Bench::new();
    let said = |bench: &Bench, change: fn(&mut Session)| {
        bench.shared.change(|session, _| change(session));
        bench.advance().0
    };
    let hello = |away| {
        let (token, code) = (Token::new("t"), MatchCode::new(0));
        Command::Send(json(&ClientMessage::Hello { token, code, away }))
    };
    let away = |away| [Command::Send(json(&ClientMessage::Away { away }))];
    bench.event(SocketEvent::Opened);
    assert_eq!(bench.advance().0, [hello(true)]);
    assert_eq!(said(&bench, |it| _ = it.set_watched(true)), away(false));
    assert_eq!(said(&bench, |it| _ = it.set_watched(true)), []);
    assert_eq!(said(&bench, |it| it.set_hidden(true)), away(true));

    bench.event(SocketEvent::Failed("no network".into()));
    bench.wait();
    assert_eq!(said(&bench, |it| it.set_hidden(false)), [], "nothing goes before hello");
    bench.event(SocketEvent::Opened);
    assert_eq!(bench.advance().0, [hello(false)]);
}

#[test]
fn an_offer_that_is_withdrawn_offline_is_never_sent_and_is_taken_back_if_it_had_arrived() {
    for arrived in [false, true] {
        let mut bench = Bench::live();
        bench.shared.change(|session, _| session.act(Action::Rematch, bench.now));
        bench.event(SocketEvent::Failed("no network".into()));
        bench.shared.change(|session, _| session.act(Action::WithdrawRematch, bench.now));
        bench.wait();
        let rematch = if arrived { Rematch::OfferedByYou } else { Rematch::NotOffered };
        bench.welcome_to(&[], Status { rematch, ..Status::default() });
        let again = Command::Send(json(&ClientMessage::Act { action: Action::WithdrawRematch }));
        assert_eq!(bench.advance().0, Vec::from_iter(arrived.then_some(again)));
    }
}
