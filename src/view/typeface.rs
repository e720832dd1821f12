//! The typeface, and the fonts that fill in for the letters that it lacks.

use std::sync::Arc;

use bevy::text::FontCx;
use fontique::{Blob, Collection, FamilyId, FontInfoOverride, Script};

use crate::base::prelude::*;

pub(super) static MEDIUM: &[u8] = include_bytes!("../../assets/font/Manrope-Medium.ttf");
pub(super) static BOLD: &[u8] = include_bytes!("../../assets/font/Manrope-Bold.ttf");
/// Enough to list every language by its own name.
static NAMES: &[u8] = include_bytes!("../../assets/font/NotoSans-names.otf");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_language.in_set(GameSystems::Draw).run_if(resource_changed::<Locale>),
    );
}

fn follow_language(locale: Res<Locale>, mut fonts: ResMut<FontCx>) {
    let own = family(&mut fonts.collection, locale.language().tag(), locale.fonts());
    let names = family(&mut fonts.collection, "names", vec![Blob::new(Arc::new(NAMES))]);
    // The fallbacks for Chinese characters are tried for text in every script.
    fonts.collection.set_fallbacks(Script::from_bytes(*b"Hani"), own.into_iter().chain(names));
}

/// Each is registered once, under a name of ours: the subsets of one font share its own.
fn family(collection: &mut Collection, name: &str, fonts: Vec<Blob<u8>>) -> Option<FamilyId> {
    if collection.family_id(name).is_none() {
        for font in fonts {
            let renamed = FontInfoOverride { family_name: Some(name), ..default() };
            collection.register_fonts(font, Some(renamed));
        }
    }
    collection.family_id(name)
}

#[cfg(test)]
mod tests {
    use swash::FontRef;

    use super::*;
    use crate::base::text::Language;

    fn missing(text: &str, fonts: [Option<&[u8]>; 2]) -> String {
        let maps =
            fonts.into_iter().flatten().map(|it| FontRef::from_index(it, 0).unwrap().charmap());
        let maps: Vec<_> = maps.collect();
        text.chars().filter(|&it| it != '\n' && maps.iter().all(|map| map.map(it) == 0)).collect()
    }

    #[test]
    fn every_letter_of_every_language_has_a_glyph_in_both_weights() {
        for language in Language::all() {
            let files = language.built_in().unwrap();
            assert!([0, 2].contains(&files.fonts.len()), "{} has one weight", language.tag());
            for (index, typeface) in [BOLD, MEDIUM].into_iter().enumerate() {
                let own = files.fonts.get(index).map(Blob::data);
                let missing = missing(&files.messages, [Some(typeface), own])
                    + &missing(language.name(), [Some(typeface), Some(NAMES)]);
                assert_eq!(missing, "", "run `cargo xtask languages` for {}", language.tag());
            }
        }
        assert_eq!(missing("a ก", [Some(BOLD), Some(NAMES)]), "ก");
    }
}
