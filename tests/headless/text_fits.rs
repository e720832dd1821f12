//! No text is cut, overflows, or breaks inside a word: on every screen, at any size, in any language.

use std::time::Duration;

use bevy::{prelude::*, text::TextLayoutInfo};
use tile_rules::problems::{self, Kind};

use crate::{EXAMPLE, common::Server, device::Device, files::with_samples, languages};

/// For rounding, and a glyph's overhang.
const SLACK: f32 = 3.0;

impl Device {
    /// Text shrinks a step each frame, and a search on another thread may only just have changed it.
    fn let_text_settle(&mut self) {
        let mut before = None;
        loop {
            let world = self.app.world_mut();
            let mut texts = world.query::<(&Text, &TextFont)>();
            let now: Vec<_> = texts.iter(world).map(|it| (it.0.clone(), it.1.font_size)).collect();
            if self.next_frame().is_none() || before.replace(now.clone()) == Some(now) {
                return;
            }
            self.step(Duration::ZERO);
        }
    }

    /// Returns the smallest size of text that it saw.
    pub fn assert_text_fits(&mut self, context: &str) -> f32 {
        self.wait(400);
        self.let_text_settle();
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text, &TextLayout, &TextLayoutInfo, &TextFont)>();
        let area = |entity| {
            Rect::from_center_size(
                world.get::<UiGlobalTransform>(entity).unwrap().translation,
                world.get::<ComputedNode>(entity).unwrap().size,
            )
        };
        let mut smallest = f32::MAX;
        for (entity, text, layout, info, font) in
            texts.iter(world).filter(|it| !it.3.glyphs.is_empty())
        {
            let context = format!("{:?} after {context}", text.0);
            assert!(
                layout.linebreak != LineBreak::WordOrCharacter || text.0.contains("WWW"),
                "a word is broken in {context}"
            );
            let glyphs =
                info.glyphs.iter().filter(|it| it.atlas_info.rect.size().max_element() > 2.0).map(
                    |it| {
                        Rect::from_center_size(
                            area(entity).min + it.position,
                            it.atlas_info.rect.size(),
                        )
                    },
                );
            let ink = glyphs.reduce(|a, b| a.union(b)).unwrap().inflate(-SLACK);
            let mut scrolls = false;
            for holder in std::iter::successors(Some(entity), |it| {
                world.get::<ChildOf>(*it).map(ChildOf::parent)
            }) {
                scrolls |= world.get::<Node>(holder).unwrap().overflow.y == OverflowAxis::Scroll;
                let room = area(holder);
                let is_across = room.min.x <= ink.min.x && ink.max.x <= room.max.x;
                let is_down = scrolls
                    || room.height() == 0.0
                    || room.min.y <= ink.min.y && ink.max.y <= room.max.y;
                assert!(is_across && is_down, "{ink:?} is outside {room:?}: {context}");
            }
            if let FontSize::Px(size) = font.font_size {
                smallest = smallest.min(size);
            }
        }
        smallest
    }
}

