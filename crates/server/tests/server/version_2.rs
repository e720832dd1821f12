//! Every later release must carry on from a database that version 2 left.

use std::time::Duration;

use tile_client::requests::GetPushKey;
use tile_protocol::{Pace, Player, Progress, Rating, RequestKey, Seek, SeekState, Token};
use tile_server::Clock;

use crate::support::{DAY, Database, Device, Instance, open_both};

const PUSH_KEY: &str =
    "BP2zQLP5hiteZAq1w0g7XWkWR6vkcvIBqSIFodadjWYF79XNxxa9xrrnRw8aDYlBSA73JXAk1bpmC-l-0LFA4dE";

#[test]
fn a_version_2_database_carries_on() {
    let database = Database::sqlite();
    database.run(include_str!("../samples/v2.sql"));
    let server = Instance::with(&database, |config| {
        config.clock.shift(DAY);
        config.push_contact = Some("mailto:operator@tiles.example".into());
    });
    let [black, white] = ["black", "added"].map(|secret| {
        Device::new(server.address, Player { token: Token::new(secret), name: String::new() })
    });
    assert_eq!(black.ask(GetPushKey).unwrap().key, PUSH_KEY);
    assert_eq!(white.ladder().rating, Some(Rating::new(1338, true)));

    let [open, won] = black.overview().matches.try_into().unwrap();
    assert_eq!((won.stage, open.activity.unwrap().moves), (Progress::Won, 40));
    assert_eq!(won.activity.unwrap().details.ratings.unwrap().after, Some(Rating::new(1662, true)));
    let left = open.activity.unwrap().details.clocks.unwrap().own;
    assert!(left.running && left.millis.abs_diff(2 * DAY as u64) < 600_000, "{left:?}");
    let [mover, opponent] = open_both(&black, &white, open.code);
    mover.play("b1,1", &opponent);

    assert_ne!(white.seek(Seek::new(Pace::Slow, RequestKey::new(1))), SeekState::Waiting);
}

#[test]
fn the_time_that_the_update_takes_is_charged_to_no_clock() {
    let database = Database::sqlite();
    database.run(include_str!("../samples/v2.sql"));
    let server = Instance::with(&database, |config| {
        let ten_days_on = config.clock.now() + 10 * DAY;
        config.clock = Clock::default();
        config.clock.step(ten_days_on - config.clock.now());
        config.longest_stall = Duration::from_secs(60);
    });
    let player = Player { token: Token::new("black"), name: String::new() };
    let [open, _] = Device::new(server.address, player).overview().matches.try_into().unwrap();
    let left = open.activity.unwrap().details.clocks.unwrap().own;
    assert!(left.millis.abs_diff(3 * DAY as u64) < 600_000, "{left:?}");
}
