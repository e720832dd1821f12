//! What each gesture means on each thing.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use tile_rules::{Direction, Square, Turn};

use super::{
    Cursor, PageScroll,
    pointers::{PointerEvent, PointerKind, ReadPointers},
    recogniser::{Gesture, Recogniser, Touchable},
    target::{HitTarget, Surface, Target},
};
use crate::{
    base::{presence::Presence, schedule::GameSystems},
    game::Intent,
    interaction::{
        action::Action,
        layout::{BoardMapping, Viewport},
        selection::{CARRY_LIFT, Held, Spot, StoneInput},
    },
};

/// A wheel must roll this many pixels to magnify by a factor of e.
const WHEEL_ZOOM: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touching>()
        .add_systems(Update, read_gestures.after(ReadPointers).in_set(GameSystems::Gestures));
}

/// What the picture shows of the fingers that are down.
#[derive(Resource, Default)]
pub(crate) struct Touching {
    /// Where a long press is under way, and how far along it is, from 0 to 1.
    pub long_press: Option<(Vec2, f32)>,
    pub buttons: Vec<String>,
    /// When the player last touched the screen or pressed a key.
    pub last_input: Duration,
}

#[derive(Default)]
struct Memory {
    fingers: Recogniser<Target>,
    /// The tile of the burst that another tap could continue, and when it was last tapped.
    last_tap: Option<(Square, Duration)>,
    window: Vec2,
}

#[derive(SystemParam)]
struct Gestures<'w, 's> {
    surface: Surface<'w>,
    stone_input: StoneInput<'w>,
    viewport: ResMut<'w, Viewport>,
    page: ResMut<'w, PageScroll>,
    actions: MessageWriter<'w, Action>,
    memory: Local<'s, Memory>,
}

fn read_gestures(
    mut events: MessageReader<PointerEvent>,
    mut gestures: Gestures,
    mut touching: ResMut<Touching>,
    (mut cursor, mut focus): (ResMut<Cursor>, ResMut<InputFocus>),
    presence: Res<Presence>,
) {
    let (now, long_press) =
        (gestures.stone_input.frame.now(), gestures.stone_input.settings.long_press());
    let window = gestures.surface.layout.window;
    if std::mem::replace(&mut gestures.memory.window, window) != window || presence.suspended {
        gestures.feed(PointerEvent::Lost);
    }
    for &event in events.read() {
        if let PointerEvent::Down { .. } = event {
            (touching.last_input, cursor.is_shown) = (now, false);
            focus.clear();
        }
        gestures.feed(event);
    }
    gestures.memory.fingers.tick(now, long_press);
    gestures.act();
    gestures.end_burst_in_time();

    let fingers = &gestures.memory.fingers;
    if fingers.is_timing() {
        gestures.stone_input.frame.keep_drawing();
    }
    gestures.viewport.held = fingers.dragging().any(Touchable::pinches);
    touching.long_press =
        fingers.long_press().map(|(at, since)| (at, (now - since).div_duration_f32(long_press)));
    touching.buttons = (fingers.resting())
        .filter_map(|it| if let HitTarget::Button(id) = &it.hit { Some(id.clone()) } else { None })
        .collect();
}

impl Gestures<'_, '_> {
    fn mapping(&self) -> BoardMapping {
        BoardMapping::new(
            &self.surface.layout,
            &self.viewport,
            self.surface.game.session().board().size(),
        )
    }

    fn is_on_board(&self) -> bool {
        self.surface.screens.top().is_none()
    }

    fn feed(&mut self, event: PointerEvent) {
        match event {
            PointerEvent::Down { id, at, kind } => self.press(id, at, kind),
            PointerEvent::Moved { id, at } => self.memory.fingers.moved(id, at),
            PointerEvent::Up { id, at } => self.memory.fingers.up(id, at),
            PointerEvent::Cancelled { id } => self.memory.fingers.cancel(id),
            PointerEvent::Lost => {
                self.memory.last_tap = None;
                self.memory.fingers.cancel_all();
            }
            PointerEvent::Wheel { at, by } if self.is_on_board() => {
                self.viewport.magnify((by / WHEEL_ZOOM).exp(), at, &self.surface.layout);
            }
            PointerEvent::Wheel { by, .. } => self.page.scroll(-by),
        }
        self.act();
    }

    fn press(&mut self, id: u64, at: Vec2, kind: PointerKind) {
        let (now, hit) = (self.stone_input.frame.now(), self.surface.hit_at(at, &self.mapping()));
        let mut repeats = false;
        if let Some(square) = hit.square() {
            // Touches carry no time. One that came during a slow frame gets the benefit of the doubt.
            repeats = self.memory.last_tap.take().is_some_and(|(last, _)| last == square);
            if !repeats {
                self.stone_input.intents.write(Intent::Settle);
            }
        }
        self.page.stop();
        self.memory.fingers.down(id, at, Target { hit, kind, repeats }, now);
    }

