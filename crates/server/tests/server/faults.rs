//! A hundred faults on each database, each as a move and a score are on their way.
//!
//! The players are the game's own client, each behind a proxy. On PostgreSQL each has an instance.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tile_client::CallError;
use tile_protocol::{Period, PlayedGame, Ranked};
use tile_rules::{Move, Placing, Rules};

use crate::{
    proxy::{Proxy, Trouble, Way},
    support::{Database, Device, Process, Seat, eventually, solved_game, start_match},
};

on_both_databases!(nothing_acknowledged_is_lost_or_applied_twice);

const FAULTS: usize = 100;

#[derive(Clone, Copy, Debug)]
enum Fault {
    CutAtRandom,
    RequestLost,
    AnswerLost,
    /// The first copy is overtaken by the one that is sent again.
    RequestDelayed,
    AnswerDelayed,
    KilledAtRandom,
    KilledBeforeAnswering,
    KilledAfterAnswering,
    /// The game dies with its move unacknowledged, and makes it again if the server lacks it.
    GameKilled,
}

/// An odd number, so that both players meet every kind.
const KINDS: [Fault; 9] = [
    Fault::CutAtRandom,
    Fault::RequestLost,
    Fault::AnswerLost,
    Fault::RequestDelayed,
    Fault::AnswerDelayed,
    Fault::KilledAtRandom,
    Fault::KilledBeforeAnswering,
    Fault::KilledAfterAnswering,
    Fault::GameKilled,
];

struct World<'a> {
    database: &'a Database,
    servers: Vec<Process>,
    proxies: [Proxy; 2],
    seats: [Seat; 2],
    random: StdRng,
}

fn nothing_acknowledged_is_lost_or_applied_twice(database: &Database) {
    let mut world = World::start(database);
    let mut placing = Placing::new(Rules::default()).unwrap();
    let mut posted: Vec<(PlayedGame, Ranked)> = Vec::new();
    for round in 0..FAULTS {
        let play = world.choose_move(&placing);
        placing.play(play).unwrap();
        // Each is the player's best yet, so each moves their standing.
        let game = solved_game(round as u64, 3_000 - 10 * round as u64);
        let answer = world.act_under(KINDS[round % KINDS.len()], round % 2, play, &game);
        posted.push((game, answer));
        for seat in &world.seats {
            assert_eq!(seat.sees(|seen| seen.moves.len() > round).moves, placing.moves());
        }
    }

    (0..2).for_each(|player| world.kill_server_of(player));
    assert_eq!(database.run("SELECT COUNT(*) FROM games"), [FAULTS as i64]);
    for (player, seat) in world.seats.iter().enumerate() {
        let afresh = seat.device.open(seat.link.code());
        assert_eq!(afresh.sees(|_| true).moves, placing.moves());
        for (game, answer) in posted.iter().skip(player).step_by(2) {
            assert_eq!(seat.device.post(game), Ok(*answer));
        }
        let board = seat.device.board(Period::AllTime);
        assert_eq!(board.entries.len(), 2);
        let own = board.own.unwrap().entry;
        assert_eq!((own.score, own.rank), (posted[FAULTS - 2 + player].1.score, 2 - player as u32));
    }
    let tallied =
        "SELECT players FROM tallies WHERE board = 'basic/all' AND span = 1 AND players <> 0";
    assert_eq!(database.run(tallied), [1, 1]);
}

fn start_server(database: &Database) -> Process {
    Process::start(Process::command(&database.url).args(["--scale-limits", "100"]))
}

impl<'a> World<'a> {
    fn start(database: &'a Database) -> Self {
        let count = if database.is_sqlite() { 1 } else { 2 };
        let servers: Vec<_> = (0..count).map(|_| start_server(database)).collect();
        let proxies = [0, 1].map(|player| Proxy::start(servers[player % count].address));
        let [black, white] = proxies.each_ref().map(|proxy| Device::register(proxy.address));
        let seats = start_match(&black, &white, Rules::default());
        Self { database, servers, proxies, seats, random: StdRng::seed_from_u64(5) }
    }

