//! Tells taps, long presses, drags and pinches apart. A plain state machine, with no engine in it.

use std::time::Duration;

use bevy::math::Vec2;

/// A finger that travels further than this, in logical pixels, is dragging.
const SLOP: f32 = 12.0;
/// More fingers than this are a palm.
const MAX_FINGERS: usize = 10;

/// What a finger came down on. It keeps that target until it lifts, however it wobbles.
pub(super) trait Touchable: Clone {
    fn long_presses(&self) -> bool;
    fn pinches(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Gesture<T> {
    Tap(T),
    LongPress(T),
    DragStart(T),
    Drag {
        target: T,
        at: Vec2,
        by: Vec2,
    },
    Drop {
        target: T,
        at: Vec2,
    },
    /// A drag that the system cut short.
    Abort(T),
    Pinch {
        centre: Vec2,
        by: Vec2,
        factor: f32,
    },
}

pub(super) struct Recogniser<T> {
    fingers: Vec<Finger<T>>,
    gestures: Vec<Gesture<T>>,
}

struct Finger<T> {
    id: u64,
    target: T,
    start: Vec2,
    at: Vec2,
    since: Duration,
    state: State,
    /// No other finger has been down with it, so it may become a long press.
    alone: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Resting,
    Dragging,
    /// It has rested for the time of a long press, and can do nothing more but join a pinch.
    Spent,
}

impl<T> Default for Recogniser<T> {
    fn default() -> Self {
        Self { fingers: Vec::new(), gestures: Vec::new() }
    }
}

impl<T: Touchable> Recogniser<T> {
    pub fn down(&mut self, id: u64, at: Vec2, target: T, now: Duration) {
        // Ids are reused, and the end of the last touch with this one may have been lost.
        self.cancel(id);
        self.fingers.iter_mut().for_each(|finger| finger.alone = false);
        if self.fingers.len() < MAX_FINGERS {
            let (alone, state) = (self.fingers.is_empty(), State::Resting);
            self.fingers.push(Finger { id, target, start: at, at, since: now, state, alone });
        }
    }

    pub fn moved(&mut self, id: u64, at: Vec2) {
        let Some(index) = self.index(id) else { return };
        let finger = &mut self.fingers[index];
        let mut from = std::mem::replace(&mut finger.at, at);
        match finger.state {
            State::Dragging if from != at => {}
            // Two fingers may rest for any time before they pinch.
            State::Spent if finger.alone => return,
            State::Resting | State::Spent if finger.start.distance(at) > SLOP => {
                (finger.state, from) = (State::Dragging, finger.start);
                self.gestures.push(Gesture::DragStart(finger.target.clone()));
            }
            _ => return,
        }
        let target = finger.target.clone();
        let partner =
            self.fingers.iter_mut().find(|other| other.id != id && other.target.pinches());
        self.gestures.push(match partner.filter(|_| target.pinches()) {
            Some(partner) => {
                partner.state = State::Dragging;
                let span = |point: Vec2| point.distance(partner.at).max(SLOP);
                let (centre, by) = (at.midpoint(partner.at), (at - from) / 2.0);
                Gesture::Pinch { centre, by, factor: span(at) / span(from) }
            }
            None => Gesture::Drag { target, at, by: at - from },
        });
    }

    pub fn up(&mut self, id: u64, at: Vec2) {
        self.moved(id, at);
        let Some(Finger { target, state, .. }) = self.remove(id) else { return };
        match state {
            State::Resting => self.gestures.push(Gesture::Tap(target)),
            State::Dragging => self.gestures.push(Gesture::Drop { target, at }),
            State::Spent => {}
        }
    }

    pub fn cancel(&mut self, id: u64) {
        if let Some(finger) = self.remove(id).filter(|finger| finger.state == State::Dragging) {
            self.gestures.push(Gesture::Abort(finger.target));
        }
    }

    pub fn cancel_all(&mut self) {
        while let Some(finger) = self.fingers.last() {
            self.cancel(finger.id);
        }
    }

    /// Call it after a frame's events, so that a tap in a slow frame isn't taken for a long press.
    pub fn tick(&mut self, now: Duration, long_press: Duration) {
        for finger in &mut self.fingers {
            if finger.is_holding() && now >= finger.since + long_press {
                finger.state = State::Spent;
                if finger.alone {
                    self.gestures.push(Gesture::LongPress(finger.target.clone()));
                }
            }
        }
    }

    pub fn take_gestures(&mut self) -> Vec<Gesture<T>> {
        std::mem::take(&mut self.gestures)
    }

    /// Whether time alone will change anything.
    pub fn is_timing(&self) -> bool {
        self.fingers.iter().any(Finger::is_holding)
    }

    /// Where and when the long press that is under way began.
    pub fn long_press(&self) -> Option<(Vec2, Duration)> {
        let finger = self.fingers.iter().find(|finger| finger.alone && finger.is_holding())?;
        Some((finger.start, finger.since))
    }

    /// The targets of fingers that would tap if they lifted now.
    pub fn resting(&self) -> impl Iterator<Item = &T> {
        self.targets(State::Resting)
    }

    pub fn dragging(&self) -> impl Iterator<Item = &T> {
        self.targets(State::Dragging)
    }

    fn targets(&self, state: State) -> impl Iterator<Item = &T> {
        self.fingers.iter().filter(move |finger| finger.state == state).map(|finger| &finger.target)
    }

    fn index(&self, id: u64) -> Option<usize> {
        self.fingers.iter().position(|finger| finger.id == id)
    }

    fn remove(&mut self, id: u64) -> Option<Finger<T>> {
        Some(self.fingers.remove(self.index(id)?))
    }
}

impl<T: Touchable> Finger<T> {
    fn is_holding(&self) -> bool {
        self.state == State::Resting && self.target.long_presses()
    }
}

#[cfg(test)]
mod tests;
