//! Draws the board and the interface straight onto the screen, with one shader in one pass.
//!
//! Bevy's own 2D drawing takes three shaders, four passes, a depth buffer and a copy of the whole
//! screen. The game needs only tinted pictures and rounded boxes, so of a sprite or a node this
//! draws what [`board`] and [`interface`] read, and no more.

mod board;
mod interface;
mod pass;
mod picture;

use bevy::{
    image::TextureAtlasPlugin,
    mesh::skinning::SkinnedMeshInverseBindposes,
    prelude::*,
    render::{
        Extract, GpuResourceAppExt, Render, RenderApp, RenderSystems,
        camera::CameraRenderGraph,
        renderer::{RenderGraph, RenderGraphSystems},
    },
};

pub use picture::Picture;

pub(crate) fn plugin(app: &mut App) {
    // The game has none of these, but Bevy's systems look for them.
    app.init_asset::<Mesh>().init_asset::<SkinnedMeshInverseBindposes>();
    app.add_plugins(TextureAtlasPlugin);
    app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(RenderGraph));

    let shader = app.world_mut().add_asset(Shader::from_wgsl(include_str!("quad.wgsl"), "quad"));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .insert_resource(pass::QuadPipeline::new(shader))
        .init_resource::<Picture>()
        .init_gpu_resource::<pass::OnGpu>()
        .add_systems(ExtractSchedule, (begin, board::add, interface::add).chain())
        .add_systems(Render, pass::prepare.in_set(RenderSystems::PrepareBindGroups))
        .add_systems(RenderGraph, pass::paint.in_set(RenderGraphSystems::Render));
}

fn begin(mut picture: ResMut<Picture>, camera: Extract<Option<Single<&Camera>>>) {
    let screen = camera.as_ref().and_then(|camera| camera.physical_viewport_size());
    picture.begin(screen.unwrap_or(UVec2::ONE).as_vec2());
}
