//! Stands in for the game. Like the game, it looks at the client only when it is woken.

use std::{
    net::SocketAddr,
    sync::{Arc, Condvar, Mutex},
};

use tile_client::{
    Call, CallError, Client, Connection, LinkState, MatchLink, Snapshot, requests::*,
};
use tile_protocol::{
    Denial, Invitation, Ladder, MatchCode, MatchDetails, MatchSummary, Overview, Pace, Period,
    PlayedGame, Player, Ranked, RequestKey, Seek, SeekState, Standings, Status, Token,
};
use tile_rules::{Colour, Design, Rules};

use super::{PATIENCE, eventually};

#[derive(Clone)]
pub struct Device {
    pub client: Client,
    pub player: Player,
    wakes: Arc<(Mutex<u64>, Condvar)>,
}

impl Device {
    pub fn new(server: SocketAddr, player: Player) -> Self {
        let wakes = Arc::new((Mutex::new(0), Condvar::new()));
        let woken = Arc::clone(&wakes);
        let client = Client::new(format!("http://{server}").parse().unwrap(), move || {
            *woken.0.lock().unwrap() += 1;
            woken.1.notify_all();
        });
        Self { client, player, wakes }
    }

    pub fn register(server: SocketAddr) -> Self {
        let device = Self::new(server, Player { token: Token::new(""), name: String::new() });
        Self { player: device.ask(Register).unwrap(), ..device }
    }

    pub fn token(&self) -> &Token {
        &self.player.token
    }

    fn when_woken<T>(&self, mut look: impl FnMut() -> Option<T>) -> Option<T> {
        let (count, woken) = &*self.wakes;
        loop {
            let seen = *count.lock().unwrap();
            if let Some(found) = look() {
                return Some(found);
            }
            let waited = woken.wait_timeout_while(count.lock().unwrap(), PATIENCE, |n| *n == seen);
            if waited.unwrap().1.timed_out() {
                return None;
            }
        }
    }

    #[track_caller]
    pub fn wait<T>(&self, call: Call<T>) -> Result<T, CallError> {
        self.when_woken(|| call.take()).expect("the call was never answered")
    }

    pub fn send<R: ServerRequest>(&self, request: &R) -> Call<R::Answer> {
        self.client.send(request, Some(self.token()))
    }

    #[track_caller]
    pub fn ask<R: ServerRequest>(&self, request: R) -> Result<R::Answer, CallError> {
        self.wait(self.send(&request))
    }

    pub fn post(&self, game: &PlayedGame) -> Result<Ranked, CallError> {
        self.ask(game.clone())
    }

    /// The entries alone, without the count of players.
    pub fn entries(&self, token: Option<&Token>, request: GetStandings) -> Standings {
        Standings { players: None, ..self.wait(self.client.send(&request, token)).unwrap() }
    }

    pub fn board(&self, period: Period) -> Standings {
        self.entries(
            Some(self.token()),
            GetStandings { design: Design::Basic, period, day: None, limit: 100 },
        )
    }

    pub fn daily(&self, token: Option<&Token>, design: Design, day: u32, limit: u32) -> Standings {
        self.entries(token, GetStandings { design, period: Period::Daily, day: Some(day), limit })
    }

    pub fn create(&self, rules: Rules, colour: Colour) -> Result<MatchSummary, CallError> {
        self.ask(Invitation::new(rules, colour))
    }

    /// With a clock, and as black.
    pub fn invite(&self, rules: Rules, pace: Pace) -> MatchCode {
        let invitation = Invitation { pace: Some(pace), ..Invitation::new(rules, Colour::Black) };
        self.ask(invitation).unwrap().code
    }

    pub fn listed(&self, code: MatchCode) -> MatchSummary {
        self.overview().matches.into_iter().find(|it| it.code == code).unwrap()
    }

    pub fn details(&self, code: MatchCode) -> MatchDetails {
        self.listed(code).activity.unwrap().details
    }

    pub fn join(&self, code: MatchCode) -> Result<MatchSummary, CallError> {
        self.ask(Join(code))
    }

    /// As they are told when one is created or joined.
    pub fn matches(&self) -> Vec<MatchSummary> {
        self.overview()
            .matches
            .into_iter()
            .map(|it| MatchSummary { activity: None, ..it })
            .collect()
    }

