//! Keeps the loop going round until a wake or a touch has had its frame.
//!
//! Bevy runs no frame until the last has been followed by a redraw, so it may answer with no more
//! than a request for one. UIKit redraws just before the loop sleeps, too late for that round.

use block2::RcBlock;
use objc2::{msg_send, rc::Retained, runtime::AnyObject};
use objc2_core_foundation::{
    CFAbsoluteTimeGetCurrent, CFIndex, CFRunLoop, CFRunLoopActivity, CFRunLoopObserver,
    CFRunLoopTimer, kCFRunLoopDefaultMode,
};

use super::scene;
use crate::app::pace::IOS_TICK;

/// After winit's observer, in which Bevy asks, and before Core Animation's, which redraws.
const ORDER: CFIndex = 1;
/// In seconds. A timer that doesn't repeat can't be set again.
const NEVER: f64 = 1e10;

pub(super) fn install() -> Option<()> {
    let main = CFRunLoop::main()?;
    // SAFETY: the blocks have the documented types, and run only on the main thread, which this is.
    unsafe {
        let nothing = RcBlock::new(|_| {});
        let timer = CFRunLoopTimer::with_handler(None, NEVER, NEVER, 0, 0, Some(&nothing))?;
        main.add_timer(Some(&timer), kCFRunLoopDefaultMode);
        let go_round_again = RcBlock::new(move |_, _| {
            if awaits_redraw() {
                timer.set_next_fire_date(CFAbsoluteTimeGetCurrent() + IOS_TICK.as_secs_f64());
            }
        });
        let when = CFRunLoopActivity::BeforeWaiting.0;
        let observer =
            CFRunLoopObserver::with_handler(None, when, true, ORDER, Some(&go_round_again))?;
        main.add_observer(Some(&observer), kCFRunLoopDefaultMode);
    }
    Some(())
}

/// A view that a sheet has taken off the screen would wait until it is back.
fn awaits_redraw() -> bool {
    // SAFETY: every view has a layer, and every layer this getter.
    scene::view().filter(|view| view.window().is_some()).is_some_and(|view| unsafe {
        let layer: Retained<AnyObject> = msg_send![&view, layer];
        msg_send![&layer, needsDisplay]
    })
}
