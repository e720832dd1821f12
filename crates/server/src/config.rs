use std::{net::SocketAddr, path::PathBuf, time::Duration};

use crate::clock::Clock;

#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    pub listen: SocketAddr,
    /// `sqlite://PATH` or `postgres://…`.
    pub database: String,
    pub web: Option<PathBuf>,
    pub behind_proxy: bool,
    pub limits: Limits,
    pub clock: Clock,
    /// How often to expire matches, and to tell other instances that this one lives.
    pub housekeeping: Duration,
    /// A longer time in which no instance writes is an outage, and is charged to no clock.
    pub longest_stall: Duration,
    /// Where push services can reach the operator. Without it no push message is sent.
    pub push_contact: Option<String>,
    /// Push services to allow beside the known ones, each as `SCHEME://HOST[:PORT]`.
    pub push_origins: Vec<String>,
    /// Multiplies the games, days and opponents that a place on the ladder takes.
    pub ladder_scale: u32,
}

impl Config {
    pub fn new(listen: SocketAddr, database: String) -> Self {
        Self {
            listen,
            database,
            web: None,
            behind_proxy: false,
            limits: Limits::default(),
            clock: Clock::default(),
            housekeeping: Duration::from_secs(10),
            longest_stall: Duration::from_secs(3),
            push_contact: None,
            push_origins: Vec::new(),
            ladder_scale: 1,
        }
    }
}

/// The defaults let several classrooms share one address. `docs/server.md` lists them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    pub requests_per_address: Rate,
    pub new_players_per_address: Rate,
    pub new_matches_per_address: Rate,
    /// This is what keeps match codes from being guessed.
    pub joins_per_address: Rate,
    pub scores_per_player: Rate,
    pub messages_per_player: Rate,
    pub open_matches_per_player: u32,
    /// HTTP connections that have not become sockets.
    pub connections: u32,
    pub connections_per_address: u32,
    pub sockets: u32,
    pub sockets_per_address: u32,
    pub sockets_per_player: u32,
    /// How long the head of a request, its body, or a socket's first message may take.
    pub patience: Duration,
    /// How long the far end may leave unread what it is sent. A socket is pinged this often.
    pub stall: Duration,
    /// How many requests and actions of one address are worked on at once. The rest wait, so that
    /// other addresses find at most so many ahead of them.
    pub work_per_address: u32,
    pub pushes_per_player: Rate,
    /// How many players an address may bring into a top 100 in a day. Instances share it out.
    pub new_names_per_address: u32,
}

/// `burst` at once, and then `per_minute`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub per_minute: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests_per_address: Rate { burst: 3_000, per_minute: 6_000 },
            new_players_per_address: Rate { burst: 300, per_minute: 30 },
            new_matches_per_address: Rate { burst: 200, per_minute: 30 },
            joins_per_address: Rate { burst: 200, per_minute: 10 },
            scores_per_player: Rate { burst: 200, per_minute: 30 },
            messages_per_player: Rate { burst: 200, per_minute: 600 },
            open_matches_per_player: 50,
            connections: 4_000,
            connections_per_address: 500,
            sockets: 10_000,
            sockets_per_address: 500,
            sockets_per_player: 20,
            patience: Duration::from_secs(10),
            stall: Duration::from_secs(35),
            work_per_address: 4,
            pushes_per_player: Rate { burst: 60, per_minute: 6 },
            new_names_per_address: 60,
        }
    }
}

impl Limits {
    /// Multiplies the rates, and the connections, sockets, work and new names of an address.
    pub fn scaled(mut self, factor: u32) -> Self {
        for rate in [
            &mut self.requests_per_address,
            &mut self.new_players_per_address,
            &mut self.new_matches_per_address,
            &mut self.joins_per_address,
            &mut self.scores_per_player,
            &mut self.messages_per_player,
            &mut self.pushes_per_player,
        ] {
            rate.burst = rate.burst.saturating_mul(factor);
            rate.per_minute = rate.per_minute.saturating_mul(factor);
        }
        for count in [
            &mut self.connections_per_address,
            &mut self.sockets_per_address,
            &mut self.work_per_address,
            &mut self.new_names_per_address,
        ] {
            *count = count.saturating_mul(factor);
        }
        self
    }
}
