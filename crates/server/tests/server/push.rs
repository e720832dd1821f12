//! Web Push, to a service of the test's own. Nothing is ever sent anywhere else.

mod services;

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::{Value, json};
use tile_client::CallError;
use tile_client::requests::{DeletePlayer, GetPushKey, Unsubscribe};
use tile_protocol::{Pace, PushSubscription, Reason, RequestKey, Seek, SeekState};
use tile_rules::Colour;
use tile_server::Config;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey, signature::Verifier};

use crate::support::{
    Database, Device, Instance, PushService, RawSocket, eventually, metric, small_rules,
    start_match,
};

on_both_databases!(
    an_absent_player_is_told_of_each_event,
    a_sleeping_phone_is_told_when_its_socket_times_out,
    what_a_service_answers_is_heeded,
    a_bad_subscription_is_refused_and_not_kept,
);

const CONTACT: &str = "mailto:operator@tiles.example";

fn start(database: &Database, adjust: fn(&mut Config)) -> (Instance, PushService) {
    let service = PushService::start();
    let server = Instance::with(database, |config| {
        config.push_contact = Some(CONTACT.into());
        config.push_origins = vec![service.origin.clone()];
        adjust(config);
    });
    (server, service)
}

fn subscribe(device: &Device, subscription: &PushSubscription) -> Result<(), CallError> {
    device.ask(subscription.clone())
}

/// The claims of a VAPID header, which must be signed with `key`.
fn claims(header: &str, key: &str) -> Value {
    let (token, sent_key) = header.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!(sent_key, key);
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let key = VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap()).unwrap();
    let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
    key.verify(signed.as_bytes(), &signature).unwrap();
    serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap()
}

fn an_absent_player_is_told_of_each_event(database: &Database) {
    let (server, service) = start(database, |_| {});
    let (told, other) = (server.device(), server.device());
    let key = told.ask(GetPushKey).unwrap().key;
    let mut subscription = service.subscription("/201/a");
    subscribe(&told, &subscription).unwrap();
    subscription.language = Some("pt-BR".into());
    subscribe(&told, &subscription).unwrap();

    let code = told.create(small_rules(), Colour::Black).unwrap().code;
    other.join(code).unwrap();
    let post = service.next();
    let expected = json!({
        "version": 1, "event": "your_move", "code": code, "opponent": other.player.name,
        "waiting": 1, "language": "pt-BR",
    });
    assert_eq!((post.payload, &*post.headers["content-encoding"]), (expected, "aes128gcm"));
    let claims = claims(&post.headers["authorization"], &key);
    assert_eq!((&claims["aud"], &claims["sub"]), (&json!(service.origin), &json!(CONTACT)));
    let good_for = claims["exp"].as_i64().unwrap() - server.clock.now() / 1000;
    assert!((1..24 * 60 * 60).contains(&good_for));

    // Nothing comes while the match is open, so the next message is the one about the end.
    let white = other.open(code);
    let mut black = RawSocket::hello(server.address, told.token(), code);
    black.act(json!({"type": "play", "number": 1, "move": "b1,1"}));
    white.sees(|seen| seen.moves.len() == 1);
    white.play("w2,2", &white);
    black.close();
    white.status(|status| !status.opponent_present);
    let next = || {
        let payload = service.next().payload;
        (payload["event"].as_str().unwrap().to_owned(), payload["code"].clone())
    };
    white.link.resign();
    assert_eq!(next(), ("ended".into(), json!(code)));
    white.link.rematch();
    assert_eq!(next(), ("rematch_offered".into(), json!(code)));

    let seek = Seek::new(Pace::Slow, RequestKey::new(1));
    told.seek(seek);
    let SeekState::Paired { code } = other.seek(seek) else { panic!("not paired") };
    assert_eq!(next(), ("paired".into(), json!(code)));

    told.ask(Unsubscribe(subscription.endpoint.clone())).unwrap();
    assert_eq!(database.run("SELECT COUNT(*) FROM subscriptions"), [0]);
    drop((white, server));
    let (server, _) = start(database, |_| {});
    let device = server.device();
    assert_eq!(device.ask(GetPushKey).unwrap().key, key, "the key is kept");
}

fn a_sleeping_phone_is_told_when_its_socket_times_out(database: &Database) {
    let (server, service) = start(database, |config| config.limits.stall = Duration::from_secs(1));
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let (code, sleeper) = (black.link.code(), white.device.clone());
    subscribe(&sleeper, &service.subscription("/201/a")).unwrap();
    drop(white);
    black.status(|status| !status.opponent_present);
    let mut asleep = RawSocket::hello(server.address, sleeper.token(), code);
    asleep.expect("welcome");
    black.play("b1,1", &black);
    assert_eq!(service.next().payload["event"], "your_move");
}

fn what_a_service_answers_is_heeded(database: &Database) {
    let (server, service) = start(database, |_| {});
    let told = server.device();
    for path in ["/201/oldest", "/307/a", "/410/a", "/404/a", "/503/a", "/201/a"] {
        server.clock.shift(1_000);
        subscribe(&told, &service.subscription(path)).unwrap();
    }
    server.device().join(told.create(small_rules(), Colour::Black).unwrap().code).unwrap();
    let mut paths = [(); 6].map(|()| service.next().path);
    paths.sort();
    assert_eq!(paths, ["/201/a", "/307/a", "/404/a", "/410/a", "/503/a", "/503/a"]);
    eventually(|| database.run("SELECT COUNT(*) FROM subscriptions") == [3]);
    let counts = || {
        ["pushes", "failed_pushes"].map(|it| metric(server.address, &format!("tile_{it}_total")))
    };
    eventually(|| counts() == [1.0, 2.0]);
    told.ask(DeletePlayer).unwrap();
    assert_eq!(database.run("SELECT COUNT(*) FROM subscriptions"), [0]);
}

fn a_bad_subscription_is_refused_and_not_kept(database: &Database) {
    let (server, service) = start(database, |_| {});
    let device = server.device();
    let unlisted = PushService::start();
    let good = service.subscription("/201/a");
    let spoiled = |spoil: fn(&mut PushSubscription)| {
        let mut subscription = good.clone();
        spoil(&mut subscription);
        subscription
    };
    for (subscription, cause) in [
        (unlisted.subscription("/201/a"), "not at a known push service"),
        (spoiled(|it| it.endpoint += &"a".repeat(2048)), "2048 bytes"),
        (spoiled(|it| it.keys.p256dh.replace_range(4..12, "AAAAAAAA")), "p256dh"),
        (spoiled(|it| it.keys.auth.clear()), "auth"),
        (spoiled(|it| it.language = Some("<b>".into())), "language"),
    ] {
        let answer = subscribe(&device, &subscription);
        assert!(matches!(&answer, Err(CallError::Refused(no)) if no.error.contains(cause)));
    }
    drop(server);

    let server = Instance::start(database);
    let device = server.device();
    for answer in [device.ask(GetPushKey).map(drop), subscribe(&device, &good)] {
        assert!(matches!(answer, Err(CallError::Refused(no)) if no.reason == Reason::NotFound));
    }
    assert_eq!(database.run("SELECT COUNT(*) FROM subscriptions"), [0]);
}
