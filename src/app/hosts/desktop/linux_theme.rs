//! Whether a Linux desktop is dark. X11 doesn't say, so this asks the desktop's settings portal.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::tasks::{block_on, futures_lite::StreamExt};
use zbus::{
    Connection, Proxy,
    zvariant::{OwnedValue, Value},
};

use crate::base::{platform::SystemLook, prelude::*};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    // For a desktop that has no portal.
    let theme = std::env::var("GTK_THEME").unwrap_or_default();
    let is_dark = Arc::new(AtomicBool::new(theme.to_lowercase().ends_with("dark")));
    let (told, waker) = (is_dark.clone(), app.world().resource::<Waker>().clone());
    thread::spawn(move || {
        block_on(listen(|now| {
            if told.swap(now, Ordering::Relaxed) != now {
                waker.wake();
            }
        }))
    });
    app.add_systems(First, move |mut look: ResMut<SystemLook>| {
        look.set_if_neq(SystemLook { dark: is_dark.load(Ordering::Relaxed), ..*look });
    });
}

/// Ends at once where there is no portal.
async fn listen(tell: impl Fn(bool)) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let filter = [(0, SETTING.0), (1, SETTING.1)];
    let mut changes = portal.receive_signal_with_args("SettingChanged", &filter).await?;
    // `ReadOne` is tidier, but older portals lack it.
    tell(is_dark(&portal.call::<_, _, OwnedValue>("Read", &SETTING).await?.into()));
    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        tell(is_dark(&scheme));
    }
    Ok(())
}

fn is_dark(scheme: &Value) -> bool {
    match scheme {
        Value::Value(inner) => is_dark(inner),
        _ => *scheme == Value::U32(PREFERS_DARK),
    }
}
