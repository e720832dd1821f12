//! Bevy gives VoiceOver nothing to read, so the whole view tells it of the web version.

use objc2_foundation::NSString;
use objc2_ui_kit::NSObjectUIAccessibility;

use super::{on_main_thread, scene};
use crate::base::{platform::Site, prelude::*};

pub(super) fn plugin(app: &mut App) {
    // The view is there only once the game has started.
    let has_changed = resource_changed::<Locale>.or_eager(resource_changed::<Presence>);
    app.add_systems(PostUpdate, describe_view.run_if(has_changed));
}

fn describe_view(locale: Res<Locale>, site: Res<Site>) {
    let advice = locale.say(&words::screen_reader_advice(site.0.as_deref()));
    on_main_thread(move |main| {
        if let Some(view) = scene::window().and_then(|it| it.rootViewController()?.view()) {
            view.setIsAccessibilityElement(true, main);
            view.setAccessibilityLabel(Some(&NSString::from_str(&advice)), main);
        }
    });
}
