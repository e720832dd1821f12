//! What the game's own systems do in a frame.

use std::{fs, time::Duration};

use bevy::prelude::*;
use temp_dir::TempDir;
use tile_rules::Size;

use crate::{
    engine::{Engine, FRAME, FrameTime, PAUSE},
    games::{self, CLUES, LONG_GAME, aligning, match_to_join, puzzle_after, stones_after},
    row::{self, median},
    server::Server,
};

const MOVES: usize = 15;

pub fn measure_taps() {
    let server = Server::start();
    let counts = [
        frames_until_a_turn_shows("--seed 1", |_| {}, FRAME),
        frames_until_a_turn_shows("--seed 1", |_| {}, Duration::from_secs(60)),
        frames_until_a_turn_shows(CLUES, |_| {}, FRAME),
        frames_until_a_turn_shows(&match_to_join(&server), Engine::wait_for_opponent, FRAME),
        frames_until_a_turn_shows(&stones_after("match", 80, 0), |_| {}, FRAME),
        frames_until_a_step_shows(),
    ];
    row::judged(
        "frames until a tap shows; after a minute asleep; in clues; online; arranging stones; in a review",
        &counts.map(|count| count.to_string()).join("; "),
        "",
        "the next frame",
        counts == [1; 6],
    );
}

pub fn measure_turning() {
    let largest = Size::new(32, 32).unwrap();
    let [standard, large] = [Size::STANDARD, largest].map(|size| turning(&aligning(size, [1, 2])));
    let stones = turning(&stones_after("match", 80, 0));
    for (board, time) in [("8×10", standard), ("8×10 full of stones", stones)] {
        row::judged(
            &format!("our systems, a line turning on {board}"),
            &format!("{:.2} ms", time.ours),
            &format!("Bevy's, unrendered, {:.2} ms", time.whole - time.ours),
            "0.3 ms",
            time.ours <= 0.3,
        );
    }
    let linear = largest.tiles() as f64 / Size::STANDARD.tiles() as f64;
    row::judged(
        "the same on 32×32",
        &format!("{:.2} ms, {:.1} ×", large.ours, large.ours / standard.ours),
        &format!("Bevy's, unrendered, {:.2} ms", large.whole - large.ours),
        &format!("{linear} × 8×10"),
        large.ours <= linear * standard.ours,
    );
}

fn frames_until_a_turn_shows(flags: &str, prepare: fn(&mut Engine), asleep: Duration) -> usize {
    let folder = games::new_folder();
    let mut engine = Engine::without_renderer(folder.path(), flags);
    prepare(&mut engine);
    let is_tilted = |place: &GlobalTransform| (place.right().x * place.right().y).abs() > 0.05;
    // The links between stones are tilted at rest.
    let is_square = |sprite: &Sprite| sprite.custom_size.is_some_and(|it| it.x == it.y);
    let shows_a_turn = |engine: &mut Engine| {
        let world = engine.app.world_mut();
        let mut sprites = world.query::<(&Sprite, &GlobalTransform)>();
        sprites.iter(world).any(|(sprite, place)| is_square(sprite) && is_tilted(place))
    };
    assert!(!shows_a_turn(&mut engine));
    engine.tap();
    let shown = (1..100).find(|&frame| {
        engine.step(if frame == 1 { asleep } else { FRAME });
        shows_a_turn(&mut engine)
    });
    shown.expect("the tile turns")
}

fn frames_until_a_step_shows() -> usize {
    let folder = games::new_folder();
    let mut engine = Engine::without_renderer(folder.path(), &stones_after("match", 80, 2));
    engine.open_review();
    let picture = |engine: &mut Engine| -> Vec<_> {
        let world = engine.app.world_mut();
        let mut sprites = world.query::<(&GlobalTransform, &Sprite, &InheritedVisibility)>();
        let shown = sprites.iter(world).filter(|(.., visibility)| visibility.get());
        shown.map(|(place, sprite, _)| (*place, sprite.color)).collect()
    };
    let before = picture(&mut engine);
    let has_changed = |engine: &mut Engine| {
        engine.step(FRAME);
        picture(engine) != before
    };
    assert!(!has_changed(&mut engine));
    engine.tap_button("step-forward");
    (1..100).find(|_| has_changed(&mut engine)).expect("the next stone shows")
}

/// The frames of one move: the tap, the turn, and the end of the wait for a second tap.
fn play_a_move(engine: &mut Engine) -> Vec<FrameTime> {
    let before = engine.report()["board"].take();
    engine.click();
    let mut frames = engine.settle();
    frames.push(engine.step(PAUSE));
    assert_ne!(engine.report()["board"], before);
    frames
}

fn turning(flags: &str) -> FrameTime {
    let folder = games::new_folder();
    let mut engine = Engine::without_renderer(folder.path(), flags);
    let frames: Vec<_> = (0..MOVES).flat_map(|_| play_a_move(&mut engine)).collect();
    FrameTime {
        ours: median(frames.iter().map(|frame| frame.ours)),
        whole: median(frames.iter().map(|frame| frame.whole)),
    }
}

pub fn measure_saving() {
    let puzzle = |moves| saving(puzzle_after(moves), "", moves);
    let stones = |moves| saving(games::new_folder(), &stones_after("classic", moves, 0), moves);
    for (game, long, short) in
        [("puzzle", puzzle(LONG_GAME), puzzle(100)), ("stone game", stones(LONG_GAME), stones(100))]
    {
        row::judged(
            &format!("our systems in the frame that saves a {game} of 10,000 moves"),
            &format!("{long:.2} ms"),
            &format!("of 100 moves, {short:.2} ms"),
            "1 ms of a frame's 16",
            long <= 1.0,
        );
    }
}

/// A move is saved at its tap, and again when no second tap has come. This times the slower.
fn saving(folder: TempDir, flags: &str, moves: usize) -> f64 {
    let mut engine = Engine::without_renderer(folder.path(), flags);
    let played = [(); MOVES].map(|()| play_a_move(&mut engine));
    let file = format!("game-{}.ron", engine.report()["games"][0]["id"].as_str().unwrap());
    drop(engine);
    let saved = fs::read_to_string(folder.path().join(file)).unwrap();
    assert!(saved.matches("(\"").count() >= moves + MOVES, "the moves were not saved");
    let ours = |frame: fn(&[FrameTime]) -> Option<&FrameTime>| {
        median(played.iter().map(|frames| frame(frames).unwrap().ours))
    };
    ours(<[_]>::first).max(ours(<[_]>::last))
}
