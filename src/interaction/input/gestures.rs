//! What each gesture means on each thing.

use std::time::Duration;

use bevy::input_focus::InputFocus;
use tile_rules::{Direction, Square, Turn};

use super::{
    Cursor, PageScroll, Touching,
    double_tap::{Effect, LastTap, Scene},
    inputs::{Aim, Input, Inputs},
    pointers::{PointerEvent, PointerKind, ReadPointers},
    recogniser::{Gesture, Recogniser},
    target::{HitTarget, Surface, Target},
};
use crate::{
    game::prelude::*,
    interaction::{
        action::Action,
        layout::{BoardMapping, Viewport},
    },
};

/// How far above a finger the piece that it drags rides, in logical pixels.
pub(crate) const CARRY_LIFT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touching>()
        .add_systems(Update, read_gestures.in_set(ReadGestures))
        .configure_sets(Update, ReadGestures.after(ReadPointers).in_set(GameSystems::Gestures));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReadGestures;

#[derive(Default)]
struct Memory {
    fingers: Recogniser<Target>,
    /// The tile of the burst that another tap could continue, and when it was last tapped.
    burst: Option<(Square, Duration)>,
    guarded: Option<LastTap>,
    window: Vec2,
}

#[derive(SystemParam)]
struct Gestures<'w, 's> {
    surface: Surface<'w>,
    inputs: ResMut<'w, Inputs>,
    frame: ResMut<'w, Frame>,
    settings: Res<'w, Settings>,
    viewport: ResMut<'w, Viewport>,
    page: ResMut<'w, PageScroll>,

    memory: Local<'s, Memory>,
}

