use objc2::{MainThreadMarker, rc::Retained, runtime::AnyObject};
use objc2_foundation::{NSArray, NSString};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UINotificationFeedbackGenerator, UINotificationFeedbackType, UIPasteboard, UIViewController,
};

use super::{files, on_main_thread, sheets};
use crate::{
    app::hosts::inbox::Inbox,
    base::{platform::Haptic, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, serve_requests);
}

fn serve_requests(mut requests: MessageReader<Request>, inbox: Res<Inbox>) {
    for request in requests.read() {
        let inbox = inbox.clone();
        match request.clone() {
            Request::Haptic(haptic) => on_main_thread(move |main| vibrate(main, haptic)),
            Request::StayAwake(is_on) => on_main_thread(move |main| {
                UIApplication::sharedApplication(main).setIdleTimerDisabled(is_on);
            }),
            Request::Share(text) => on_main_thread(move |main| {
                present(share_sheet(main, NSString::from_str(&text).into()).into_super(), inbox);
            }),
            Request::SaveFile { name, bytes } => {
                on_main_thread(move |main| match files::temporary_file(&name, &bytes) {
                    Ok(file) => present(share_sheet(main, file.into()).into_super(), inbox),
                    Err(why) => inbox.send(Notice::Tell(why)),
                })
            }
            Request::OpenFile => on_main_thread(move |main| {
                present(files::picker(main, inbox.clone()).into_super(), inbox)
            }),
            Request::Paste => on_main_thread(move |_| inbox.send(Notice::Received(clipboard()))),
            // An iOS app never leaves by itself.
            Request::Leave
            | Request::Sound(_)
            | Request::Fetch(_)
            | Request::KeepStorage
            | Request::ReleaseKeys
            | Request::Restart
            | Request::Subscribe(_)
            | Request::Resubscribe(_)
            | Request::ClearNews(_)
            | Request::Unsubscribe => {}
        }
    }
}

fn present(sheet: Retained<UIViewController>, inbox: Inbox) {
    sheets::present(sheet, move |is_shown| {
        if !is_shown {
            inbox.send(Notice::Tell(msg!("share-failed")));
        }
    });
}

fn vibrate(main: MainThreadMarker, haptic: Haptic) {
    #[expect(deprecated, reason = "what replaces it needs iOS 17.5")]
    let impact = |style| UIImpactFeedbackGenerator::initWithStyle(main.alloc(), style);
    let notify = |kind| UINotificationFeedbackGenerator::new(main).notificationOccurred(kind);
    match haptic {
        Haptic::Tick => impact(UIImpactFeedbackStyle::Light).impactOccurred(),
        Haptic::Thud => impact(UIImpactFeedbackStyle::Medium).impactOccurred(),
        Haptic::Refusal => notify(UINotificationFeedbackType::Warning),
        Haptic::Success => notify(UINotificationFeedbackType::Success),
    }
}

fn share_sheet(
    main: MainThreadMarker,
    item: Retained<AnyObject>,
) -> Retained<UIActivityViewController> {
    let items = NSArray::from_retained_slice(&[item]);
    // SAFETY: strings and the addresses of files are among the items that the sheet takes.
    unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(
            main.alloc(),
            &items,
            None,
        )
    }
}

fn clipboard() -> String {
    // SAFETY: only the main thread reads it.
    let text = unsafe { UIPasteboard::generalPasteboard().string() };
    text.map(|text| text.to_string()).unwrap_or_default()
}
