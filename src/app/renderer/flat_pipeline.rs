//! The 2D part of Bevy's `CorePipelinePlugin`. The rest is for 3D, and would cost its bytes, its
//! start and a little of every frame.

use bevy::{
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    mesh::skinning::SkinnedMeshInverseBindposes,
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

use super::shaders;

pub(crate) fn plugin(app: &mut App) {
    // The game has no mesh, but the camera's and the renderer's systems look for them.
    app.init_asset::<Mesh>().init_asset::<SkinnedMeshInverseBindposes>();
    shaders::supply(app, shaders::SCREEN);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit(mut recorded: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(recorded.take());
}
