//! The two palettes. Everything names a [`Tone`], and only this file knows the colours.

use crate::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theme>().add_systems(Update, follow_settings.in_set(GameSystems::Layout));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Theme {
    pub is_dark: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tone {
    #[default]
    Clear,
    /// Behind everything.
    Ground,
    /// Buttons and cards.
    Surface,
    /// Borders, and the track of a switch.
    Line,
    Ink,
    Muted,
    Accent,
    OnAccent,
    /// Behind what is selected.
    AccentWash,
    Warning,
    Handle,
    /// The handle of a wrong line, and its rim.
    Gold,
    OnGold,
    /// The two sides of a graph of a stone game.
    Black,
    White,
    /// What shows under a tile as it turns.
    Well,
    /// Dims the board behind a dialog.
    Scrim,
    /// Leaves a picture's own colours.
    Untinted,
}

impl Theme {
    pub fn colour(self, tone: Tone) -> Color {
        let (light, dark) = match tone {
            Tone::Clear => return Color::NONE,
            Tone::Untinted => return Color::WHITE,
            Tone::Scrim => {
                return rgb(if self.is_dark { 0x05060A } else { 0x232842 }).with_alpha(0.75).into();
            }
            Tone::Ground => (0xF6F1E7, 0x13151E),
            Tone::Surface => (0xFFFEFA, 0x222634),
            Tone::Line => (0xDFD7C6, 0x343A4D),
            Tone::Ink => (0x1B1E2B, 0xF3F0E8),
            Tone::Muted => (0x4A4D5F, 0xA9AEC2),
            Tone::Accent => (0x11706A, 0x5CD3C3),
            Tone::OnAccent => (0xFFFFFF, 0x0C2422),
            Tone::AccentWash => (0xDCEEE6, 0x183A3C),
            Tone::Warning => (0xB3261E, 0xFF9A8F),
            Tone::Handle => (0xA89F8A, 0x6B728C),
            Tone::Gold => (0xFFC91F, 0xFFC91F),
            Tone::OnGold => (0x4A3608, 0xFFF0B8),
            Tone::Black => (0x23262F, 0x05060A),
            Tone::White => (0xFFFFFF, 0xE4E1D8),
            Tone::Well => (0x8E8F9B, 0x555A6E),
        };
        rgb(if self.is_dark { dark } else { light }).into()
    }
}

pub(crate) const fn rgb(hex: u32) -> Srgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

fn follow_settings(
    preferences: Preferences,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    theme.set_if_neq(Theme { is_dark: preferences.dark() });
    if theme.is_changed() {
        clear.0 = theme.colour(Tone::Ground);
    }
}

#[cfg(test)]
mod tests {
    use super::{Tone::*, *};

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        let on_plain = [Ink, Muted, Accent, Warning]
            .into_iter()
            .flat_map(|text| [Ground, Surface, AccentWash].map(|ground| (text, ground)));
        for (text, ground) in on_plain.chain([(OnAccent, Accent), (Ground, Ink)]) {
            for is_dark in [false, true] {
                let [a, b] =
                    [text, ground].map(|tone| Theme { is_dark }.colour(tone).luminance() + 0.05);
                assert!(a.max(b) / a.min(b) >= 4.5, "{text:?} on {ground:?}, dark: {is_dark}");
            }
        }
    }
}
