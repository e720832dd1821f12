//! What game and server say to each other, and what each then does with it.

#![no_main]

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use tile_fuzz::play;
use tile_protocol::{
    ClientMessage, Denial, Invitation, Ladder, Overview, PlayedGame, Player, PushKey,
    PushSubscription, Ranked, Redemption, Seek, SeekState, ServerMessage, Standings, Transfer,
};
use tile_rules::{Deal, Puzzle, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::<ClientMessage>(bytes);
    read::<Ladder>(bytes);
    read::<Overview>(bytes);
    read::<Player>(bytes);
    read::<PushKey>(bytes);
    read::<PushSubscription>(bytes);
    read::<Ranked>(bytes);
    read::<Redemption>(bytes);
    read::<Denial>(bytes);
    read::<Seek>(bytes);
    read::<SeekState>(bytes);
    read::<Transfer>(bytes);
    if let Some(percent) = read::<Standings>(bytes).and_then(|it| it.top_percent()) {
        assert!((1..=100).contains(&percent));
    }
    if let Some(ServerMessage::Welcome { details, .. } | ServerMessage::Update { details, .. }) =
        read(bytes)
        && let Some(clocks) = details.and_then(|it| it.clocks)
    {
        assert!(clocks.after(1_000).own.millis <= clocks.own.millis);
    }
    if let Some(Invitation { rules, .. }) = read(bytes) {
        play(rules);
    }
    if let Some(PlayedGame { seed, turns, .. }) = read(bytes) {
        let mut puzzle = Puzzle::new(Deal::from_seed(Size::STANDARD, seed)).unwrap();
        for (turn, millis) in turns {
            _ = puzzle.turn(turn);
            puzzle.score(millis);
        }
    }
    if let Some(ServerMessage::Welcome { setup, colour, moves, .. }) = read(bytes)
        && let Some((&last, earlier)) = moves.split_last()
        && let Ok(mut placing) = setup.replay(earlier)
        && setup.check(&placing, colour, last).is_ok()
    {
        placing.play(last).expect("a move that was checked can be played");
    }
});

fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let message = serde_json::from_slice(bytes).ok()?;
    let written = serde_json::to_vec(&message).unwrap();
    assert_eq!(serde_json::from_slice::<T>(&written).unwrap(), message);
    Some(message)
}
