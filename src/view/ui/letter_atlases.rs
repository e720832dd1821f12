//! Gives each size of text an atlas in proportion to its letters.
//!
//! Bevy's own takes a megabyte for any size, again on the GPU, and is sent there whole for each new
//! letter. Bevy still adds one of those when this is full.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing},
    ui::UiSystems,
};

use crate::base::prelude::*;

/// That holds an alphabet in both cases, with its figures and marks.
const SIDE_IN_FONT_SIZES: f32 = 8.0;
const BEVYS_SIDE: u32 = 512;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, provide.after(UiSystems::Layout).before(UiSystems::PostLayout));
}

fn provide(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing: FontSmoothing::AntiAliased,
            };
            let side = (SIDE_IN_FONT_SIZES * run.font_size()) as u32;
            let size = UVec2::splat(side.clamp(1, BEVYS_SIDE));
            let new = || vec![FontAtlas::new(&mut images, size, key.font_smoothing)];
            atlases.entry(key).or_insert_with(new);
        }
    }
}