/// Calls `check` on every screen, and in every state of the board.
fn tour(flags: &str, size: (f32, f32), check: impl Fn(&mut Device, &str)) {
    let server = Server::start();
    let launch = |device: Device, more: &str| {
        let mut device = device.restart(&format!("{flags} {more}"));
        device.resize(size.0, size.1);
        check(&mut device, more);
        device
    };
    let visit = |device: &mut Device, buttons: &str| {
        for button in buttons.split(' ') {
            device.press(button);
            check(device, button);
        }
    };

    let mut device =
        launch(with_samples(Device::new(EXAMPLE), |_| {}), "--server http://127.0.0.1:1");
    for buttons in [
        "design help-gradient back back menu settings about privacy back back language back back",
        "puzzle deal-options back how-to-play back back you leaderboards leaderboard-everyone back back",
        "stones how-to-play back computer opponent-8 back friend change-the-rules test close capture-sandwich back back",
        "online seek-live cancel-seek-live join-with-a-code back ladder back transfer-player back",
        "enter-transfer-code back delete-my-player keep back back you games",
    ] {
        visit(&mut device, buttons);
    }
    let more = format!("more-{}", device.report().game_id(0));
    visit(&mut device, &format!("{more} close"));

    let mut newcomer = Device::new(flags);
    newcomer.resize(size.0, size.1);
    check(&mut newcomer, "the first launch");
    visit(&mut newcomer, "stones hint course first-game back chapter-5 closed-tiles");
    // Each way of playing, each idea, and each answer.
    let chapters = problems::chapters().iter().flat_map(|it| it.levels.last()).copied();
    let kinds = [Kind::Extend, Kind::Win].map(|kind| crate::problems::with_a_wrong_tile(kind).0);
    for number in chapters.chain(kinds) {
        device = launch(device, &format!("--problem {number}"));
    }
    device.put_stone(crate::problems::with_a_wrong_tile(Kind::Win).2);
    check(&mut device, "a wrong stone");
    visit(&mut device, "hint");
    device.solve_problem(problems::problem(kinds[1]).unwrap());
    check(&mut device, "solving a problem");

    let mut device = launch(device, &format!("--design side-arrow {}", server.flag()));
    visit(&mut device, "hint not-now");
    device.hold("1,1", 800);
    check(&mut device, "a long press");
    device.press("toast");
    device.stall(610);
    device.solve();
    check(&mut device, "solving");
    assert_eq!(device.press("new")["screen"], "ask-to-post");
    check(&mut device, "being asked");
    visit(&mut device, "keep-private menu stones online new-match");
    device.until(|it| it["screen"] == "match");
    check(&mut device, "inviting");
    visit(&mut device, "cancel-match play-on back");

    let mut device = launch(device, "--size 4x4 --seed 1 --design gradient");
    visit(&mut device, "hint");
    let mut device = launch(device, "--level 60");
    visit(
        &mut device,
        "hint hint lock lock mark return-to-mark menu puzzle journey back back calendar back puzzle clues deal",
    );
    device.until(|it| it["level"].is_null());
    device.solve_clues();
    check(&mut device, "solving clues");
    visit(&mut device, "watch pause stop menu you");
    let mut device = launch(device, "--stones --size 4x4 --seed 1");
    for _ in 0..16 {
        device.place_next_stone();
        check(&mut device, "placing");
    }
    visit(&mut device, "score-black close done finish done finish");
    device.until(|it| it.button_rect("best-black").and(it.button_rect("best-white")).is_some());
    visit(&mut device, "best-black watch pause step-forward");
    device.until(|it| it["review"]["key_moves"].is_array());
    visit(&mut device, "step-forward key-move stop menu you");
    let captures = "(size: (4, 4), mask_turns: 0, free_at: 0, capture: Sandwich)";
    let mut device =
        launch(device, &crate::prospects::shared_game(captures, "b3,1 w4,1 b2,3 w1,1 b2,1"));
    visit(&mut device, "longest-black longest-white hint");
}

#[test]
fn at_twice_the_size_in_a_longer_language_on_the_smallest_phone() {
    tour_at_twice_the_size("en-XA");
}

#[test]
fn at_the_usual_size_no_text_has_to_shrink_and_a_screen_reader_finds_every_button() {
    tour("", (390.0, 844.0), |device, context| {
        device.use_screen_reader().assert_can_be_heard(context);
        assert!(device.assert_text_fits(context) >= 12.0, "{context}: {:?}", device.texts());
    });
}

fn tour_at_twice_the_size(tag: &str) {
    tour(&format!("--text-size 2 --language {tag}"), (320.0, 568.0), |device, context| {
        assert!(device.assert_text_fits(&format!("{context} in {tag}")) >= 9.0);
    });
}

#[test]
fn at_twice_the_size_in_a_language_without_spaces_on_the_smallest_phone() {
    tour_at_twice_the_size("ja");
}

#[test]
#[ignore = "it takes minutes; `cargo xtask release-check` runs it"]
fn in_every_language_at_twice_the_size_on_the_smallest_phone() {
    languages::tags().skip(1).for_each(tour_at_twice_the_size);
}

#[test]
fn text_follows_the_system_and_the_switch_only_ever_enlarges_it() {
    let size_of_a_setting = |flags: &str, switch: &str| {
        let mut device = Device::new(&format!("--seed 1 {flags}"));
        device.press(&format!("menu settings{switch}"));
        let world = device.app.world_mut();
        let mut texts = world.query::<(&Text, &TextFont)>();
        texts.iter(world).find(|it| it.0.0 == "Sound").unwrap().1.font_size
    };
    let sizes =
        [("", ""), ("", " larger-text"), ("--text-size 2", ""), ("--text-size 2", " larger-text")];
    assert_eq!(
        sizes.map(|(flags, switch)| size_of_a_setting(flags, switch)),
        [15.0, 18.75, 30.0, 30.0].map(FontSize::Px)
    );
}

#[test]
fn the_longest_name_of_a_rule_set_fits_wherever_it_shows() {
    let names = ["W".repeat(60), "WWW with many words ".repeat(3)];
    let sizes = [(1, 320.0, 568.0), (1, 390.0, 844.0), (2, 320.0, 568.0), (2, 390.0, 844.0)];
    for (name, (text, width, height)) in names.iter().flat_map(|it| sizes.map(|size| (it, size))) {
        let flags = format!("--seed 1 --text-size {text} --server http://127.0.0.1:1");
        let mut device = Device::new(&flags);
        device.resize(width, height);
        crate::sharing::drop_file(&mut device, format!("(name: {name:?})").as_bytes());
        for button in ["change-the-rules", "back", "start", "menu", "stones", "online"] {
            device.press(button);
            device.assert_text_fits(&format!("{button} at {width}, text {text}"));
        }
    }
}
