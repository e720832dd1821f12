//! Writes every shader of the running game as Metal, the way wgpu does on an iPhone.

use std::ffi::OsString;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{
            BindingType, CachedPipelineState, DownlevelFlags, PipelineCache, PipelineDescriptor,
            RenderPipelineDescriptor, TextureFormat, VertexFormat, VertexStepMode,
        },
        renderer::RenderDevice,
    },
    shader::{ShaderCache, ShaderCacheSource, ShaderDefVal},
};
use naga::{
    Module, ResourceBinding, ShaderStage,
    back::{msl, pipeline_constants::process_overrides},
    valid::{ValidationFlags, Validator},
};
use temp_dir::TempDir;

use crate::{
    app::{Options, add_logic, add_view, offscreen_plugins},
    features::screens::Screens,
};

/// The Metal Shading Language of iOS 16.
const LANGUAGE: (u8, u8) = (3, 0);
/// Metal has 31 slots for buffers, and wgpu gives vertices the last.
const LAST_BUFFER: u32 = 30;

/// The game on its own renderer, once it has drawn its welcome and its board on an iPhone's kind of
/// surface.
fn running_game(folder: &TempDir) -> App {
    let window = Window { resolution: (390, 844).into(), ..default() };
    let mut app = App::new();
    app.add_plugins(offscreen_plugins(window));
    let flags: [OsString; 3] = ["tile-rotation".into(), "--data-dir".into(), folder.path().into()];
    add_logic(&mut app, Options::parse(flags).unwrap());
    add_view(&mut app);
    app.finish();
    app.cleanup();
    app.update();

    let world = app.world_mut();
    let screen = Image::new_target_texture(390, 844, TextureFormat::Bgra8UnormSrgb, None);
    let screen = world.resource_mut::<Assets<Image>>().add(screen);
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
    world.entity_mut(camera).insert((IsDefaultUiCamera, RenderTarget::from(screen)));
    (0..8).for_each(|_| app.update());
    app.world_mut().resource_mut::<Screens>().close_all();
    (0..8).for_each(|_| app.update());
    app
}

/// Bevy's own composer, with the game's shaders, but giving naga's modules instead of the GPU's.
fn composer(app: &App) -> ShaderCache<Module, ()> {
    let device = app.world().resource::<RenderDevice>();
    let mut cache = ShaderCache::new((), device.features(), DownlevelFlags::all(), |(), it, _| {
        let ShaderCacheSource::Naga(module) = it else { panic!("it was not composed") };
        Ok(module)
    });
    // Bevy's pipeline cache adds this to every shader.
    let storage = device.limits().max_storage_buffers_per_shader_stage;
    let storage = ShaderDefVal::UInt("AVAILABLE_STORAGE_BUFFER_BINDINGS".into(), storage);
    for (id, shader) in app.world().resource::<Assets<Shader>>().iter() {
        let mut shader = shader.clone();
        shader.shader_defs.push(storage.clone());
        cache.set_shader(id, shader);
    }
    cache
}

/// A slot for each binding that the pipeline shows to `stage`.
fn resources(pipeline: &RenderPipelineDescriptor, stage: ShaderStage) -> msl::EntryPointResources {
    let (mut resources, mut slots) = (msl::BindingMap::new(), [0, 0, 0]);
    let mut next = |kind: usize| {
        slots[kind] += 1;
        Some(slots[kind] - 1)
    };
    let shown = match stage {
        ShaderStage::Vertex => wgpu::ShaderStages::VERTEX,
        _ => wgpu::ShaderStages::FRAGMENT,
    };
    for (group, layout) in (0..).zip(&pipeline.layout) {
        for entry in layout.entries.iter().filter(|entry| entry.visibility.contains(shown)) {
            let mut target = msl::BindTarget::default();
            match entry.ty {
                BindingType::Buffer { .. } => target.buffer = next(0),
                BindingType::Sampler(_) => {
                    target.sampler = next(1).map(msl::BindSamplerTarget::Resource);
                }
                _ => target.texture = next(2),
            }
            resources.insert(ResourceBinding { group, binding: entry.binding }, target);
        }
    }
    msl::EntryPointResources { resources, immediates_buffer: None, sizes_buffer: next(0) }
}

