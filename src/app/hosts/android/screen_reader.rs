//! Bevy gives TalkBack nothing to read, so the whole view tells it of the web version.

use super::java::{call, on_main_thread, root_view, text};
use crate::base::{platform::Site, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, describe_view.run_if(resource_changed::<Locale>));
}

fn describe_view(locale: Res<Locale>, site: Res<Site>) {
    let advice = locale.say(&words::screen_reader_advice(site.0.as_deref()));
    on_main_thread(move |env, activity| {
        let (view, advice) = (root_view(env, activity)?, text(env, &advice)?);
        call!(env, &view, "setContentDescription", "(Ljava/lang/CharSequence;)V", &advice).map(drop)
    });
}
