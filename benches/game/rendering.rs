//! The game rendered to a texture: its draw calls, and what it keeps of old boards.

use std::{collections::HashSet, path::Path, process, time::Duration};

use bevy::{
    camera::RenderTarget,
    input::keyboard::Key,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
    },
};
use tile_rotation::{Picture, offscreen_plugins};
use tile_rules::Size;

use crate::{
    display::SCREEN,
    engine::{Engine, FRAME},
    games::{self, CLUES, aligning, match_to_join, stones_after},
    program::resident_megabytes,
    row,
    server::Server,
};

/// Enough for every design, and every digit of the header, to have been drawn.
const WARM_UP_BOARDS: usize = 200;
const BOARDS: usize = 1000;

pub fn measure() {
    let [standard, large] = [Size::STANDARD, Size::new(32, 32).unwrap()]
        .map(|size| draw_calls(&aligning(size, [1, 2]), Engine::click));
    let text = |calls: usize| calls.to_string();
    row::judged(
        "draw calls on 32×32",
        &text(large),
        &format!("on 8×10, {}", text(standard)),
        "the same",
        large == standard,
    );
    let server = Server::start();
    let others = [
        draw_calls(CLUES, Engine::click),
        draw_calls(&stones_after("match", 80, 2), Engine::open_review),
        draw_calls(&match_to_join(&server), Engine::wait_for_opponent),
    ];
    row::noted("the same on 8×10 in clues; a review; online", &others.map(text).join("; "), "");

    let folder = games::new_folder();
    let mut engine = start(folder.path(), "--seed 1");
    // A game that has been played stays within reach of undo.
    engine.tap();
    engine.step(FRAME);
    let [before, after] = [WARM_UP_BOARDS, BOARDS].map(|boards| kept_after(&mut engine, boards));
    row::judged(
        "memory after 1,000 more boards and designs",
        &format!("{:+.1} MB", after.megabytes - before.megabytes),
        &format!("before them, {:.0} MB", before.megabytes),
        "level, within 1%",
        after.megabytes <= 1.01 * before.megabytes,
    );
    row::judged(
        "entities; images after them",
        &format!("{}; {}", after.entities, after.images),
        &format!("before them, {}; {}", before.entities, before.images),
        "level",
        after.entities <= before.entities && after.images <= before.images,
    );
}

fn start(folder: &Path, flags: &str) -> Engine {
    let mut engine = Engine::start(folder, flags, offscreen_plugins);
    let world = engine.app.world_mut();
    let screen = Image::new_target_texture(SCREEN.0, SCREEN.1, TextureFormat::Rgba8UnormSrgb, None);
    let target = RenderTarget::Image(world.add_asset(screen).into());
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
    world.entity_mut(camera).insert((target, IsDefaultUiCamera));
    engine.app.sub_app_mut(RenderApp).add_systems(Render, finish.in_set(RenderSystems::Cleanup));
    engine
}

/// With no window to wait for, frames would pile up in the queue.
fn finish(device: Res<RenderDevice>) {
    device.poll(PollType::wait_indefinitely()).unwrap();
}

fn draw_calls(flags: &str, play: fn(&mut Engine)) -> usize {
    let folder = games::new_folder();
    let mut engine = start(folder.path(), flags);
    (0..5).for_each(|_| _ = engine.step(FRAME));
    play(&mut engine);
    (0..5).for_each(|_| _ = engine.step(FRAME));
    let calls = engine.app.sub_app(RenderApp).world().resource::<Picture>().draw_calls();
    assert!(calls > 1, "nothing was drawn");
    calls
}

struct Kept {
    megabytes: f64,
    entities: usize,
    images: usize,
}

fn kept_after(engine: &mut Engine, boards: usize) -> Kept {
    let mut seeds = HashSet::new();
    for _ in 0..boards {
        engine.press(Key::Character("d".into()));
        seeds.insert(engine.report()["seed"].take());
    }
    assert_eq!(seeds.len(), boards);
    // Sprites are as many as the masks, so they are counted on the same board each time.
    let is_back = (0..20).any(|_| {
        engine.press(Key::Character("z".into()));
        engine.report()["seed"] == "1"
    });
    assert!(is_back, "undo did not bring the first board back");
    engine.step(Duration::from_secs(60));
    engine.settle();
    let world = engine.app.world_mut();
    Kept {
        megabytes: resident_megabytes(process::id()),
        entities: world.query::<Entity>().iter(world).count(),
        images: world.resource::<Assets<Image>>().len(),
    }
}
