// One triangle that covers the screen. Bevy's final copy knows these three names.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let place = vec2f(select(-1.0, 3.0, corner == 2u), select(1.0, -3.0, corner == 1u));
    return FullscreenVertexOutput(vec4f(place, 0.0, 1.0), vec2f(0.5, -0.5) * place + 0.5);
}
