//! Two players, each behind a proxy, and the faults that strike them. On PostgreSQL each has an
//! instance of their own.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    proxy::{Proxy, Trouble, Way},
    support::{Database, Device, Process},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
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
pub const KINDS: [Fault; 9] = [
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

pub struct World<'a> {
    database: &'a Database,
    servers: Vec<Process>,
    pub proxies: [Proxy; 2],
    pub random: StdRng,
}

fn start_server(database: &Database) -> Process {
    Process::start(Process::command(&database.url).args(["--scale-limits", "100"]))
}

impl<'a> World<'a> {
    pub fn start(database: &'a Database) -> Self {
        let count = if database.is_sqlite() { 1 } else { 2 };
        let servers: Vec<_> = (0..count).map(|_| start_server(database)).collect();
        let proxies = [0, 1].map(|player| Proxy::start(servers[player % count].address));
        Self { database, servers, proxies, random: StdRng::seed_from_u64(5) }
    }

    pub fn register(&self) -> [Device; 2] {
        self.proxies.each_ref().map(|proxy| Device::register(proxy.address))
    }

    /// Starts the part of a fault that is in the network, before the player sends anything.
    pub fn prepare(&mut self, fault: Fault, player: usize) -> Option<Trouble> {
        let delay = Duration::from_millis(self.random.random_range(100..250));
        let lost_way = [Way::ToServer, Way::ToPlayer][self.random.random_range(0..2)];
        let trouble = match fault {
            Fault::RequestLost => Some(Trouble::Lose(Way::ToServer)),
            Fault::AnswerLost | Fault::KilledBeforeAnswering => Some(Trouble::Lose(Way::ToPlayer)),
            Fault::RequestDelayed => Some(Trouble::Delay(Way::ToServer, delay)),
            Fault::AnswerDelayed => Some(Trouble::Delay(Way::ToPlayer, delay)),
            Fault::GameKilled => Some(Trouble::Lose(lost_way)),
            Fault::CutAtRandom | Fault::KilledAtRandom | Fault::KilledAfterAnswering => None,
        };
        trouble.inspect(|&trouble| self.proxies[player].make(trouble))
    }

    /// Cuts the player's connections, or kills their server. After that the network works again.
    pub fn strike(&mut self, fault: Fault, player: usize) {
        if matches!(fault, Fault::CutAtRandom | Fault::KilledAtRandom) {
            thread::sleep(Duration::from_micros(self.random.random_range(0..6_000)));
        }
        match fault {
            Fault::KilledAtRandom | Fault::KilledBeforeAnswering | Fault::KilledAfterAnswering => {
                self.kill_server_of(player);
            }
            _ => self.proxies[player].cut(),
        }
    }

    /// Kills every server, and starts them again after `meanwhile`.
    pub fn while_down(&mut self, meanwhile: impl FnOnce()) {
        self.proxies.iter().for_each(|proxy| proxy.point_at(None));
        let count = self.servers.drain(..).count();
        meanwhile();
        self.servers = (0..count).map(|_| start_server(self.database)).collect();
        for (player, proxy) in self.proxies.iter().enumerate() {
            proxy.cut();
            proxy.point_at(Some(self.servers[player % count].address));
        }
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
