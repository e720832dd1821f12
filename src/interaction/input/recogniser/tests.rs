use bevy::math::vec2;

use super::{Gesture::*, *};

const LONG_PRESS: Duration = Duration::from_millis(500);
const HERE: Vec2 = vec2(100.0, 100.0);
const THERE: Vec2 = vec2(200.0, 100.0);

/// A capital is a tile, `Z` on a zoomed board. `s` is a stone, and any other small letter a button.
impl Touchable for char {
    fn long_presses(&self) -> bool {
        self.is_uppercase()
    }

    fn is_carried(&self) -> bool {
        *self == 's'
    }

    fn is_on_zoomed_board(&self) -> bool {
        *self == 'Z'
    }
}

fn touching(target: char) -> Recogniser<char> {
    let mut fingers = Recogniser::default();
    fingers.down(1, HERE, target, Duration::ZERO);
    fingers
}

#[test]
fn twelve_pixels_is_a_tap_and_more_is_a_drag() {
    let mut fingers = touching('A');
    fingers.up(1, HERE + vec2(12.0, 0.0), LONG_PRESS);
    assert_eq!(fingers.take_gestures(), [Tap('A')]);

    let (mut fingers, by) = (touching('A'), vec2(13.0, 0.0));
    fingers.up(1, HERE + by, LONG_PRESS);
    let (target, at) = ('A', HERE + by);
    assert_eq!(
        fingers.take_gestures(),
        [DragStart('A'), Drag { target, at, by }, Drop { target, at }]
    );
}

#[test]
fn a_drag_that_returns_is_neither_a_tap_nor_a_long_press() {
    let mut fingers = touching('A');
    fingers.moved(1, THERE);
    fingers.moved(1, HERE);
    fingers.take_gestures();
    fingers.tick(LONG_PRESS, LONG_PRESS);
    fingers.up(1, HERE, LONG_PRESS);
    assert_eq!(fingers.take_gestures(), [Drop { target: 'A', at: HERE }]);
}

#[test]
fn a_long_press_fires_once_and_taps_nothing() {
    let mut fingers = touching('A');
    fingers.tick(LONG_PRESS - Duration::from_millis(1), LONG_PRESS);
    assert_eq!(fingers.take_gestures(), []);
    fingers.tick(LONG_PRESS, LONG_PRESS);
    fingers.tick(LONG_PRESS * 3, LONG_PRESS);
    fingers.up(1, THERE, LONG_PRESS);
    assert_eq!(fingers.take_gestures(), [LongPress('A')]);
}

#[test]
fn a_slow_press_on_a_button_is_a_tap() {
    let mut fingers = touching('a');
    fingers.tick(LONG_PRESS * 3, LONG_PRESS);
    fingers.up(1, HERE, LONG_PRESS);
    assert_eq!(fingers.take_gestures(), [Tap('a')]);
}

#[test]
fn a_second_finger_cancels_a_long_press() {
    let mut fingers = touching('A');
    fingers.down(2, THERE, 'B', LONG_PRESS / 2);
    fingers.cancel(2);
    assert_eq!(fingers.long_press(), None);
    fingers.tick(LONG_PRESS, LONG_PRESS);
    fingers.up(1, HERE, LONG_PRESS);
    assert_eq!(fingers.take_gestures(), []);
}

#[test]
fn two_fingers_pinch_only_once_they_move_and_then_neither_taps() {
    let mut fingers = touching('A');
    fingers.down(2, THERE, 'B', Duration::ZERO);
    fingers.moved(2, THERE + vec2(5.0, 0.0));
    assert_eq!(fingers.take_gestures(), []);
    fingers.moved(2, vec2(300.0, 100.0));
    fingers.up(1, HERE, LONG_PRESS);
    let pinch = Pinch { centre: THERE, by: vec2(50.0, 0.0), factor: 2.0 };
    assert_eq!(fingers.take_gestures(), [pinch]);
}

#[test]
fn two_fingers_that_have_rested_for_long_still_pinch() {
    let mut fingers = touching('A');
    fingers.down(2, THERE, 'B', Duration::ZERO);
    fingers.tick(LONG_PRESS * 3, LONG_PRESS);
    fingers.moved(2, vec2(300.0, 100.0));
    let pinch = Pinch { centre: THERE, by: vec2(50.0, 0.0), factor: 2.0 };
    assert_eq!(fingers.take_gestures(), [pinch]);
}

#[test]
fn a_reused_id_aborts_the_drag_whose_end_was_lost() {
    let mut fingers = touching('a');
    fingers.moved(1, THERE);
    fingers.take_gestures();
    fingers.down(1, HERE, 'B', Duration::ZERO);
    fingers.up(1, HERE, LONG_PRESS);
    assert_eq!(fingers.take_gestures(), [Abort('a'), Tap('B')]);
}

#[test]
fn eight_pixels_apart_is_two_taps_and_more_is_a_pinch_wherever_the_second_finger_is() {
    for (second, each, taps) in [('B', 4.0, 2), ('B', 4.5, 0), ('b', 10.0, 0), ('s', 10.0, 0)] {
        let mut fingers = touching('A');
        fingers.down(2, THERE, second, Duration::ZERO);
        let (left, right) = (HERE - vec2(each, 0.0), THERE + vec2(each, 0.0));
        fingers.moved(1, left);
        fingers.moved(2, right);
        fingers.up(1, left, LONG_PRESS);
        fingers.up(2, right, LONG_PRESS);
        let gestures = fingers.take_gestures();
        assert_eq!(
            gestures.iter().filter(|it| !matches!(it, Pinch { .. })).count(),
            taps,
            "{gestures:?}"
        );
    }
}

#[test]
fn a_second_finger_does_not_take_a_carried_stone_away() {
    let mut fingers = touching('s');
    fingers.moved(1, THERE);
    fingers.down(2, HERE, 'A', Duration::ZERO);
    fingers.up(1, THERE * 2.0, LONG_PRESS);
    assert_eq!(fingers.take_gestures().pop(), Some(Drop { target: 's', at: THERE * 2.0 }));
}

#[test]
fn on_a_zoomed_board_a_long_press_waits_for_the_lift_and_a_second_finger_still_cancels_it() {
    for (is_joined, gestures) in [(false, vec![LongPress('Z')]), (true, vec![])] {
        let mut fingers = touching('Z');
        fingers.tick(LONG_PRESS, LONG_PRESS);
        assert!(fingers.take_gestures().is_empty() && !fingers.is_timing());
        if is_joined {
            fingers.down(2, THERE, 'Z', LONG_PRESS);
            fingers.cancel(2);
        }
        assert_eq!(fingers.long_press().is_some(), !is_joined);
        fingers.up(1, HERE, LONG_PRESS * 2);
        assert_eq!(fingers.take_gestures(), gestures);
    }
}
