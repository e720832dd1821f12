//! Plain sprites. Bevy's plugins for them also bring 2D meshes, three materials, tile maps, slices
//! and text in the world, none of which the game has.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    image::TextureAtlasPlugin,
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems,
        render_phase::AddRenderCommand, render_resource::SpecializedRenderPipelines,
        sync_world::SyncToRenderWorld,
    },
    sprite_render as sprite,
};

use super::shaders;

pub(crate) fn plugin(app: &mut App) {
    shaders::supply(app, shaders::SPRITE);
    app.add_plugins(TextureAtlasPlugin).register_required_components::<Sprite, SyncToRenderWorld>();

    let render = app.sub_app_mut(RenderApp);
    render
        .init_resource::<sprite::ExtractedSprites>()
        .init_resource::<sprite::ExtractedSlices>()
        .init_resource::<sprite::SpriteAssetEvents>()
        .add_systems(ExtractSchedule, (sprite::extract_sprites, sprite::extract_sprite_events));
    // These hold things of the GPU's, so they are made again when it is lost.
    render
        .init_gpu_resource::<SpecializedRenderPipelines<sprite::SpritePipeline>>()
        .init_gpu_resource::<sprite::ImageBindGroups>()
        .init_gpu_resource::<sprite::SpriteMeta>()
        .add_systems(RenderStartup, sprite::init_sprite_pipeline);
    let bind = (sprite::prepare_sprite_view_bind_groups, sprite::prepare_sprite_image_bind_groups);
    render
        .init_resource::<sprite::SpriteBatches>()
        .add_render_command::<Transparent2d, sprite::DrawSprite>()
        .add_systems(Render, sprite::queue_sprites.in_set(RenderSystems::Queue))
        .add_systems(Render, bind.in_set(RenderSystems::PrepareBindGroups));
}
