//! The screen's edges, the player's preferences, links, and time spent in a hidden tab.

use std::{cell::Cell, time::Duration};

use bevy::{platform::time::Instant, window::WindowResized};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{EventTarget, MediaQueryList};

use super::page;
use crate::{
    app::hosts::inbox::{Deliver, Inbox},
    base::{
        platform::{SafeArea, SystemLook},
        prelude::*,
        threads::browser,
    },
    game::ClockNote,
};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

thread_local! {
    static HIDDEN_SINCE: Cell<Option<Instant>> = const { Cell::new(None) };
    static AWAY: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>();
    for query in [DARK, REDUCED_MOTION].into_iter().filter_map(media) {
        listen(&query, "change", inbox, read_surroundings);
    }
    listen(&browser(), "orientationchange", inbox, read_surroundings);
    listen(&browser(), "online", inbox, |inbox| inbox.send(Notice::Online));
    listen(&browser(), "hashchange", inbox, follow_link);
    if let Some(document) = browser().document() {
        listen(&document, "visibilitychange", inbox, |_| count_time_away());
        for (target, event) in [(&**document, "visibilitychange"), (&*browser(), "pagehide")] {
            let note = app.world().resource::<ClockNote>().clone();
            listen(target, event, inbox, move |_| {
                note.write();
                note.stop();
            });
        }
    }
    let (back, pinch) = (inbox.clone(), inbox.clone());
    page::on_back(&Closure::<dyn Fn()>::new(move || back.send(Notice::Back)).into_js_value());
    let magnify = move |factor| pinch.send(Notice::Magnify(factor));
    page::on_pinch(&Closure::<dyn Fn(f32)>::new(magnify).into_js_value());
    read_surroundings(inbox);
    follow_link(inbox);

    let on_resize = |inbox: Res<Inbox>| read_surroundings(&inbox);
    app.add_systems(
        First,
        (on_resize.run_if(on_message::<WindowResized>).before(Deliver), tell_of_time_away),
    );
}

pub(super) fn listen(
    target: &EventTarget,
    event: &str,
    inbox: &Inbox,
    handle: impl Fn(&Inbox) + 'static,
) {
    let inbox = inbox.clone();
    let listener = Closure::<dyn Fn()>::new(move || handle(&inbox)).into_js_value();
    let _ = target.add_event_listener_with_callback(event, listener.unchecked_ref());
}

fn media(query: &str) -> Option<MediaQueryList> {
    browser().match_media(query).ok().flatten()
}

fn read_surroundings(inbox: &Inbox) {
    let holds = |query| media(query).is_some_and(|list| list.matches());
    let [top, right, bottom, left] = page::safe_area().try_into().unwrap_or_default();
    inbox.describe(
        SafeArea { top, right, bottom, left },
        SystemLook {
            dark: holds(DARK),
            reduced_motion: holds(REDUCED_MOTION),
            text_scale: page::text_scale(),
        },
    );
}

fn follow_link(inbox: &Inbox) {
    if let Some(link) = page::take_link() {
        inbox.send(Notice::Received(link));
    }
}

/// A hidden tab may get no frame until it is shown again, so its time is counted here.
fn count_time_away() {
    let now = Instant::now();
    let is_hidden = browser().document().is_some_and(|document| document.hidden());
    if let Some(since) = HIDDEN_SINCE.replace(is_hidden.then_some(now)) {
        AWAY.set(AWAY.get() + (now - since));
    }
}

fn tell_of_time_away(mut notices: MessageWriter<Notice>) {
    count_time_away();
    let away = AWAY.take();
    if !away.is_zero() {
        notices.write(Notice::WasAway(away));
    }
}
