//! Tells taps, long presses, drags and pinches apart. A plain state machine, with no engine in it.

use std::time::Duration;

use bevy::math::Vec2;

/// A finger that travels further than this, in logical pixels, is dragging.
const SLOP: f32 = 12.0;
/// Two fingers whose distance changes by more than this are a pinch.
const PINCH_SLOP: f32 = 8.0;
/// More fingers than this are a palm.
const MAX_FINGERS: usize = 10;

/// What a finger came down on. It keeps that target until it lifts, however it wobbles.
pub(super) trait Touchable: Clone {
    fn long_presses(&self) -> bool;
    /// Once a drag has taken something from here, no second finger makes a pinch of it.
    fn is_carried(&self) -> bool;
    /// There fingers often land to scroll or pinch, and then wait or give up.
    fn is_on_zoomed_board(&self) -> bool;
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
    /// Where the two fingers that may pinch were, when they met or last pinched.
    pair: Option<[(u64, Vec2); 2]>,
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
    /// It has rested on a zoomed board for the time of a long press, which acts if it lifts now.
    Ready,
    /// It can no longer tap, or make a long press.
    Spent,
    /// It has been in a pinch, and can only move the view.
    Pinching,
}

impl<T> Default for Recogniser<T> {
    fn default() -> Self {
        Self { fingers: Vec::new(), pair: None, gestures: Vec::new() }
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
            self.pair_up();
        }
    }

    fn pair_up(&mut self) {
        let is_free = |it: &&Finger<T>| it.state != State::Dragging || !it.target.is_carried();
        let mut free = self.fingers.iter().filter(is_free).map(|finger| (finger.id, finger.at));
        self.pair = free.next().zip(free.next()).map(<[_; 2]>::from);
    }

    pub fn moved(&mut self, id: u64, at: Vec2) {
        let Some(index) = self.index(id).filter(|&index| self.fingers[index].at != at) else {
            return;
        };
        let mut last = std::mem::replace(&mut self.fingers[index].at, at);
        if let Some(pair) = self.pair.filter(|pair| pair.iter().any(|it| it.0 == id)) {
            return self.pinch(pair);
        }
        let finger = &mut self.fingers[index];
        match finger.state {
            State::Dragging => {}
            State::Pinching => {
                return self.gestures.push(Gesture::Pinch {
                    centre: at,
                    by: at - last,
                    factor: 1.0,
                });
            }
            State::Spent if finger.alone => return,
            State::Resting | State::Ready | State::Spent if finger.start.distance(at) > SLOP => {
                (finger.state, last) = (State::Dragging, finger.start);
                self.gestures.push(Gesture::DragStart(finger.target.clone()));
            }
            _ => return,
        }
        let target = finger.target.clone();
        self.gestures.push(Gesture::Drag { target, at, by: at - last });
    }

    fn pinch(&mut self, pair: [(u64, Vec2); 2]) {
        let [Some(first), Some(second)] = pair.map(|(id, _)| self.index(id)) else { return };
        let (before, now) = (pair.map(|it| it.1), [first, second].map(|it| self.fingers[it].at));
        let span = |[a, b]: [Vec2; 2]| a.distance(b);
        let has_begun = self.fingers[first].state == State::Pinching
            || (span(now) - span(before)).abs() > PINCH_SLOP
            || before.iter().zip(now).any(|(before, now)| before.distance(now) > SLOP);
        if has_begun {
            [first, second].into_iter().for_each(|it| self.fingers[it].state = State::Pinching);
            let centre = now[0].midpoint(now[1]);
            let (by, factor) = (
                centre - before[0].midpoint(before[1]),
                span(now).max(SLOP) / span(before).max(SLOP),
            );
            self.gestures.push(Gesture::Pinch { centre, by, factor });
            self.pair_up();
        }
    }

    pub fn up(&mut self, id: u64, at: Vec2, now: Duration) {
        self.moved(id, at);
        let Some(lifted) = self.remove(id) else { return };
        let mut was_pinch = false;
        for other in self.fingers.iter_mut().filter(|it| it.meant_to_pinch(&lifted, now)) {
            (other.state, was_pinch) = (State::Spent, true);
        }
        let Finger { target, state, alone, .. } = lifted;
        match state {
            State::Resting if !was_pinch => self.gestures.push(Gesture::Tap(target)),
            State::Ready if alone => self.gestures.push(Gesture::LongPress(target)),
            State::Dragging => self.gestures.push(Gesture::Drop { target, at }),
            State::Resting | State::Ready | State::Spent | State::Pinching => {}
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
                let waits = finger.target.is_on_zoomed_board();
                finger.state = if waits { State::Ready } else { State::Spent };
                if finger.alone && !waits {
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
        let is_pressing = |it: &&Finger<T>| it.is_holding() || it.state == State::Ready;
        let finger = self.fingers.iter().filter(is_pressing).find(|finger| finger.alone)?;
        Some((finger.start, finger.since))
    }

    /// The targets of fingers that would tap if they lifted now.
    pub fn resting(&self) -> impl Iterator<Item = &T> {
        self.targets(State::Resting)
    }

    pub fn dragging(&self) -> impl Iterator<Item = &T> {
        self.targets(State::Dragging)
    }

    pub fn is_pinching(&self) -> bool {
        self.targets(State::Pinching).next().is_some()
    }

    fn targets(&self, state: State) -> impl Iterator<Item = &T> {
        self.fingers.iter().filter(move |finger| finger.state == state).map(|finger| &finger.target)
    }

    fn index(&self, id: u64) -> Option<usize> {
        self.fingers.iter().position(|finger| finger.id == id)
    }

    fn remove(&mut self, id: u64) -> Option<Finger<T>> {
        let finger = self.fingers.remove(self.index(id)?);
        self.pair_up();
        Some(finger)
    }
}

impl<T: Touchable> Finger<T> {
    fn is_holding(&self) -> bool {
        self.state == State::Resting && self.target.long_presses()
    }

    /// Two thumbs that tap in turn overlap only briefly. The fingers of a pinch are down together
    /// for at least as long as the first waited for the second.
    fn meant_to_pinch(&self, other: &Self, now: Duration) -> bool {
        let is_still = |it: &Self| !matches!(it.state, State::Dragging | State::Pinching);
        is_still(self)
            && is_still(other)
            && (self.target.is_on_zoomed_board() || other.target.is_on_zoomed_board())
            && now.saturating_sub(self.since.max(other.since)) >= self.since.abs_diff(other.since)
    }
}

#[cfg(test)]
mod tests;
