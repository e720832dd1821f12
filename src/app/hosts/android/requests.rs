use bevy::android::android_activity::AndroidApp;
use tile_android::{
    activity::leave,
    files::choose,
    requests::{clipboard, share, stay_awake, vibrate},
};

use super::{files, java::on_main_thread};
use crate::{
    app::hosts::inbox::Inbox,
    base::{platform::Haptic, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, serve_requests);
}

fn serve_requests(mut requests: MessageReader<Request>, inbox: Res<Inbox>) {
    for request in requests.read().filter(|request| !matches!(request, Request::Sound(_))) {
        let (request, inbox) = (request.clone(), inbox.clone());
        on_main_thread(move |env, activity| {
            let tell = |what| inbox.send(Notice::Tell(what));
            match request {
                Request::Haptic(haptic) => vibrate(env, activity, feedback(haptic)),
                Request::StayAwake(is_on) => stay_awake(env, activity, is_on),
                Request::Share(words) => {
                    share(env, activity, &words).inspect_err(|_| tell(msg!("share-failed")))
                }
                Request::Paste => clipboard(env, activity)
                    .map(|words| inbox.send(Notice::Received(words.unwrap_or_default())))
                    .inspect_err(|_| tell(msg!("paste-failed"))),
                Request::Leave => leave(env, activity),
                Request::SaveFile { name, bytes } => {
                    files::save(env, activity, name, bytes, inbox.clone())
                        .inspect_err(|_| tell(msg!("backup-failed")))
                }
                Request::OpenFile => {
                    choose(env, activity).inspect_err(|_| tell(msg!("backup-failed")))
                }
                Request::Sound(_)
                | Request::Fetch(_)
                | Request::KeepStorage
                | Request::ReleaseKeys
                | Request::Restart
                | Request::Subscribe(_)
                | Request::Resubscribe(_)
                | Request::ClearNews(_)
                | Request::Unsubscribe => Ok(()),
            }
        });
    }
}

fn feedback(haptic: Haptic) -> i32 {
    // From `HapticFeedbackConstants`.
    const LONG_PRESS: i32 = 0;
    const VIRTUAL_KEY: i32 = 1;
    const CLOCK_TICK: i32 = 4;
    const CONFIRM: i32 = 16;
    const REJECT: i32 = 17;
    match (haptic, AndroidApp::sdk_version()) {
        (Haptic::Tick, _) => CLOCK_TICK,
        (Haptic::Thud, _) => VIRTUAL_KEY,
        (Haptic::Refusal, 30..) => REJECT,
        (Haptic::Success, 30..) => CONFIRM,
        (Haptic::Refusal | Haptic::Success, _) => LONG_PRESS,
    }
}
