//! Buttons and screens, as Bevy lays them out.

use bevy::{input::touch::TouchPhase::*, prelude::*};
use tile_rotation::SafeArea;

use crate::{EXAMPLE, common::rect, device::Device};

/// Bevy counts the space at which a line breaks in the width of its text.
const TRAILING_SPACE: Vec2 = Vec2::new(6.0, 2.0);

impl Device {
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| text.0.replace("\u{a0}·", " ·")).collect()
    }

    pub fn assert_shows(&mut self, text: &str) {
        assert!(
            self.texts().iter().any(|shown| shown == text),
            "no {text:?} in {:?}",
            self.texts()
        );
    }

    /// Every text has room, and every button is large enough, labelled and clear of the notch.
    fn assert_screen_is_usable(&mut self, safe: Rect) {
        let (report, world) = (self.report(), self.app.world_mut());
        let context = format!("{} in {safe:?}", report["screen"]);
        let mut texts =
            world
                .query::<(&Text, &ComputedNode, &UiGlobalTransform, &bevy::text::TextLayoutInfo)>();
        for (text, node, place, glyphs) in texts.iter(world).filter(|(text, ..)| !text.is_empty()) {
            assert!(
                node.size.x > 0.0 && glyphs.size.cmple(node.size + TRAILING_SPACE).all(),
                "{text:?} needs {} and has {} on {context}",
                glyphs.size,
                node.size
            );
            assert!(
                node.size.y < 1.4 * glyphs.size.y,
                "{text:?} is in a box too tall on {context}"
            );
            let reach = (place.translation.x - safe.center().x).abs() + node.size.x / 2.0;
            assert!(reach <= safe.half_size().x + 1.0, "{text:?} overflows {context}");
        }
        let mut nodes = world.query::<(&Name, &ComputedNode)>();
        let buttons: Vec<_> = nodes.iter(world).collect();
        assert!(buttons.len() >= report["buttons"].as_object().unwrap().len());
        for (id, node) in buttons {
            // Twelve tiles side by side can't each have a finger's width.
            let is_handle = id.starts_with("row-") || id.starts_with("column-");
            let least = if is_handle { 20.0 } else { 44.0 };
            let side = if id.starts_with("tile-") { node.size.y } else { node.size.min_element() };
            assert!(side >= least, "{id} is {} on {context}", node.size);
        }
        for sides in report["buttons"].as_object().unwrap().values().chain([&report["board_rect"]])
        {
            let [x, y, width, height] = rect(sides);
            let shown = Rect::new(x, y, x + width, y + height);
            assert_eq!(safe.inflate(1.0).union(shown), safe.inflate(1.0), "{sides} on {context}");
        }
    }
}

#[test]
fn every_screen_fits_every_size_clear_of_the_notch_with_large_text_too() {
    let tour = "design help-side-arrow back back menu settings about privacy back back back puzzle deal-options back journey back \
                how-to-play back back stones friend change-the-rules back back back you leaderboards back back \
                stones learn-stones course first-game back back menu stones friend start menu puzzle resume-the-puzzle";
    for settings in ["", "large_text: true, left_handed: true,"] {
        for (width, height) in [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0), (820.0, 1180.0)] {
            let mut device = Device::new("--design side-arrow").with_settings(settings);
            let notch = match width {
                390.0 => SafeArea { top: 47.0, bottom: 34.0, ..default() },
                844.0 => SafeArea { left: 47.0, right: 47.0, bottom: 21.0, ..default() },
                _ => SafeArea { top: 20.0, ..default() },
            };
            device.app.insert_resource(notch);
            device.resize(width, height);
            for button in tour.split(' ') {
                device.press(button);
                device.assert_screen_is_usable(Rect::new(
                    notch.left,
                    notch.top,
                    width - notch.right,
                    height - notch.bottom,
                ));
            }
        }
    }
}

#[test]
fn a_button_fires_on_release_and_not_if_the_finger_has_left_it() {
    let mut device = Device::new(EXAMPLE);
    let menu = device.report().button("menu");
    assert_eq!(device.drag(menu, (menu.0, menu.1 - 200.0))["screen"], "board");
    device.touch(0, Started, menu);
    assert_eq!(device.settle()["screen"], "board");
    device.touch(0, Ended, menu);
    assert_eq!(device.settle()["screen"], "menu");
}

#[test]
fn settings_take_effect_at_once_and_are_kept() {
    let mut device = Device::new(EXAMPLE);
    let ground = |device: &Device| device.app.world().resource::<ClearColor>().0.luminance();
    let menu_is_right = |device: &mut Device| device.report().button("menu").0 > 195.0;
    assert!(ground(&device) > 0.8 && menu_is_right(&mut device));
    device.press("menu settings theme-dark less-motion show-the-clock left-handed back back");
    for _ in 0..2 {
        assert!(ground(&device) < 0.1 && !menu_is_right(&mut device));
        device.tap("1,1");
        device.assert_picture_is_true();
        assert!(!device.texts().iter().any(|text| text.starts_with("0:")));
        device = device.restart("");
    }
}

#[test]
fn the_clock_fades_five_seconds_after_a_touch_and_goes_on_counting() {
    let mut device = Device::new(EXAMPLE);
    device.wait(4500);
    device.assert_shows("0:04");
    device.wait(60_000);
    assert!(!device.texts().iter().any(|text| text.contains(':')));
    device.tap("1,1");
    device.assert_shows("1:04");
}

#[test]
fn entities_and_images_stay_level_over_many_boards_and_designs() {
    let mut device = Device::new("--seed 1");
    let mut counts_after = |changes| {
        (0..changes).for_each(|_| _ = device.keys("d"));
        device.settle();
        let world = device.app.world_mut();
        let entities = world.query_filtered::<(), Without<Sprite>>().iter(world).count();
        (
            entities,
            world.resource::<Assets<Image>>().len(),
            world.query::<&Sprite>().iter(world).count() < 300,
        )
    };
    assert_eq!(counts_after(16), counts_after(64));
}

#[test]
fn the_letters_of_the_board_the_home_and_the_settings_take_less_than_one_of_bevys_atlases() {
    let mut device = Device::new("--seed 1");
    device.press("menu settings");
    let world = device.app.world();
    let bytes = world.resource::<bevy::text::FontAtlasSet>().total_bytes(world.resource());
    assert!((1..1 << 20).contains(&bytes), "{bytes}");
}