    /// Places, moves or trashes a stone. Black starts.
    fn choose_move(&mut self, placing: &Placing) -> Move {
        if placing.moves().is_empty() {
            return "b1,1".parse().unwrap();
        }
        let legal = placing.legal_moves();
        legal[self.random.random_range(..legal.len())]
    }

    /// Sends a move and a score into the fault, and returns the score's answer.
    fn act_under(&mut self, fault: Fault, player: usize, play: Move, game: &PlayedGame) -> Ranked {
        let delay = Duration::from_millis(self.random.random_range(100..250));
        let instant = Duration::from_micros(self.random.random_range(0..6_000));
        let lost_way = [Way::ToServer, Way::ToPlayer][self.random.random_range(0..2)];
        let trouble = match fault {
            Fault::RequestLost => Some(Trouble::Lose(Way::ToServer)),
            Fault::AnswerLost | Fault::KilledBeforeAnswering => Some(Trouble::Lose(Way::ToPlayer)),
            Fault::RequestDelayed => Some(Trouble::Delay(Way::ToServer, delay)),
            Fault::AnswerDelayed => Some(Trouble::Delay(Way::ToPlayer, delay)),
            Fault::GameKilled => Some(Trouble::Lose(lost_way)),
            Fault::CutAtRandom | Fault::KilledAtRandom | Fault::KilledAfterAnswering => None,
        };
        let proxy = &self.proxies[player];
        trouble.into_iter().for_each(|trouble| proxy.make(trouble));

        let device = self.seats[player].device.clone();
        let numbered = self.seats[player].link.play(play).unwrap();
        let mut call = Some(device.client.post_score(device.token(), game));
        let mut answer = None;
        if trouble.is_some() {
            eventually(|| proxy.troubled_chunks() >= 2);
        }
        if let Some(Trouble::Lose(way)) = trouble {
            if way == Way::ToPlayer {
                self.seats[1 - player].sees(|seen| seen.moves.len() == numbered.number);
            }
            assert_eq!(self.seats[player].link.state().pending_move(), Some(numbered), "{fault:?}");
        }
        match fault {
            Fault::CutAtRandom | Fault::KilledAtRandom => thread::sleep(instant),
            Fault::KilledAfterAnswering => {
                self.seats[player].until(|state| state.pending.is_empty());
                answer = call.take().map(|call| device.wait(call).unwrap());
            }
            _ => {}
        }
        match fault {
            Fault::KilledAtRandom | Fault::KilledBeforeAnswering | Fault::KilledAfterAnswering => {
                self.kill_server_of(player);
            }
            Fault::GameKilled => {
                self.seats[player] = device.open(self.seats[player].link.code());
                proxy.cut();
                if self.seats[player].sees(|_| true).moves.len() < numbered.number {
                    assert_eq!(self.seats[player].link.play(play), Ok(numbered));
                }
            }
            _ => proxy.cut(),
        }

        // The outbox's rule: send it again until it is answered, and never after.
        while answer.is_none() {
            let call =
                call.take().unwrap_or_else(|| device.client.post_score(device.token(), game));
            answer = match device.wait(call) {
                Err(CallError::TryLater(_)) => None,
                outcome => Some(outcome.unwrap()),
            };
        }
        answer.unwrap()
    }

    fn kill_server_of(&mut self, player: usize) {
        let count = self.servers.len();
        let index = player % count;
        let affected = || self.proxies.iter().skip(index).step_by(count);
        affected().for_each(|proxy| proxy.point_at(None));
        drop(self.servers.remove(index));
        self.servers.insert(index, start_server(self.database));
        for proxy in affected() {
            proxy.cut();
            proxy.point_at(Some(self.servers[index].address));
        }
    }
}
