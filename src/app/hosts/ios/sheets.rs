//! The system's screens over the game: the share sheet, and Game Center's.

use std::{cell::RefCell, time::Duration};

use bevy::ecs::system::NonSendMarker;
use objc2::rc::Retained;
use objc2_ui_kit::{UIPopoverArrowDirection, UIViewController};

use super::{on_main_thread, scene};
use crate::{
    app::hosts::{inbox::Inbox, phone::sheets::SheetQueue},
    base::prelude::*,
};

/// UIKit tells nobody but its owner that a sheet has closed.
const LOOK_AGAIN: Duration = Duration::from_millis(200);

thread_local! {
    static QUEUE: RefCell<SheetQueue<Retained<UIViewController>>> =
        const { RefCell::new(SheetQueue::new()) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, watch);
}

/// Shows `sheet` once no other is there, and tells `done` whether it could.
pub(super) fn present(sheet: Retained<UIViewController>, done: impl FnOnce(bool) + 'static) {
    if let Some(replaced) = QUEUE.with_borrow_mut(|queue| queue.push(sheet, done)) {
        replaced(false);
    }
    scene::wake();
}

fn root() -> Option<Retained<UIViewController>> {
    scene::window()?.rootViewController()
}

fn watch(_: NonSendMarker, mut frame: ResMut<Frame>, inbox: Res<Inbox>) {
    let now = frame.now();
    let is_covered = root().is_some_and(|root| root.presentedViewController().is_some());
    let is_waiting = QUEUE.with_borrow(SheetQueue::is_waiting);
    inbox.cover(is_covered);
    if is_waiting {
        on_main_thread(move |_| present_next(now));
    }
    if is_covered || is_waiting {
        frame.has_reached(now + LOOK_AGAIN);
    }
}

fn present_next(now: Duration) {
    let free_root = root().filter(|root| root.presentedViewController().is_none());
    let next = QUEUE.with_borrow_mut(|queue| queue.take(now, free_root.is_some()));
    let Some((sheet, done)) = next else { return };
    let Some(((sheet, root), window)) = sheet.zip(free_root).zip(scene::window()) else {
        return done(false);
    };
    // On an iPad a share sheet is a popover, which throws unless it is told where to stand.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(&window));
        popover.setSourceRect(window.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    root.presentViewController_animated_completion(&sheet, true, None);
    done(true);
}
