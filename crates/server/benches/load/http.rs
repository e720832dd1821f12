use std::{net::SocketAddr, thread};

use tile_protocol::{Player, Token};
use ureq::Agent;

/// How many requests are on their way at once.
pub const CALLERS: usize = 16;

/// One kept connection. Any refusal is a panic, so none can pass for a quick answer.
pub struct Caller(Agent, SocketAddr);

impl Caller {
    pub fn new(server: SocketAddr) -> Self {
        Self(Agent::config_builder().proxy(None).build().new_agent(), server)
    }

    pub fn post(&self, route: &str, token: &Token, body: &str) -> String {
        let request = self.0.post(format!("http://{}/api/v1{route}", self.1));
        let request = request.header("authorization", format!("Bearer {}", token.secret()));
        request.send(body).unwrap().body_mut().read_to_string().unwrap()
    }

    pub fn get(&self, route: &str, token: &Token) -> String {
        let request = self.0.get(format!("http://{}/api/v1{route}", self.1));
        let request = request.header("authorization", format!("Bearer {}", token.secret()));
        request.call().unwrap().body_mut().read_to_string().unwrap()
    }

    pub fn register(&self) -> Token {
        serde_json::from_str::<Player>(&self.post("/players", &Token::new(""), "")).unwrap().token
    }
}

/// Runs `work` for each index below `count`, and returns the results in no particular order.
pub fn in_parallel<T: Send>(
    server: SocketAddr,
    count: usize,
    work: impl Fn(&Caller, usize) -> T + Sync,
) -> Vec<T> {
    let share = |first| {
        let caller = Caller::new(server);
        (first..count).step_by(CALLERS).map(|index| work(&caller, index)).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..CALLERS).map(|first| scope.spawn(move || share(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
