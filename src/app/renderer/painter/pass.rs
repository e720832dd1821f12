//! Gives the picture to the GPU.

use std::collections::HashMap;

use bevy::{
    ecs::system::SystemParam,
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_resource::{
            binding_types::{sampler, texture_2d},
            *,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
        view::ViewTarget,
    },
};

use super::picture::{Corner, Picture, Quad};

/// A camera keeps its old target while there is no window to draw in.
type Screen<'w, 's> = Single<'w, 's, &'static ViewTarget, With<ExtractedCamera>>;

#[derive(SystemParam)]
pub(super) struct Gpu<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    pipelines: Res<'w, PipelineCache>,
    images: Res<'w, RenderAssets<GpuImage>>,
}

#[derive(Resource)]
pub(super) struct QuadPipeline {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
}

impl QuadPipeline {
    pub fn new(shader: Handle<Shader>) -> Self {
        let image = texture_2d(TextureSampleType::Float { filterable: true });
        let bindings = (image, sampler(SamplerBindingType::Filtering));
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, bindings);
        Self { shader, layout: BindGroupLayoutDescriptor::new("image", &entries) }
    }

    fn for_screen(&self, format: TextureFormat) -> RenderPipelineDescriptor {
        let attributes = Corner::default().map(|_| VertexFormat::Float32x4);
        let quads = VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, attributes);
        let screen = ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..format.into() };
        RenderPipelineDescriptor {
            label: Some("quads".into()),
            layout: vec![self.layout.clone()],
            vertex: VertexState { shader: self.shader.clone(), buffers: vec![quads], ..default() },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                targets: vec![Some(screen)],
                ..default()
            }),
            ..default()
        }
    }
}

/// It is made again when the GPU is lost.
#[derive(Resource)]
pub(super) struct OnGpu {
    pipeline: Option<(TextureFormat, CachedRenderPipelineId)>,
    quads: RawBufferVec<Quad>,
    /// Only those of the last frame, so that an old image can go.
    bindings: HashMap<TextureViewId, BindGroup>,
}

impl Default for OnGpu {
    fn default() -> Self {
        Self { pipeline: None, quads: RawBufferVec::new(BufferUsages::VERTEX), bindings: default() }
    }
}

pub(super) fn prepare(
    mut kept: ResMut<OnGpu>,
    mut picture: ResMut<Picture>,
    pipeline: Res<QuadPipeline>,
    screen: Screen,
    Gpu { device, queue, pipelines, images }: Gpu,
) {
    if let Some(format) = screen.out_texture_view_format()
        && kept.pipeline.is_none_or(|(built_for, _)| built_for != format)
    {
        kept.pipeline =
            Some((format, pipelines.queue_render_pipeline(pipeline.for_screen(format))));
    }
    std::mem::swap(kept.quads.values_mut(), &mut picture.quads);
    kept.quads.write_buffer(&device, &queue);

    let mut last_frame = std::mem::take(&mut kept.bindings);
    for image in picture.runs.iter().filter_map(|run| images.get(run.image.unwrap_or_default())) {
        let bind = || {
            let entries = BindGroupEntries::sequential((&image.texture_view, &image.sampler));
            let layout = pipelines.get_bind_group_layout(&pipeline.layout);
            device.create_bind_group(None, &layout, &entries)
        };
        let id = image.texture_view.id();
        kept.bindings.entry(id).or_insert_with(|| last_frame.remove(&id).unwrap_or_else(bind));
    }
}

pub(super) fn paint(
    kept: Res<OnGpu>,
    picture: Res<Picture>,
    screen: Screen,
    ground: Res<ClearColor>,
    Gpu { device, queue, pipelines, images }: Gpu,
) {
    let mut encoder = device.create_command_encoder(&default());
    let Some(cleared) = screen.out_texture_color_attachment(Some(ground.to_linear())) else {
        return;
    };
    let color_attachments = &[Some(cleared)];
    let mut pass =
        encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..default() });
    let pipeline = kept.pipeline.and_then(|(_, id)| pipelines.get_render_pipeline(id));
    if let Some((pipeline, quads)) = pipeline.zip(kept.quads.buffer()) {
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, *quads.slice(..));
        for run in &picture.runs {
            let image = images.get(run.image.unwrap_or_default());
            if let Some(binding) = image.and_then(|it| kept.bindings.get(&it.texture_view.id())) {
                pass.set_bind_group(0, &**binding, &[]);
                pass.draw(6 * run.quads.start..6 * run.quads.end, 0..1);
            }
        }
    }
    drop(pass);
    queue.submit([encoder.finish()]);
}
