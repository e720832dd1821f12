//! All that a player reads. Code names a message with [`msg!`], and [`Locale`] puts it into words.

mod language;
mod locale;
mod phrase;
mod refusals;
pub(crate) mod words;

use bevy::prelude::*;

pub(crate) use language::{Language, LanguageFiles, LanguageSetting};
pub(crate) use locale::Locale;
pub use phrase::Phrase;
pub(crate) use phrase::{Argument, msg, plain};
pub(crate) use refusals::{Explain, io_cause};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Locale>();
}
