//! On the machine's Vulkan driver. Lavapipe, which `cargo xtask test` installs, can cull.

use std::sync::Arc;

use bevy::{
    app::PluginGroupBuilder,
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{PipelineCache, PipelineDescriptor, TextureFormat},
        renderer::{RenderDevice, RenderQueue},
    },
};

/// Taller than the 2,048 pixels that WebGL promises.
const PHONE: UVec2 = UVec2::new(1290, 2796);

fn drawing_a_sprite_and_a_label(plugins: PluginGroupBuilder) -> App {
    let mut app = App::new();
    app.add_plugins(super::offscreen::without_what_a_process_has_once(plugins));
    app.finish();
    app.cleanup();
    let screen = Image::new_target_texture(16, 16, TextureFormat::Rgba8UnormSrgb, None);
    let screen = app.world_mut().resource_mut::<Assets<Image>>().add(screen);
    app.world_mut().spawn((Camera2d, Msaa::Off, IsDefaultUiCamera, RenderTarget::from(screen)));
    app.world_mut().spawn(Sprite::sized(Vec2::ONE));
    let font = Font::from_bytes(include_bytes!("../../../assets/font/Manrope-Medium.ttf").to_vec());
    let font = app.world_mut().resource_mut::<Assets<Font>>().add(font).into();
    app.world_mut().spawn((
        Text::new("8"),
        TextFont { font, ..default() },
        BackgroundColor(Color::WHITE),
    ));
    app
}

/// How many render pipelines have been queued, and how many compute pipelines that have a shader.
/// Bevy always queues one without, which can't reach a driver.
fn pipelines_after_some_frames(app: &mut App) -> (usize, usize) {
    (0..8).for_each(|_| app.update());
    let cache = app.sub_app(RenderApp).world().resource::<PipelineCache>();
    cache.pipelines().fold((0, 0), |(renders, computes), pipeline| match &pipeline.descriptor {
        PipelineDescriptor::RenderPipelineDescriptor(_) => (renders + 1, computes),
        PipelineDescriptor::ComputePipelineDescriptor(compute) => {
            (renders, computes + usize::from(compute.shader != Handle::default()))
        }
    })
}

fn device(app: &App) -> RenderDevice {
    app.world().resource::<RenderDevice>().clone()
}

#[test]
fn no_compute_shader_is_queued_at_launch_or_after_the_gpu_is_lost() {
    let (_, computes) =
        pipelines_after_some_frames(&mut drawing_a_sprite_and_a_label(DefaultPlugins.build()));
    assert!(computes > 1, "Bevy's own renderer doesn't cull on this GPU, so it proves nothing");

    let mut app = drawing_a_sprite_and_a_label(super::plugins(default()));
    assert!(matches!(pipelines_after_some_frames(&mut app), (1, 0)));
    assert!(device(&app).limits().max_texture_dimension_2d >= PHONE.max_element());

    let queue = |app: &App| app.world().resource::<RenderQueue>().0.clone();
    let (lost, lost_queue) = (device(&app), queue(&app));
    lost.wgpu_device().destroy();
    let _ = lost.poll(wgpu::PollType::wait_indefinitely());
    assert!(matches!(pipelines_after_some_frames(&mut app), (1, 0)));
    assert!(!Arc::ptr_eq(&queue(&app), &lost_queue), "the renderer did not recover");
    assert_eq!(device(&app).limits(), lost.limits());
}
