//! What each gesture means on each thing.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use tile_model::Aid;
use tile_rules::{Direction, Square, Turn};

use super::{
    Cursor, PageScroll, Touching,
    double_tap::{Effect, LastTap},
    pointers::{PointerEvent, PointerKind, ReadPointers},
    recogniser::{Gesture, Recogniser},
    target::{HitTarget, Surface, Target},
};
use crate::{
    base::{presence::Presence, schedule::GameSystems},
    features::screens::Screen,
    game::Intent,
    interaction::{
        action::Action,
        clue_focus::{ClueFocus, FocusAction},
        layout::{BoardMapping, Viewport},
        selection::{CARRY_LIFT, Held, Spot, StoneInput},
    },
};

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
    (presence, mut clue_focus): (Res<Presence>, ResMut<ClueFocus>),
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

    let double_tap = gestures.stone_input.settings.double_tap();
    touching.guarded_until =
        gestures.memory.guarded.as_ref().map_or(default(), |last| last.time + double_tap);
    let fingers = &gestures.memory.fingers;
    if fingers.is_timing() {
        gestures.stone_input.frame.keep_drawing();
    }
    gestures.viewport.held = fingers.is_pinching() || fingers.dragging().any(Target::scrolls);
    touching.long_press =
        fingers.long_press().map(|(at, since)| (at, (now - since).div_duration_f32(long_press)));
    touching.line = fingers
        .resting()
        .find_map(|target| gestures.surface.line_under(target, &gestures.stone_input.selection));
    clue_focus.touched = (fingers.resting())
        .find_map(|it| if let HitTarget::Clue(clue) = it.hit { Some(clue) } else { None });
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

    fn screen(&self) -> Option<&'static str> {
        self.surface.screens.top().map(Screen::name)
    }

    fn guard(&mut self, at: Vec2, effect: Effect) {
        self.memory.guarded = Some(LastTap { at, time: self.stone_input.frame.now(), effect });
    }

    fn feed(&mut self, event: PointerEvent) {
        match event {
            PointerEvent::Down { id, at, kind } => self.press(id, at, kind),
            PointerEvent::Moved { id, at } => self.memory.fingers.moved(id, at),
            PointerEvent::Up { id, at } => self.memory.fingers.up(id, at),
            PointerEvent::Cancelled { id } => self.memory.fingers.cancel(id),
            PointerEvent::Lost => {
                self.memory.burst = None;
                self.memory.fingers.cancel_all();
            }
        }
        self.act();
    }

    fn press(&mut self, id: u64, at: Vec2, kind: PointerKind) {
        let (now, mapping) = (self.stone_input.frame.now(), self.mapping());
        let under = |point| self.surface.hit_at(point, &mapping);
        let last = self
            .memory
            .guarded
            .take()
            .filter(|last| now < last.time + self.stone_input.settings.double_tap());
        let is_swallowed =
            last.as_ref().is_some_and(|last| last.swallows(at, now, self.screen(), under));
        let hit = if is_swallowed { HitTarget::Backdrop } else { under(at) };
        self.memory.guarded = last.filter(|_| is_swallowed);
        let mut repeats = false;
        if let Some(square) = hit.square() {
            // Touches carry no time. One that came during a slow frame gets the benefit of the doubt.
            repeats = self.memory.burst.take().is_some_and(|(last, _)| last == square);
            if !repeats {
                self.stone_input.intents.write(Intent::Settle);
            }
        }
        self.page.stop();
        let locks = self.surface.line_to_lock(&hit);
        self.memory.fingers.down(id, at, Target { hit, kind, at, repeats, locks }, now);
    }

    /// A burst ends when its time is over, unless the finger that would continue it is down.
    fn end_burst_in_time(&mut self) {
        let double_tap = self.stone_input.settings.double_tap();
        self.memory
            .burst
            .take_if(|(_, then)| self.stone_input.frame.has_reached(*then + double_tap));
        if self.memory.burst.is_none()
            && self.surface.game.session().burst().is_some()
            && !self.memory.fingers.resting().any(|target| target.repeats)
        {
            self.stone_input.intents.write(Intent::Settle);
        }
    }

    fn act(&mut self) {
        for gesture in self.memory.fingers.take_gestures() {
            match gesture {
                Gesture::LongPress(Target { locks: Some(line), .. })
                | Gesture::Tap(Target {
                    locks: Some(line), kind: PointerKind::RightButton, ..
                }) => {
                    self.stone_input.intents.write(Intent::Aid(Aid::Lock(line)));
                }
                Gesture::Tap(target) => self.tap(target),
                Gesture::LongPress(_)
                    if self.is_on_board() && !self.surface.game.is_temporary() =>
                {
                    self.actions.write(Action::LongPress);
                }
                Gesture::DragStart(target) if self.is_on_board() => {
                    carried(&target).into_iter().for_each(|held| self.stone_input.pick_up(held));
                }
                Gesture::Drag { target, at, by } => self.drag(&target, at, by),
                Gesture::Drop { target, at } => self.drop(target, at),
                Gesture::Abort(target) => {
                    carried(&target).into_iter().for_each(|it| self.stone_input.let_go(it, None))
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
            (&HitTarget::Clue(clue), _) => {
                _ = self.actions.write(Action::Focus(FocusAction::Toggle(clue)))
            }
            (HitTarget::Tray(colour), _) => self.stone_input.tap_tray(*colour),
            (_, Some(square)) if self.is_on_board() => self.tap_tile(square, &target),
            _ => {}
        }
    }

    fn tap_tile(&mut self, square: Square, target: &Target) {
        if target.kind == PointerKind::RightButton {
            return self.stone_input.turn(Turn { square, direction: Direction::Anticlockwise });
        }
        if target.kind == PointerKind::Finger && self.viewport.is_too_small(&self.surface.layout) {
            self.viewport.zoom_in_at(target.at, &self.surface.layout);
            self.guard(target.at, Effect::Uncovered);
        } else if self.stone_input.touch_tile(square) {
            self.guard(target.at, Effect::Used(square));
        } else if self.surface.game.is_open(square) {
            self.memory.burst = Some((square, self.stone_input.frame.now()));
            let tap = if target.repeats { Intent::TapAgain } else { Intent::Tap };
            self.stone_input.intents.write(tap(square));
        }
    }

    fn press_button(&mut self, id: &str, at: Vec2) {
        let buttons = &self.surface.buttons;
        let Some(action) = buttons.slide(id, at).or_else(|| buttons.action(id)) else { return };
        let pressed =
            Effect::Pressed { id: id.into(), screen: self.screen(), repeats: action.repeats() };
        self.guard(at, if action == Action::DismissToast { Effect::Uncovered } else { pressed });
        self.actions.write(action);
    }

    fn drag(&mut self, target: &Target, at: Vec2, by: Vec2) {
        if !self.is_on_board() {
            self.page.drag(-by.y);
        } else if let Some(held) = carried(target) {
            let (stone, spot) = self.aim(target, at);
            self.stone_input.carry(held, stone, spot);
        } else if target.scrolls() {
            self.viewport.scroll(by, &self.surface.layout);
        } else if let HitTarget::Button(id) = &target.hit {
            self.actions.write_batch(self.surface.buttons.slide(id, at));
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
            self.press_button(id, at);
        }
    }

    /// Where a carried stone is, and where it would land. It rises above a finger, into sight, as
    /// it travels. Within half a tile of where the finger came down, it has not moved.
    fn aim(&self, target: &Target, pointer: Vec2) -> (Vec2, Option<Spot>) {
        let (mapping, travel) = (self.mapping(), target.at.distance(pointer));
        let lift = if target.kind == PointerKind::Finger { CARRY_LIFT.min(travel) } else { 0.0 };
        let (stone, trash) = (pointer - Vec2::Y * lift, self.surface.layout.trash());
        let in_trash = trash.contains(stone) || trash.contains(pointer);
        let spot = mapping.square_at(stone).map(Spot::Tile).or(in_trash.then_some(Spot::Trash));
        (stone, spot.filter(|_| travel > mapping.tile / 2.0))
    }
}

fn carried(target: &Target) -> Option<Held> {
    match target.hit {
        HitTarget::Tray(colour) => Some(Held::New(colour)),
        HitTarget::Stone(square) => Some(Held::From(square)),
        _ => None,
    }
}
