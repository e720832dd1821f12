//! A push service and the browser behind it, on loopback.

use std::{
    collections::{HashMap, HashSet},
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc::{Receiver, channel},
    thread,
    time::Instant,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::Value;
use tile_protocol::PushSubscription;
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};

use super::PATIENCE;

const SECRET: [u8; 32] = [7; 32];
const AUTH: [u8; 16] = [9; 16];

pub struct PushService {
    pub origin: String,
    posts: Receiver<Post>,
}

pub struct Post {
    pub at: Instant,
    pub path: String,
    pub headers: HashMap<String, String>,
    /// Decrypted.
    pub payload: Value,
}

impl PushService {
    /// A path starts with the status that it is answered with. A redirect leads to `/201/moved`.
    /// `/429/SECONDS/…` asks for that wait, and takes what comes afterwards.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (sender, posts) = channel();
        thread::spawn(move || {
            let mut put_off = HashSet::new();
            for mut stream in listener.incoming().flatten() {
                let post = read(BufReader::new(&stream));
                let status = match post.path.strip_prefix("/429/").and_then(|it| it.split_once('/'))
                {
                    Some((seconds, _)) if put_off.insert(post.path.clone()) => {
                        format!("429 X\r\nretry-after: {seconds}")
                    }
                    Some(_) => "201 X".to_owned(),
                    None => format!("{} X", &post.path[1..4]),
                };
                let rest = "location: /201/moved\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";
                stream.write_all(format!("HTTP/1.1 {status}\r\n{rest}").as_bytes()).ok();
                sender.send(post).ok();
            }
        });
        Self { origin, posts }
    }

    pub fn subscription(&self, path: &str) -> PushSubscription {
        let key = SecretKey::from_slice(&SECRET).unwrap().public_key().to_encoded_point(false);
        let endpoint = format!("{}{path}", self.origin);
        PushSubscription::new(endpoint, BASE64.encode(key), BASE64.encode(AUTH))
    }

    #[track_caller]
    pub fn next(&self) -> Post {
        self.posts.recv_timeout(PATIENCE).expect("nothing was pushed")
    }
}

fn read(mut stream: impl BufRead) -> Post {
    let mut lines = (&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    let path = lines.next().unwrap().split(' ').nth(1).unwrap().to_owned();
    let header = |line: String| line.split_once(": ").map(|(a, b)| (a.to_lowercase(), b.into()));
    let headers: HashMap<String, String> = lines.filter_map(header).collect();
    let mut body = vec![0; headers["content-length"].parse().unwrap()];
    stream.read_exact(&mut body).unwrap();
    // RFC 8291 allows one record, and the stated size must exceed it.
    let record_size = u32::from_be_bytes(body[16..20].try_into().unwrap());
    assert!(record_size as usize > body.len() - 21 - usize::from(body[20]));
    let secret = SecretKey::from_slice(&SECRET).unwrap();
    let plain = web_push_native::decrypt(body, &secret, &AUTH.into()).unwrap();
    Post { at: Instant::now(), path, headers, payload: serde_json::from_slice(&plain).unwrap() }
}
