//! iOS shows one of its screens over the game at a time, and drops one that is presented while
//! another is closing. So the next waits here for its turn.

use std::time::Duration;

/// A sheet closes in under a second. One that is still there after this is staying.
const PATIENCE: Duration = Duration::from_secs(3);

/// Told whether the sheet was shown.
type Done = Box<dyn FnOnce(bool)>;

pub(in crate::app::hosts) struct SheetQueue<S> {
    next: Option<(S, Done)>,
    waiting_since: Option<Duration>,
}

impl<S> SheetQueue<S> {
    pub const fn new() -> Self {
        Self { next: None, waiting_since: None }
    }

    /// It takes the place of one that is waiting, which is returned to be told so.
    pub fn push(&mut self, sheet: S, done: impl FnOnce(bool) + 'static) -> Option<Done> {
        self.waiting_since = None;
        self.next.replace((sheet, Box::new(done))).map(|(_, replaced)| replaced)
    }

    pub fn is_waiting(&self) -> bool {
        self.next.is_some()
    }

    /// The sheet to present now, or `None` in its place if it has waited too long.
    pub fn take(&mut self, now: Duration, screen_is_free: bool) -> Option<(Option<S>, Done)> {
        let since = *self.waiting_since.get_or_insert(now);
        let (sheet, done) = self.next.take_if(|_| screen_is_free || now >= since + PATIENCE)?;
        Some((screen_is_free.then_some(sheet), done))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(queue: &mut SheetQueue<char>, millis: u64, is_free: bool) -> Option<Option<char>> {
        queue.take(Duration::from_millis(millis), is_free).map(|(sheet, _)| sheet)
    }

    #[test]
    fn a_sheet_waits_for_the_one_that_is_closing() {
        let mut queue = SheetQueue::new();
        assert_eq!(at(&mut queue, 0, true), None);
        assert!(queue.push('a', drop).is_none());
        assert_eq!([at(&mut queue, 60_000, false), at(&mut queue, 60_400, false)], [None; 2]);
        assert!(queue.is_waiting());
        assert_eq!(at(&mut queue, 60_600, true), Some(Some('a')));
        assert!(!queue.is_waiting());
    }

    #[test]
    fn it_gives_up_on_one_that_stays_and_gives_way_to_a_later_one() {
        let mut queue = SheetQueue::new();
        queue.push('a', drop);
        assert!(queue.push('b', drop).is_some());
        assert_eq!([at(&mut queue, 0, false), at(&mut queue, 3000, false)], [None, Some(None)]);
    }
}
