//! What the player has chosen. Systems read it every frame, so a change takes effect at once.

use std::{ops::RangeInclusive, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};
use tile_model::Stored;

use super::text::LanguageSetting;
use crate::base::{platform::SystemLook, schedule::GameSystems, storage};

pub(crate) const DOUBLE_TAP_MILLIS: RangeInclusive<u16> = 150..=600;
pub(crate) const LONG_PRESS_MILLIS: RangeInclusive<u16> = 300..=1500;

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Settings>(app);
    app.add_message::<ChangeSettings>().add_systems(Update, change.in_set(GameSystems::Features));
}

#[derive(Message)]
pub(crate) struct ChangeSettings(pub Settings);

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub language: LanguageSetting,
    pub theme: ThemeChoice,
    /// Blue and orange in place of green and red.
    pub alternative_colours: bool,
    pub mark_edges: bool,
    pub large_text: bool,
    pub reduced_motion: bool,
    pub left_handed: bool,
    pub show_clock: bool,
    pub sound: bool,
    pub haptics: bool,
    pub confirm_stones: bool,
    /// Each side's longest possible string, the target while arranging, and Arrange for me.
    pub stone_aids: StoneAids,
    pub start_in_stones: bool,
    pub double_tap_millis: u16,
    pub long_press_millis: u16,
    /// An answer that names no server. It is moved to `consent.ron` at launch.
    pub post_scores: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ThemeChoice {
    System,
    Light,
    Dark,
}

/// In which stone games the aids are shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum StoneAids {
    Never,
    Unrated,
    Always,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: default(),
            theme: ThemeChoice::System,
            alternative_colours: false,
            mark_edges: false,
            large_text: false,
            reduced_motion: false,
            left_handed: false,
            show_clock: true,
            sound: true,
            haptics: true,
            confirm_stones: false,
            stone_aids: StoneAids::Unrated,
            start_in_stones: false,
            double_tap_millis: 300,
            long_press_millis: 500,
            post_scores: None,
        }
    }
}

impl Stored for Settings {
    const FILE: &'static str = "settings.ron";
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn shows_aids(&self, is_rated: bool) -> bool {
        self.stone_aids == StoneAids::Always || self.stone_aids == StoneAids::Unrated && !is_rated
    }

    pub fn double_tap(&self) -> Duration {
        within(self.double_tap_millis, DOUBLE_TAP_MILLIS)
    }

    pub fn long_press(&self) -> Duration {
        within(self.long_press_millis, LONG_PRESS_MILLIS)
    }
}

/// The settings, with what the player has asked of every app on the device.
#[derive(SystemParam)]
pub(crate) struct Preferences<'w> {
    pub settings: Res<'w, Settings>,
    system: Res<'w, SystemLook>,
}

impl Preferences<'_> {
    pub fn dark(&self) -> bool {
        let theme = self.settings.theme;
        theme == ThemeChoice::Dark || theme == ThemeChoice::System && self.system.dark
    }

    /// The system's, from the usual size to twice that. Larger text is the least that it can be.
    pub fn text_scale(&self) -> f32 {
        self.system.text_scale.max(if self.settings.large_text { 1.25 } else { 1.0 }).min(2.0)
    }

    pub fn less_motion(&self) -> bool {
        self.settings.reduced_motion || self.system.reduced_motion
    }
}

/// A file that was edited by hand mustn't make the game unplayable.
fn within(millis: u16, range: RangeInclusive<u16>) -> Duration {
    Duration::from_millis(millis.clamp(*range.start(), *range.end()).into())
}

fn change(mut changes: MessageReader<ChangeSettings>, mut settings: ResMut<Settings>) {
    if let Some(&ChangeSettings(changed)) = changes.read().last() {
        *settings = changed;
    }
}
