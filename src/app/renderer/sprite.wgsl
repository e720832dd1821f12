// A tinted picture, without tone mapping. The bindings and attributes are those of Bevy's
// `SpritePipeline`.

// The first field of Bevy's `ViewUniform`.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;

struct Sprite {
    // The rows of the transform from the unit square to the world.
    @location(0) x: vec4f,
    @location(1) y: vec4f,
    @location(2) z: vec4f,
    @location(3) tint: vec4f,
    // Where it is in the picture: a corner, then a size.
    @location(4) part: vec4f,
}

struct Point {
    @builtin(position) place: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) number: u32, sprite: Sprite) -> Point {
    let corner = vec4f(f32(number % 2u), f32(number / 2u % 2u), 0.0, 1.0);
    let world = vec4f(dot(sprite.x, corner), dot(sprite.y, corner), dot(sprite.z, corner), 1.0);
    return Point(clip_from_world * world, sprite.part.xy + sprite.part.zw * corner.xy, sprite.tint);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    return textureSample(picture, filtering, point.uv) * point.tint;
}
