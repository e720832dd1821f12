//! `v1.json` holds what released games and servers say. Add to it, but never change it.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json, to_value};
use tile_protocol::*;

fn round_trip<T: Serialize + DeserializeOwned + Debug>(samples: &mut Value, name: &str) {
    let samples = samples.as_object_mut().unwrap().remove(name).unwrap();
    let read: Vec<T> = from_value(samples.clone()).unwrap();
    assert_eq!(to_value(read).unwrap(), samples);
}

#[test]
fn every_sample_is_read_and_written_as_it_was() {
    let mut samples: Value = serde_json::from_str(include_str!("v1.json")).unwrap();
    macro_rules! check {
        ($($name:ident)+) => { $(round_trip::<$name>(&mut samples, stringify!($name));)+ };
    }
    check!(Player PlayedGame Ranked Period Leaderboard NewMatch MatchList Stage Refusal Reason);
    check!(Ending Rematch ClientMessage ServerMessage);
    assert_eq!(samples, json!({}), "these were not checked");
}

#[test]
fn what_a_later_server_may_add_is_tolerated() {
    assert_eq!(from_value(json!({"type": "chat", "text": "hi"})).ok(), Some(ServerMessage::Other));
    let refusal = json!({"error": "No.", "reason": "banned", "until": 5});
    assert_eq!(from_value(refusal).ok(), Some(Refusal::new(Reason::Other, "No.")));
}

#[test]
fn a_token_stays_out_of_logs() {
    let hello = ClientMessage::Hello { token: Token::new("hunter2"), code: MatchCode::new(1) };
    assert!(!format!("{hello:?}").contains("hunter2"));
}
