//! The push services' rules.

use std::time::Duration;

use tile_client::requests::{DeletePlayer, GetPushKey};
use tile_protocol::MatchCode;
use tile_rules::Colour;

use super::{CONTACT, claims, start, subscribe};
use crate::{
    operator::instances,
    support::{DAY, Database, Device, Instance, PushService, eventually, metric, small_rules},
};

on_both_databases!(
    a_token_is_reused_by_every_instance_until_it_is_renewed,
    a_message_that_is_put_off_comes_after_the_wait_and_holds_up_no_other,
    a_message_that_is_put_off_is_dropped_once_it_is_untrue,
);

/// Makes it `told`'s move in a match that they don't have open.
fn summon(told: &Device, server: &Instance) -> MatchCode {
    let code = told.create(small_rules(), Colour::Black).unwrap().code;
    server.device().join(code).unwrap();
    code
}

fn a_token_is_reused_by_every_instance_until_it_is_renewed(database: &Database) {
    let service = PushService::start();
    let servers = instances(database, |config| {
        config.push_contact = Some(CONTACT.into());
        config.push_origins = vec![service.origin.clone()];
    });
    let told = servers[0].device();
    let key = told.ask(GetPushKey).unwrap().key;
    subscribe(&told, &service.subscription("/201/a")).unwrap();
    let mut tokens = Vec::new();
    for server in servers.iter().cycle().take(8) {
        summon(&told, server);
        let post = service.next();
        assert_eq!(post.headers["urgency"], "high");
        let token = post.headers["authorization"].clone();
        let good_for = claims(&token, &key)["exp"].as_i64().unwrap() - server.clock.now() / 1000;
        assert!((3_600..24 * 3_600).contains(&good_for));
        tokens.push(token);
        servers.iter().for_each(|server| server.clock.shift(DAY / 24));
    }
    tokens.dedup();
    assert_eq!(tokens.len(), 2, "in eight hours");
}

fn a_message_that_is_put_off_comes_after_the_wait_and_holds_up_no_other(database: &Database) {
    let (server, service) = start(database, |_| {});
    // More than are posted at once.
    for number in 0..20 {
        let stuck = server.device();
        subscribe(&stuck, &service.subscription(&format!("/429/3000/{number}"))).unwrap();
        summon(&stuck, &server);
        service.next();
    }
    let told = server.device();
    subscribe(&told, &service.subscription("/429/2/a")).unwrap();
    summon(&told, &server);
    let (refused, taken) = (service.next(), service.next());
    assert_eq!((&*taken.path, &taken.payload), ("/429/2/a", &refused.payload));
    assert!(taken.at - refused.at >= Duration::from_secs(2));
    eventually(|| metric(server.address, "tile_pushes_total") == 1.0);
    assert_eq!(metric(server.address, "tile_failed_pushes_total"), 0.0);
}

fn a_message_that_is_put_off_is_dropped_once_it_is_untrue(database: &Database) {
    let (server, service) = start(database, |_| {});
    let [leaver, loser, last] = [(); 3].map(|()| server.device());
    for (device, path) in [(&leaver, "/429/4/a"), (&loser, "/429/4/b"), (&last, "/429/1/c")] {
        subscribe(device, &service.subscription(path)).unwrap();
    }
    summon(&leaver, &server);
    service.next();
    leaver.ask(DeletePlayer).unwrap();

    let opponent = server.device();
    opponent.join(loser.create(small_rules(), Colour::Black).unwrap().code).unwrap();
    service.next();
    opponent.ask(DeletePlayer).unwrap();
    let ended = service.next();
    assert_eq!((&*ended.path, ended.payload["event"].as_str()), ("/429/4/b", Some("ended")));
    assert_eq!(ended.headers["urgency"], "normal");

    // Either of the first two would have come before this one's second try.
    summon(&last, &server);
    assert_eq!([service.next().path, service.next().path], ["/429/1/c"; 2]);
}
