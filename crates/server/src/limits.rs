//! Keeps count of rates and open connections. Each instance counts its own.

mod newcomers;

use std::{
    collections::HashMap,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tile_protocol::Reason;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use crate::{
    config::{Limits, Rate},
    error::{Result, refuse},
    players::PlayerId,
};
use newcomers::Newcomers;

/// Where a request comes from. An IPv6 subscriber has a whole /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub struct Limiters {
    pub requests: RateLimiter<Address>,
    pub new_players: RateLimiter<Address>,
    pub new_matches: RateLimiter<Address>,
    pub joins: RateLimiter<Address>,
    pub scores: RateLimiter<PlayerId>,
    pub messages: RateLimiter<PlayerId>,
    pub pushes: RateLimiter<PlayerId>,
    pub newcomers: Newcomers,
    pub work: Turns,
    pub connections: Slots<()>,
    pub connections_by_address: Slots<Address>,
    pub sockets: Slots<()>,
    pub sockets_by_address: Slots<Address>,
    pub sockets_by_player: Slots<PlayerId>,
}

impl Limiters {
    pub fn new(limits: &Limits) -> Self {
        let limits = limits.clone();
        Self {
            requests: RateLimiter::new(limits.requests_per_address, "requests from your address"),
            new_players: RateLimiter::new(
                limits.new_players_per_address,
                "new players from your address",
            ),
            new_matches: RateLimiter::new(
                limits.new_matches_per_address,
                "new matches from your address",
            ),
            joins: RateLimiter::new(limits.joins_per_address, "codes tried from your address"),
            scores: RateLimiter::new(limits.scores_per_player, "scores"),
            messages: RateLimiter::new(limits.messages_per_player, "messages"),
            pushes: RateLimiter::new(limits.pushes_per_player, "push messages"),
            newcomers: Newcomers::default(),
            work: Turns {
                queues: Mutex::default(),
                at_once: limits.work_per_address.max(1) as usize,
                patience: limits.patience,
            },
            connections: Slots::new(limits.connections, "connections to the server"),
            connections_by_address: Slots::new(
                limits.connections_per_address,
                "connections from your address",
            ),
            sockets: Slots::new(limits.sockets, "sockets on the server"),
            sockets_by_address: Slots::new(limits.sockets_per_address, "sockets from your address"),
            sockets_by_player: Slots::new(limits.sockets_per_player, "sockets of yours"),
        }
    }

    /// Frees the memory of those who have their whole allowance again.
    pub fn forget_the_idle(&self) {
        for limiter in [&self.requests, &self.new_players, &self.new_matches, &self.joins] {
            limiter.buckets.retain_recent();
        }
        for limiter in [&self.scores, &self.messages, &self.pushes] {
            limiter.buckets.retain_recent();
        }
        let mut queues = self.work.queues.lock().unwrap_or_else(PoisonError::into_inner);
        queues.retain(|_, queue| Arc::strong_count(queue) > 1);
    }
}

pub struct RateLimiter<K: Hash + Eq + Clone> {
    buckets: DefaultKeyedRateLimiter<K>,
    what: &'static str,
}

impl<K: Hash + Eq + Clone> RateLimiter<K> {
    fn new(rate: Rate, what: &'static str) -> Self {
        let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::per_minute(positive(rate.per_minute)).allow_burst(positive(rate.burst));
        Self { buckets: DefaultKeyedRateLimiter::keyed(quota), what }
    }

    pub fn count(&self, key: K) -> Result<()> {
        self.buckets.check_key(&key).map_err(|until| {
            let seconds = until.wait_time_from(self.buckets.clock().now()).as_secs() + 1;
            refuse(
                Reason::RateLimited,
                format!("Too many {}. Try again in {seconds} s.", self.what),
            )
        })
    }
}

/// Lets each address have so much work in hand at once. The rest waits in order of arrival.
pub struct Turns {
    queues: Mutex<HashMap<Address, Arc<Semaphore>>>,
    at_once: usize,
    patience: Duration,
}

impl Turns {
    /// The turn lasts until the result is dropped. Never wait for the player while holding it.
    pub async fn wait(&self, address: Address) -> Result<OwnedSemaphorePermit> {
        let queue = {
            let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::clone(queues.entry(address).or_insert_with(|| Semaphore::new(self.at_once).into()))
        };
        let turn = timeout(self.patience, queue.acquire_owned()).await.ok().and_then(Result::ok);
        turn.ok_or_else(|| {
            refuse(Reason::RateLimited, "Too much at once from your address. Try again later.")
        })
    }
}

type Counts<K> = Arc<Mutex<HashMap<K, u32>>>;

/// Lets each key hold so many of something at once.
pub struct Slots<K> {
    held: Counts<K>,
    limit: u32,
    what: &'static str,
}

/// Given back when dropped.
pub struct Slot<K: Hash + Eq> {
    held: Counts<K>,
    key: K,
}

impl<K: Hash + Eq + Copy> Slots<K> {
    fn new(limit: u32, what: &'static str) -> Self {
        Self { held: Counts::default(), limit, what }
    }

    pub fn take(&self, key: K) -> Result<Slot<K>> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let count = held.entry(key).or_default();
        if *count >= self.limit {
            let sentence = format!("Too many {}: the limit is {}.", self.what, self.limit);
            return Err(refuse(Reason::RateLimited, sentence));
        }
        *count += 1;
        Ok(Slot { held: Arc::clone(&self.held), key })
    }

    pub fn total(&self) -> u32 {
        self.held.lock().unwrap_or_else(PoisonError::into_inner).values().sum()
    }
}

impl<K: Hash + Eq> Drop for Slot<K> {
    fn drop(&mut self) {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        match held.get_mut(&self.key) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.remove(&self.key)),
        }
    }
}
