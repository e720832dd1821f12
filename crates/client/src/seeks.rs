//! When to send a seek. The protocol sets the beat, since a live seek lapses without it.

use std::time::Duration;

use tile_protocol::{Pace, Seek, SeekState};

use crate::{CallError, requests::SendSeek};

/// Someone who asked longer ago than this may have walked away, and would lose on time.
const LONGEST_LIVE_WAIT: Duration = Duration::from_secs(10 * 60);

/// The seeks that are being sent: a live one until it is paired, a slow one until the server has
/// it. Times are on any clock that only runs forwards.
#[derive(Default)]
pub struct Seeks(Vec<Sending>);

struct Sending {
    seek: Seek,
    /// When it began, or when the server stops holding it back.
    since: Duration,
    /// `None` while it is on its way.
    next_at: Option<Duration>,
    is_unreachable: bool,
    /// The server has yet to hear of that.
    is_cancelled: bool,
}

impl Sending {
    fn cancel(&mut self) {
        self.is_cancelled = true;
        self.next_at = self.next_at.map(|_| Duration::ZERO);
    }
}

impl Seeks {
    /// Whether the latest seek at this pace still stands. `None` if none is being sent.
    pub fn stands(&self, pace: Pace) -> Option<bool> {
        self.0.iter().rfind(|it| it.seek.pace == pace).map(|it| !it.is_cancelled)
    }

    pub fn is_unreachable(&self, pace: Pace) -> bool {
        self.0.iter().any(|it| it.seek.pace == pace && it.is_unreachable)
    }

    pub fn start(&mut self, seek: Seek, since: Duration) {
        let next_at = Some(since);
        self.0.push(Sending { seek, since, next_at, is_unreachable: false, is_cancelled: false });
    }

    /// What the server has yet to hear of slow seeks, in order. Store it, since those outlast the game.
    pub fn unsent(&self) -> Vec<SendSeek> {
        let slow = self.0.iter().filter(|it| it.seek.pace == Pace::Slow);
        slow.map(|it| SendSeek { seek: it.seek, cancels: it.is_cancelled }).collect()
    }

    /// Carries on with what [`Self::unsent`] gave.
    pub fn resume(unsent: &[SendSeek]) -> Self {
        let mut seeks = Self::default();
        for &SendSeek { seek, cancels } in unsent {
            seeks.start(seek, Duration::ZERO);
            seeks.0.last_mut().filter(|_| cancels).into_iter().for_each(Sending::cancel);
        }
        seeks
    }

    /// The time for which the server holds a live seek back is not counted against it.
    pub fn hold_until(&mut self, time: Duration) {
        self.0.iter_mut().for_each(|it| it.since = it.since.max(time));
    }

    pub fn cancel(&mut self, pace: Pace) {
        self.0.iter_mut().filter(|it| it.seek.pace == pace).for_each(Sending::cancel);
    }

    /// Cancels a live seek that has waited too long, and says whether there was one.
    pub fn give_up(&mut self, now: Duration) -> bool {
        let live = self.0.iter_mut().find(|it| it.seek.pace == Pace::Live && !it.is_cancelled);
        live.filter(|it| now > it.since + LONGEST_LIVE_WAIT).map(Sending::cancel).is_some()
    }

    /// What to send now. Unless the game `is_seen`, a live seek lapses, so that no clock starts
    /// with nobody there.
    pub fn take_due(
        &mut self,
        is_seen: bool,
        mut has_come: impl FnMut(Duration) -> bool,
    ) -> Vec<SendSeek> {
        let due = |pace| {
            // The server cancels all of a player's seeks at one pace together, so they go in turn.
            let first = self.0.iter_mut().find(|it| it.seek.pace == pace)?;
            let may_send = is_seen || pace != Pace::Live || first.is_cancelled;
            first.next_at.take_if(|time| may_send && has_come(*time))?;
            Some(SendSeek { seek: first.seek, cancels: first.is_cancelled })
        };
        [Pace::Live, Pace::Slow].into_iter().filter_map(due).collect()
    }

    /// Returns whether this is the seek's last answer, and so for the game to act on.
    pub fn settle(
        &mut self,
        sent: &SendSeek,
        answer: &Result<SeekState, CallError>,
        now: Duration,
    ) -> bool {
        let Some(place) = self.0.iter().position(|it| it.seek == sent.seek) else { return false };
        let sending = &mut self.0[place];
        sending.is_unreachable = matches!(answer, Err(CallError::TryLater(_)));
        let goes_on = sent.seek.pace == Pace::Live || sending.is_cancelled;
        if sending.is_unreachable || *answer == Ok(SeekState::Waiting) && goes_on {
            let pause = if sending.is_cancelled && !sent.cancels { 0 } else { Seek::REPEAT_MILLIS };
            sending.next_at = Some(now + Duration::from_millis(pause));
            return false;
        }
        self.0.remove(place);
        true
    }
}

#[test]
fn a_live_seek_is_repeated_while_it_is_seen_and_cancelled_after_ten_minutes() {
    let (mut seeks, at) = (Seeks::default(), Duration::from_secs);
    seeks.start(Seek::new(Pace::Live, tile_protocol::RequestKey::new(1)), at(0));
    let mut cancels_sent = |seconds, is_seen| {
        let (now, waiting) = (at(seconds), Ok(SeekState::Waiting));
        seeks.give_up(now);
        let sent = seeks.take_due(is_seen, |time| time <= now).pop()?;
        assert!(!seeks.settle(&sent, &waiting, now));
        Some(sent.cancels)
    };
    let times = [(0, true), (1, true), (2, false), (3, true), (601, false)];
    let sent = times.map(|(seconds, is_seen)| cancels_sent(seconds, is_seen));
    assert_eq!(sent, [Some(false), None, None, Some(false), Some(true)]);
}

#[test]
fn a_seek_that_is_held_back_has_its_ten_minutes_afterwards() {
    let (mut seeks, at) = (Seeks::default(), Duration::from_secs);
    seeks.start(Seek::new(Pace::Live, tile_protocol::RequestKey::new(1)), at(0));
    seeks.hold_until(at(300));
    assert_eq!([900, 901].map(|seconds| seeks.give_up(at(seconds))), [false, true]);
}

#[test]
fn slow_seeks_resume_in_their_order_and_live_ones_not_at_all() {
    let seek = |pace, key| Seek::new(pace, tile_protocol::RequestKey::new(key));
    let mut seeks = Seeks::default();
    seeks.start(seek(Pace::Slow, 1), Duration::ZERO);
    seeks.cancel(Pace::Slow);
    seeks.start(seek(Pace::Live, 2), Duration::ZERO);
    seeks.start(seek(Pace::Slow, 3), Duration::ZERO);
    let mut resumed = Seeks::resume(&seeks.unsent());
    assert_eq!([Pace::Live, Pace::Slow].map(|it| resumed.stands(it)), [None, Some(true)]);
    let first = SendSeek { seek: seek(Pace::Slow, 1), cancels: true };
    assert_eq!(resumed.take_due(true, |_| true), [first]);
}
