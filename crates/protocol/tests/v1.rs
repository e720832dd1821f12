//! `v1.json` holds the messages with which version 1 began, and `v1-additions.json` what has been
//! added to it since. Add samples, but never change one.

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
    check!(Player PlayedGame Ranked Period Reason Ending Rematch ClientMessage ServerMessage);
    // The samples keep the names that these had.
    round_trip::<Standings>(&mut samples, "Leaderboard");
    round_trip::<Invitation>(&mut samples, "NewMatch");
    round_trip::<Progress>(&mut samples, "Stage");
    round_trip::<Denial>(&mut samples, "Refusal");
    // A list has since gained its seeks.
    samples["MatchList"].as_array_mut().unwrap().iter_mut().for_each(|it| it["seeks"] = json!([]));
    round_trip::<Overview>(&mut samples, "MatchList");
    assert_eq!(samples, json!({}), "these were not checked");
}

#[test]
fn every_added_sample_is_read_and_written_as_it_was() {
    let mut samples: Value = serde_json::from_str(include_str!("v1-additions.json")).unwrap();
    macro_rules! check {
        ($($name:ident)+) => { $(round_trip::<$name>(&mut samples, stringify!($name));)+ };
    }
    check!(Invitation Seek SeekState Overview Standings Ladder Transfer);
    check!(Redemption PushKey PushSubscription);
    check!(ClientMessage Hold NoShow Crowd TransferState);
    round_trip::<ServerMessage>(&mut samples, "DetailedMessage");
    assert_eq!(samples, json!({}), "these were not checked");
}

#[test]
fn a_message_without_the_added_fields_is_read() {
    let samples: Value = serde_json::from_str(include_str!("v1.json")).unwrap();
    let overview: Overview = from_value(samples["MatchList"][0].clone()).unwrap();
    assert_eq!((overview.matches[0].stage, overview.seeks.len()), (Progress::Inviting, 0));
    let standings: Standings = from_value(samples["Leaderboard"][1].clone()).unwrap();
    assert_eq!((standings.top_percent(), standings.entries.len()), (None, 1));
}

#[test]
fn what_a_later_server_may_add_is_tolerated() {
    assert_eq!(from_value(json!({"type": "chat", "text": "hi"})).ok(), Some(ServerMessage::Other));
    assert_eq!(from_value(json!("blitz")).ok(), Some(Pace::Other));
    assert_eq!(from_value(json!({"type": "holiday", "days": 3})).ok(), Some(Hold::Other));
    let refusal = json!({"error": "No.", "reason": "banned", "until": 5});
    assert_eq!(from_value(refusal).ok(), Some(Denial::new(Reason::Other, "No.")));
}

#[test]
fn a_token_stays_out_of_logs() {
    let code = MatchCode::new(1);
    let hello = ClientMessage::Hello { token: Token::new("hunter2"), code, away: false };
    assert!(!format!("{hello:?}").contains("hunter2"));
}
