//! Carrying a player to another device.

use std::thread;

use tile_client::CallError;
use tile_client::requests::{As, DeletePlayer, GetOverview, StartTransfer};
use tile_protocol::{Player, Reason, RequestKey, TransferCode};
use tile_server::Rate;

use crate::support::{Database, Device, Instance, eventually, request, small_rules, start_match};

on_both_databases!(
    both_devices_keep_the_seat_until_the_player_is_deleted,
    only_one_of_many_gets_to_use_a_code,
    a_code_ends_with_the_next_or_after_ten_minutes,
    an_eleventh_device_takes_the_place_of_the_first_that_was_added,
);

fn code_of(device: &Device) -> TransferCode {
    device.ask(StartTransfer).unwrap().code
}

/// `device` only lends its client.
fn redeem(device: &Device, code: TransferCode, key: u64) -> Result<Player, CallError> {
    device.ask(tile_protocol::Redemption::new(code, RequestKey::new(key)))
}

fn is_unknown(answer: Result<Player, CallError>) -> bool {
    matches!(answer, Err(CallError::Refused(why)) if why.reason == Reason::NotFound)
}

fn both_devices_keep_the_seat_until_the_player_is_deleted(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let (old, code) = (&black.device, code_of(&black.device));
    let state = || request(server.address, "GET /api/v1/transfers", Some(old.token()), "").1;
    assert_eq!(state()["pending"], true);
    let new = Device::new(server.address, redeem(old, code, 1).unwrap());
    assert_eq!(state()["pending"], false);
    assert_eq!(new.player.name, old.player.name);
    assert!(is_unknown(redeem(old, code, 2)));
    let after_a_lost_answer = Device::new(server.address, redeem(old, code, 1).unwrap());

    let seat = new.open(black.link.code());
    seat.sees(|_| true);
    seat.play("b1,1", &white);
    assert_eq!(after_a_lost_answer.matches(), old.matches());
    new.ask(DeletePlayer).unwrap();
    for device in [old, &new, &after_a_lost_answer] {
        assert_eq!(device.ask(GetOverview), Err(CallError::UnknownToken));
    }
    assert!(is_unknown(redeem(old, code, 1)));
}

fn only_one_of_many_gets_to_use_a_code(database: &Database) {
    let server = Instance::start(database);
    let device = &server.device();
    let code = code_of(device);
    let used = thread::scope(|scope| {
        let tries = [1, 2, 3, 4, 5, 6].map(|key| scope.spawn(move || redeem(device, code, key)));
        tries.into_iter().filter_map(|attempt| attempt.join().unwrap().ok()).count()
    });
    assert_eq!(used, 1);
}

fn a_code_ends_with_the_next_or_after_ten_minutes(database: &Database) {
    let server = Instance::with(database, |config| {
        config.limits.joins_per_address = Rate { burst: 2, per_minute: 1 };
    });
    let device = server.device();
    let [replaced, expired] = [code_of(&device), code_of(&device)];
    assert!(is_unknown(redeem(&device, replaced, 1)));
    server.clock.shift(600_000);
    assert!(is_unknown(redeem(&device, expired, 1)));
    eventually(|| database.run("SELECT COUNT(*) FROM transfers") == [0]);
    let third_guess = redeem(&device, code_of(&device), 1);
    assert!(matches!(third_guess, Err(CallError::TryLater(why)) if why.contains("codes")));
}

fn an_eleventh_device_takes_the_place_of_the_first_that_was_added(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    let added = (0..11).map(|_| {
        server.clock.shift(1_000);
        redeem(&device, code_of(&device), 1).unwrap()
    });
    let added: Vec<_> = added.collect();
    let is_known = |player: &Player| device.ask(As(player.token.clone(), GetOverview)).is_ok();
    assert!(is_known(&device.player) && !is_known(&added[0]) && added[1..].iter().all(is_known));
}
