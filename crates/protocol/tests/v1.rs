//! `v1.json` holds what the first release says, and `v1-additions.json` what has been added to the
//! same version since. Add samples, but never change one.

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
fn every_added_sample_is_read_and_written_as_it_was() {
    let mut samples: Value = serde_json::from_str(include_str!("v1-additions.json")).unwrap();
    macro_rules! check {
        ($($name:ident)+) => { $(round_trip::<$name>(&mut samples, stringify!($name));)+ };
    }
    check!(Invitation Seek SeekState Overview DetailedMessage Standings Ladder Transfer);
    check!(Redemption PushKey PushSubscription);
    assert_eq!(samples, json!({}), "these were not checked");
}

#[test]
fn the_fuller_types_read_what_the_first_release_says() {
    let mut samples: Value = serde_json::from_str(include_str!("v1.json")).unwrap();
    let overview: Overview = from_value(samples["MatchList"][0].clone()).unwrap();
    assert_eq!((overview.matches[0].summary.stage, overview.seeks.len()), (Stage::Inviting, 0));
    let standings: Standings = from_value(samples["Leaderboard"][1].clone()).unwrap();
    assert_eq!((standings.top_percent(), standings.board.entries.len()), (None, 1));
    round_trip::<Invitation>(&mut samples, "NewMatch");
    round_trip::<DetailedMessage>(&mut samples, "ServerMessage");
}

#[test]
fn what_a_later_server_may_add_is_tolerated() {
    assert_eq!(from_value(json!({"type": "chat", "text": "hi"})).ok(), Some(ServerMessage::Other));
    let chat = from_value::<DetailedMessage>(json!({"type": "chat", "text": "hi"}));
    assert_eq!(chat.ok(), Some(ServerMessage::Other.into()));
    assert_eq!(from_value(json!("blitz")).ok(), Some(Pace::Other));
    let refusal = json!({"error": "No.", "reason": "banned", "until": 5});
    assert_eq!(from_value(refusal).ok(), Some(Refusal::new(Reason::Other, "No.")));
}

#[test]
fn a_token_stays_out_of_logs() {
    let hello = ClientMessage::Hello { token: Token::new("hunter2"), code: MatchCode::new(1) };
    assert!(!format!("{hello:?}").contains("hunter2"));
}