fn read_gestures(
    mut events: MessageReader<PointerEvent>,
    mut gestures: Gestures,
    mut touching: ResMut<Touching>,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<InputFocus>,
    presence: Res<Presence>,
) {
    let (now, long_press) = (gestures.frame.now(), gestures.settings.long_press());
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

    let double_tap = gestures.settings.double_tap();
    touching.guarded_until =
        gestures.memory.guarded.as_ref().map_or(default(), |last| last.time + double_tap);
    let fingers = &gestures.memory.fingers;
    if fingers.is_timing() {
        gestures.frame.keep_drawing();
    }
    gestures.viewport.held = fingers.is_pinching() || fingers.dragging().any(Target::scrolls);
    touching.long_press = fingers
        .long_press()
        .map(|(at, since)| (at, (now - since).div_duration_f32(long_press).min(1.0)));
    touching.line = fingers.resting().find_map(|target| gestures.surface.line_under(target));
    touching.piece = fingers.resting().find_map(Target::piece);
    touching.is_carrying = gestures.is_carrying();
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

    fn is_carrying(&self) -> bool {
        self.memory.fingers.dragging().any(|it| it.carried().is_some())
    }

    fn scene(&self) -> Scene {
        Scene(self.surface.screens.name(), self.surface.game.id())
    }

    fn guard(&mut self, at: Vec2, effect: Effect) {
        self.memory.guarded = Some(LastTap { at, time: self.frame.now(), effect });
    }

    fn feed(&mut self, event: PointerEvent) {
        match event {
            PointerEvent::Down { id, at, kind } => self.press(id, at, kind),
            PointerEvent::Moved { id, at } => self.memory.fingers.moved(id, at),
            PointerEvent::Up { id, at } => self.memory.fingers.up(id, at, self.frame.now()),
            PointerEvent::Cancelled { id } => self.memory.fingers.cancel(id),
            PointerEvent::Lost => {
                self.memory.burst = None;
                self.memory.fingers.cancel_all();
            }
        }
        self.act();
    }

    fn press(&mut self, id: u64, at: Vec2, kind: PointerKind) {
        let (now, mapping) = (self.frame.now(), self.mapping());
        let under = |point| self.surface.hit_at(point, &mapping);
        let last =
            self.memory.guarded.take().filter(|last| now < last.time + self.settings.double_tap());
        let is_swallowed =
            last.as_ref().is_some_and(|last| last.swallows(at, now, self.scene(), under));
        let hit = if is_swallowed { HitTarget::Backdrop } else { under(at) };
        self.memory.guarded = last.filter(|_| is_swallowed);
        let mut repeats = false;
        if let Some(square) = hit.square() {
            // Touches carry no time. One that came during a slow frame gets the benefit of the doubt.
            repeats = self.memory.burst.take().is_some_and(|(last, _)| last == square);
            if !repeats {
                self.inputs.send(Intent::Settle);
            }
        }
        self.page.stop();
        let when_held = self.surface.when_held(&hit);
        let is_zoomed = self.viewport.zoom > 1.0;
        self.memory.fingers.down(
            id,
            at,
            Target { hit, kind, at, repeats, when_held, is_zoomed },
            now,
        );
    }

    /// A burst ends when its time is over, unless the finger that would continue it is down.
    fn end_burst_in_time(&mut self) {
        let double_tap = self.settings.double_tap();
        self.memory.burst.take_if(|(_, then)| self.frame.has_reached(*then + double_tap));
        if self.memory.burst.is_none()
            && self.surface.game.session().burst().is_some()
            && !self.memory.fingers.resting().any(|target| target.repeats)
        {
            self.inputs.send(Intent::Settle);
        }
    }

    fn act(&mut self) {
        for gesture in self.memory.fingers.take_gestures() {
            match gesture {
                Gesture::LongPress(Target { when_held: Some(intent), .. })
                | Gesture::Tap(Target {
                    when_held: Some(intent),
                    kind: PointerKind::RightButton,
                    ..
                }) => self.inputs.send(intent),
                Gesture::Tap(target) => self.tap(target),
                Gesture::LongPress(_)
                    if self.is_on_board() && !self.surface.game.is_reviewing() =>
                {
                    let meaning = Action::Send(self.surface.game.next_design());
                    self.inputs.push(Input::LongPress, Some(meaning));
                }
                Gesture::DragStart(target) if self.is_on_board() => {
                    self.inputs.0.extend(target.carried().map(|it| (Input::PickUp(it), None)));
                }
                Gesture::Drag { target, at, by } => self.drag(&target, at, by),
                Gesture::Drop { target, at } => self.drop(target, at),
                Gesture::Abort(target) => {
                    self.inputs.0.extend(target.carried().map(|it| (Input::Drop(it, None), None)));
                }
                Gesture::Pinch { by, .. } if !self.is_on_board() => self.page.scroll(-by.y),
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
            (HitTarget::Button(id), _) => self.press_button(id, target.at),
            (&HitTarget::Piece(piece), None) => self.inputs.push(Input::Piece(piece), None),
            (_, Some(square)) if self.is_on_board() => self.tap_tile(square, &target),
            _ => {}
        }
    }

    fn tap_tile(&mut self, square: Square, target: &Target) {
        let is_open = !self.surface.game.is_reviewing();
        if target.kind == PointerKind::RightButton {
            let turn = Intent::Turn(Turn { square, direction: Direction::Anticlockwise });
            return self.inputs.push(Input::Other, is_open.then_some(Action::Send(turn)));
        }
        if target.kind == PointerKind::Finger && self.viewport.is_too_small(&self.surface.layout) {
            self.viewport.zoom_in_at(target.at, &self.surface.layout);
            return self.guard(target.at, Effect::Uncovered);
        }
        if self.surface.hand.takes_tiles && !self.is_carrying() {
            self.guard(target.at, Effect::Used(square));
        } else if is_open {
            self.memory.burst = Some((square, self.frame.now()));
        }
        let tap = if target.repeats { Intent::TapAgain } else { Intent::Tap };
        self.inputs.touch_tile(square, tap(square), &self.surface.game);
    }

    fn press_button(&mut self, id: &str, at: Vec2) {
        let buttons = &self.surface.buttons;
        let Some(action) = buttons.slide(id, at).or_else(|| buttons.action(id)) else { return };
        let goes_back = action == Action::Play(Intent::UNDO) && self.surface.game.can_go_back();
        let repeats = action.repeats() && !goes_back;
        let pressed = Effect::Pressed { id: id.into(), scene: self.scene(), repeats };
        self.guard(at, if action == Action::DismissToast { Effect::Uncovered } else { pressed });
        self.inputs.push(Input::Other, Some(action));
    }

    fn drag(&mut self, target: &Target, at: Vec2, by: Vec2) {
        if !self.is_on_board() {
            self.page.drag(-by.y);
        } else if let Some(piece) = target.carried() {
            let aim = self.aim(target, at);
            self.inputs.push(Input::Carry(piece, aim), None);
        } else if target.scrolls() {
            self.viewport.scroll(by, &self.surface.layout);
        } else if let HitTarget::Button(id) = &target.hit {
            self.inputs.push(Input::Other, self.surface.buttons.slide(id, at));
        }
    }

    fn drop(&mut self, target: Target, at: Vec2) {
        self.page.release();
        if let Some(piece) = target.carried() {
            let aim = self.is_on_board().then(|| self.aim(&target, at));
            self.inputs.push(Input::Drop(piece, aim), None);
        } else if let HitTarget::Button(id) = &target.hit
            && (self.is_on_board() || !self.page.can_scroll())
            && self.surface.buttons.at(at).is_some_and(|under| under.id == *id)
        {
            // A thumb that slid but stayed on its button meant to press it.
            self.press_button(id, at);
        }
    }

    /// A carried piece rises above a finger, into sight, as it travels.
    fn aim(&self, target: &Target, pointer: Vec2) -> Aim {
        let (mapping, travel) = (self.mapping(), target.at.distance(pointer));
        let lift = if target.kind == PointerKind::Finger { CARRY_LIFT.min(travel) } else { 0.0 };
        let at = pointer - Vec2::Y * lift;
        Aim { at, pointer, square: mapping.square_at(at), has_moved: travel > mapping.tile / 2.0 }
    }
}
