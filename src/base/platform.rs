//! What the game and a platform say to each other. It is all that the logic and its tests need.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::text::{Language, LanguageFiles, Phrase};
use crate::base::waker::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SafeArea>()
        .init_resource::<SystemLook>()
        .init_resource::<Site>()
        .init_resource::<Waker>()
        .add_message::<Request>()
        .add_message::<Notice>();
}

/// What notches, rounded corners and system bars cover of each side, in logical pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SafeArea {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// What the player has asked of every app on the device.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SystemLook {
    pub dark: bool,
    pub reduced_motion: bool,
    /// How much larger than usual text is. 0 if the system doesn't say.
    pub text_scale: f32,
}

/// The address of the web version, where shared links lead.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Site(pub Option<String>);

impl Default for Site {
    fn default() -> Self {
        let site = option_env!("TILE_ROTATION_SITE").filter(|site| !site.is_empty());
        // The apps claim the folder's address, with its slash.
        Self(site.map(|site| format!("{}/", site.trim_end_matches('/'))))
    }
}

/// Present where the platform can take push messages, which only a browser can.
#[derive(Resource)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) struct TakesPush;

/// The rate of the samples in [`Request::Sound`], in hertz.
pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// What the game asks of the platform. Serve these in `PostUpdate`: the loop may sleep after it.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Haptic(Haptic),
    /// Play these mono samples once, over whatever is playing.
    Sound(Arc<[f32]>),
    /// Open the share sheet, or else copy the text and answer [`Notice::Copied`].
    Share(String),
    /// Answer with the clipboard's text, as [`Notice::Received`].
    Paste,
    /// Put this where the player can find it, and say where if the system doesn't. A name that
    /// ends in `.png` is a picture's.
    SaveFile {
        name: String,
        bytes: Arc<[u8]>,
    },
    /// Let the player choose a backup, and answer [`Notice::File`].
    OpenFile,
    /// The player has something to lose now, so ask that the storage be not erased.
    KeepStorage,
    /// Ask the browser for push messages under this key of the server's, and answer
    /// [`Notice::Subscribed`].
    Subscribe(String),
    /// The same without asking the player, for a subscription that the browser may have dropped.
    Resubscribe(String),
    Unsubscribe,
    /// Take down the push messages about the matches with these codes.
    ClearNews(Vec<String>),
    /// Keep the screen from dimming while the game is in view, or no longer. A desktop doesn't.
    StayAwake(bool),
    /// Answer with the files of a language that is not built in, as [`Notice::Fetched`].
    Fetch(Language),
    /// Back was pressed with nothing left to close.
    Leave,
    /// Tab has gone past the last button or the first, so a browser may have the next one.
    ReleaseKeys,
    /// Start again, and take over from the copy that saves. Only a desktop is asked.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Haptic {
    Tick,
    Thud,
    Refusal,
    Success,
}

/// What the platform tells the game. Send these in `First`.
#[derive(Message, Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no platform sends every kind")]
pub(crate) enum Notice {
    /// Pasted text, or a link that was opened in the running game.
    Received(String),
    Copied,
    /// The bytes of a backup, read to one past the limit.
    File(Arc<[u8]>),
    /// A sentence for the player about a request.
    Tell(Phrase),
    /// The JSON of the browser's push subscription, or `None` if the player or the browser said no.
    Subscribed(Option<String>),
    /// `None` if they could not be had.
    Fetched(Language, Option<LanguageFiles>),
    /// The best of the languages that the player has named to the system.
    SystemLanguage(Language),
    /// The device has a network again.
    Online,
    /// The browser's Back.
    Back,
    /// A trackpad's pinch, by this factor.
    Magnify(f32),
    /// The game was out of sight for this long since the last frame, and no window event said so.
    WasAway(Duration),
    /// One of the system's screens, such as the share sheet, now lies over the game, or no longer.
    Covered(bool),
}
