//! Words in the place of the game, when its renderer can't start.

use std::{cell::RefCell, process, sync::OnceLock};

use objc2::{ClassType, MainThreadMarker, MainThreadOnly, msg_send, rc::Retained};
use objc2_core_foundation::{CGPoint, CGRect, CGSize};
use objc2_foundation::{NSDate, NSRunLoop, NSString};
use objc2_ui_kit::{
    NSTextAlignment, UIApplication, UIColor, UILabel, UITrackingRunLoopMode, UIView,
    UIViewAutoresizing, UIViewController, UIWindow,
};

use super::scene;

/// In points. It clears the notch on any side.
const MARGIN: f64 = 64.0;

static WORDS: OnceLock<String> = OnceLock::new();

thread_local! {
    /// A scene doesn't keep its windows alive.
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
}

/// At launch this must come before winit's event loop is made, which aborts if UIKit starts
/// without it.
pub(crate) fn cannot_draw(words: &str) -> ! {
    // The renderer has no thread of its own.
    let Some(main) = MainThreadMarker::new() else { process::abort() };
    WORDS.get_or_init(|| words.into());
    // SAFETY: a getter of this type, which gives nil until UIKit has started.
    let started: Option<Retained<UIApplication>> =
        unsafe { msg_send![UIApplication::class(), sharedApplication] };
    if started.is_none() {
        scene::register_delegate();
        UIApplication::main(None, None, main);
    }
    show_if_due();
    // The GPU was lost, and this is inside a frame. Winit can't be entered again, and watches only
    // the default mode, while UIKit draws and answers the system in this one too.
    loop {
        // SAFETY: the constant is set when UIKit loads.
        let mode = unsafe { UITrackingRunLoopMode };
        NSRunLoop::mainRunLoop().runMode_beforeDate(mode, &NSDate::distantFuture());
    }
}

pub(super) fn show_if_due() {
    let Some((words, scene)) = WORDS.get().zip(scene::current()) else { return };
    let main = scene.mtm();
    let window = UIWindow::initWithWindowScene(main.alloc(), &scene);
    let page = UIView::initWithFrame(main.alloc(), window.bounds());
    page.setBackgroundColor(Some(&UIColor::systemBackgroundColor()));

    let CGSize { width, height } = page.bounds().size;
    let size = CGSize::new(width - 2.0 * MARGIN, height - 2.0 * MARGIN);
    let label =
        UILabel::initWithFrame(main.alloc(), CGRect::new(CGPoint::new(MARGIN, MARGIN), size));
    label.setAutoresizingMask(
        UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight,
    );
    label.setNumberOfLines(0);
    label.setTextAlignment(NSTextAlignment::Center);
    label.setText(Some(&NSString::from_str(words)));
    page.addSubview(&label);

    let controller = UIViewController::new(main);
    controller.setView(Some(&page));
    window.setRootViewController(Some(&controller));
    window.makeKeyAndVisible();
    WINDOW.set(Some(window));
}