    pub fn overview(&self) -> Overview {
        self.ask(GetOverview).unwrap()
    }

    pub fn seek(&self, seek: Seek) -> SeekState {
        self.ask(SendSeek { seek, cancels: false }).unwrap()
    }

    pub fn cancel(&self, seek: Seek) -> SeekState {
        self.ask(SendSeek { seek, cancels: true }).unwrap()
    }

    pub fn ladder(&self) -> Ladder {
        self.ask(GetLadder(100)).unwrap()
    }

    pub fn open(&self, code: MatchCode) -> Seat {
        Seat { link: self.client.open_match(self.token(), code), device: self.clone() }
    }
}

/// A device with a match open.
pub struct Seat {
    pub link: MatchLink,
    pub device: Device,
}

impl Seat {
    #[track_caller]
    pub fn until(&self, holds: impl Fn(&LinkState) -> bool) -> Arc<LinkState> {
        match self.device.when_woken(|| Some(self.link.state()).filter(|state| holds(state))) {
            Some(state) => state,
            None => panic!("the link stayed at {:?}", self.link.state()),
        }
    }

    /// Waits until the link is live with nothing pending, and the match is as described.
    #[track_caller]
    pub fn sees(&self, holds: impl Fn(&Snapshot) -> bool) -> Snapshot {
        let state = self.until(|state| {
            let settled = state.connection == Connection::Live && state.pending.is_empty();
            settled && state.snapshot.as_ref().is_some_and(&holds)
        });
        state.snapshot.clone().unwrap()
    }

    #[track_caller]
    pub fn status(&self, holds: impl Fn(&Status) -> bool) -> Status {
        self.sees(|snapshot| holds(&snapshot.status)).status
    }

    /// Why the last action was refused.
    #[track_caller]
    pub fn refusal(&self) -> Denial {
        self.until(|state| state.pending.is_empty()).refusal.clone().expect("it was accepted")
    }

    #[track_caller]
    pub fn closed(&self) -> Denial {
        match &self.until(|state| matches!(state.connection, Connection::Closed(_))).connection {
            Connection::Closed(why) => why.clone(),
            _ => unreachable!(),
        }
    }

    /// Makes a move, and waits until both sides have it.
    #[track_caller]
    pub fn play(&self, notation: &str, opponent: &Seat) {
        let numbered = self.link.play(notation.parse().unwrap()).unwrap();
        for seat in [self, opponent] {
            seat.sees(|snapshot| snapshot.moves.get(numbered.number - 1) == Some(&numbered.play));
        }
    }
}

/// 4×4 without masks, so that the stones can go anywhere.
pub fn small_rules() -> Rules {
    Rules::from_ron(r#"(name: "Small", size: (4, 4), mask_turns: 0)"#).unwrap()
}

/// Black creates the match and moves first. Both are present when this returns.
pub fn start_match(black: &Device, white: &Device, rules: Rules) -> [Seat; 2] {
    let code = black.create(rules, Colour::Black).unwrap().code;
    white.join(code).unwrap();
    open_both(black, white, code)
}

/// Pairs the two by their seeks. Black's seat comes first, whichever of them has it.
pub fn pair(first: &Device, second: &Device, pace: Pace) -> [Seat; 2] {
    let mut seats = open_both(first, second, pair_unopened(first, second, pace));
    seats.sort_by_key(|seat| seat.sees(|_| true).colour != Colour::Black);
    seats
}

/// Established players whose ratings are far apart wait for seconds if live, and too long if slow.
#[track_caller]
pub fn pair_unopened(first: &Device, second: &Device, pace: Pace) -> MatchCode {
    let seek = Seek::new(pace, RequestKey::new(rand::random()));
    assert_eq!(first.seek(seek), SeekState::Waiting);
    eventually(|| second.seek(seek) != SeekState::Waiting);
    let SeekState::Paired { code } = second.seek(seek) else { panic!("they were not paired") };
    code
}

pub fn open_both(black: &Device, white: &Device, code: MatchCode) -> [Seat; 2] {
    let seats = [black.open(code), white.open(code)];
    for seat in &seats {
        seat.status(|status| status.opponent_present);
    }
    seats
}
