//! Servers' addresses and match codes. They are only read: nothing is connected to.

#![no_main]

use tile_client::ServerAddress;
use tile_fuzz::read;
use tile_protocol::MatchCode;

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<ServerAddress>(text);
    if let Some(code) = read::<MatchCode>(text) {
        assert_eq!(format!("{code:#}").parse(), Ok(code));
    }
});