/// On Metal a vertex shader reads its buffers itself.
fn vertex_buffers(pipeline: &RenderPipelineDescriptor) -> Vec<msl::VertexBufferMapping> {
    let attribute = |it: &wgpu::VertexAttribute| msl::AttributeMapping {
        shader_location: it.shader_location,
        offset: it.offset as u32,
        format: match it.format {
            VertexFormat::Float32 => msl::VertexFormat::Float32,
            VertexFormat::Float32x2 => msl::VertexFormat::Float32x2,
            VertexFormat::Float32x3 => msl::VertexFormat::Float32x3,
            VertexFormat::Float32x4 => msl::VertexFormat::Float32x4,
            VertexFormat::Uint32 => msl::VertexFormat::Uint32,
            other => panic!("add naga's name for {other:?} here"),
        },
    };
    let buffers = (0..).zip(&pipeline.vertex.buffers).map(|(at, it)| msl::VertexBufferMapping {
        id: LAST_BUFFER - at,
        stride: it.array_stride as u32,
        step_mode: match it.step_mode {
            VertexStepMode::Vertex => msl::VertexBufferStepMode::ByVertex,
            VertexStepMode::Instance => msl::VertexBufferStepMode::ByInstance,
        },
        attributes: it.attributes.iter().map(attribute).collect(),
    });
    buffers.collect()
}

fn to_metal(
    module: &Module,
    (stage, name): (ShaderStage, Option<&str>),
    pipeline: &RenderPipelineDescriptor,
) -> Result<String> {
    let mut entries = module.entry_points.iter().filter(|it| it.stage == stage);
    let entry = entries.find(|it| name.is_none_or(|name| it.name == name));
    let name = &entry.ok_or("it has no such entry point")?.name;
    let mut validator = Validator::new(ValidationFlags::all(), msl::supported_capabilities());
    let info = validator.validate(module)?;
    let (module, info) = process_overrides(module, &info, Some((stage, name)), &default())?;
    let options = msl::Options {
        lang_version: LANGUAGE,
        per_entry_point_map: [(name.clone(), resources(pipeline, stage))].into(),
        fake_missing_bindings: false,
        ..default()
    };
    let for_pipeline = msl::PipelineOptions {
        entry_point: Some((stage, name.clone())),
        allow_and_force_point_size: false,
        vertex_pulling_transform: true,
        vertex_buffer_mappings: match stage {
            ShaderStage::Vertex => vertex_buffers(pipeline),
            _ => Vec::new(),
        },
    };
    let (source, written) = msl::write_string(&module, &info, &options, &for_pipeline)?;
    // An entry point that can't be written is only left out.
    written.entry_point_names.into_iter().next().ok_or("nothing was written")??;
    Ok(source)
}

#[test]
fn every_shader_of_the_running_game_can_be_written_as_metal_for_ios_16() {
    let folder = TempDir::new().unwrap();
    let app = running_game(&folder);
    let (mut composer, mut written) = (composer(&app), Vec::new());
    let shaders = app.world().resource::<Assets<Shader>>();
    for cached in app.sub_app(RenderApp).world().resource::<PipelineCache>().pipelines() {
        // Another test shows that no compute shader is queued.
        let PipelineDescriptor::RenderPipelineDescriptor(pipeline) = &cached.descriptor else {
            continue;
        };
        assert!(matches!(cached.state, CachedPipelineState::Ok(_)), "{:?}", pipeline.label);
        let (vertex, fragment) = (&pipeline.vertex, pipeline.fragment.as_ref().unwrap());
        for (stage, word, shader, defs, name) in [
            (
                ShaderStage::Vertex,
                "vertex",
                &vertex.shader,
                &vertex.shader_defs,
                &vertex.entry_point,
            ),
            (
                ShaderStage::Fragment,
                "fragment",
                &fragment.shader,
                &fragment.shader_defs,
                &fragment.entry_point,
            ),
        ] {
            let path = &shaders.get(shader).unwrap().path;
            let module = composer.get(0, shader.id(), defs).unwrap();
            let entry = (stage, name.as_deref());
            let metal = to_metal(&module, entry, pipeline);
            let metal = metal.unwrap_or_else(|why| panic!("{word} of {path}: {why:?}"));
            assert!(metal.starts_with("// language: metal3.0\n"), "{metal}");
            assert!(metal.contains(&format!("\n{word} ")), "{metal}");
            written.push((path.as_str(), word));

            // That shows little unless a shader can be refused. This one reads a texture.
            if (stage, path.as_str()) == (ShaderStage::Fragment, "quad") {
                let unbound = RenderPipelineDescriptor { layout: Vec::new(), ..*pipeline.clone() };
                assert!(to_metal(&module, entry, &unbound).is_err(), "{path}");
            }
        }
    }
    assert!(written.contains(&("quad", "fragment")), "the game drew with only {written:?}");
}