    /// A burst ends when its time is over, unless the finger that would continue it is down.
    fn end_burst_in_time(&mut self) {
        let double_tap = self.stone_input.settings.double_tap();
        self.memory
            .last_tap
            .take_if(|(_, then)| self.stone_input.frame.has_reached(*then + double_tap));
        if self.memory.last_tap.is_none()
            && self.surface.game.session().burst().is_some()
            && !self.memory.fingers.resting().any(|target| target.repeats)
        {
            self.stone_input.intents.write(Intent::Settle);
        }
    }

    fn act(&mut self) {
        for gesture in self.memory.fingers.take_gestures() {
            match gesture {
                Gesture::Tap(target) => self.tap(target),
                Gesture::LongPress(_)
                    if self.is_on_board() && !self.surface.game.is_temporary() =>
                {
                    self.stone_input.intents.write(self.surface.game.long_press());
                }
                Gesture::DragStart(target) if self.is_on_board() => {
                    carried(&target).into_iter().for_each(|held| self.stone_input.pick_up(held));
                }
                Gesture::Drag { target, at, by } => self.drag(&target, at, by),
                Gesture::Drop { target, at } => self.drop(target, at),
                Gesture::Abort(target) => {
                    carried(&target).into_iter().for_each(|it| self.stone_input.let_go(it, None))
                }
                Gesture::Pinch { centre, by, factor } => {
                    self.viewport.scroll(by, &self.surface.layout);
                    self.viewport.magnify(factor, centre, &self.surface.layout);
                }
                Gesture::LongPress(_) | Gesture::DragStart(_) => {}
            }
        }
    }

    fn tap(&mut self, target: Target) {
        match (&target.hit, target.hit.square()) {
            (HitTarget::Button(id), _) => self.press_button(id),
            (HitTarget::Tray(colour), _) => self.stone_input.select(Held::New(*colour)),
            (_, Some(square)) if self.is_on_board() => self.tap_tile(square, &target),
            _ => {}
        }
    }

    fn tap_tile(&mut self, square: Square, target: &Target) {
        if target.kind == PointerKind::RightButton {
            return self.stone_input.turn(Turn { square, direction: Direction::Anticlockwise });
        }
        if !self.stone_input.touch_tile(square) && self.surface.game.is_open(square) {
            self.memory.last_tap = Some((square, self.stone_input.frame.now()));
            let tap = if target.repeats { Intent::TapAgain } else { Intent::Tap };
            self.stone_input.intents.write(tap(square));
        }
    }

    fn press_button(&mut self, id: &str) {
        self.actions.write_batch(self.surface.buttons.action(id));
    }

    fn drag(&mut self, target: &Target, at: Vec2, by: Vec2) {
        if !self.is_on_board() {
            self.page.drag(-by.y);
        } else if let Some(held) = carried(target) {
            let (stone, spot) = self.aim(target, at);
            self.stone_input.carry(held, stone, spot);
        } else if target.pinches() {
            self.viewport.scroll(by, &self.surface.layout);
        }
    }

    fn drop(&mut self, target: Target, at: Vec2) {
        self.page.release();
        if let Some(held) = carried(&target) {
            let spot = self.aim(&target, at).1.filter(|_| self.is_on_board());
            self.stone_input.let_go(held, spot);
        } else if let HitTarget::Button(id) = &target.hit
            && (self.is_on_board() || !self.page.can_scroll())
            && self.surface.buttons.at(at).is_some_and(|under| under.id == *id)
        {
            // A thumb that slid but stayed on its button meant to press it.
            self.press_button(id);
        }
    }

    /// Where a carried stone is, and where it would land. It rides above a finger, in sight.
    fn aim(&self, target: &Target, pointer: Vec2) -> (Vec2, Option<Spot>) {
        let lift = if target.kind == PointerKind::Finger { CARRY_LIFT } else { 0.0 };
        let (stone, trash) = (pointer - Vec2::Y * lift, self.surface.layout.trash());
        let in_trash = trash.contains(stone) || trash.contains(pointer);
        (stone, self.mapping().square_at(stone).map(Spot::Tile).or(in_trash.then_some(Spot::Trash)))
    }
}

fn carried(target: &Target) -> Option<Held> {
    match target.hit {
        HitTarget::Tray(colour) => Some(Held::New(colour)),
        HitTarget::Stone(square) => Some(Held::From(square)),
        _ => None,
    }
}
