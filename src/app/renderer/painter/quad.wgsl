// A colour, or a tinted image, within a rounded box or its edge.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;

struct Quad {
    // On the screen: its top side, then its left side.
    @location(0) sides: vec4f,
    // Its top left corner there, then 1 if it has an image.
    @location(1) corner: vec4f,
    // In the image: a corner, then a size.
    @location(2) part: vec4f,
    @location(3) colour: vec4f,
    // The same in pixels from the centre of the box.
    @location(4) in_box: vec4f,
    // Half the box's size, the radius of its corners, and the width of its edge.
    @location(5) shape: vec4f,
}

struct Point {
    @builtin(position) place: vec4f,
    @location(0) in_image: vec2f,
    @location(1) in_box: vec2f,
    @location(2) @interpolate(flat) colour: vec4f,
    @location(3) @interpolate(flat) shape: vec4f,
    @location(4) @interpolate(flat) has_image: f32,
}

@vertex
fn vertex(@builtin(vertex_index) number: u32, quad: Quad) -> Point {
    // Two triangles, of the corners 0, 1, 2 and 1, 2, 3.
    let corner = select(number, number - 2u, number > 2u);
    let at = vec2f(f32(corner % 2u), f32(corner / 2u));
    let place = quad.corner.xy + quad.sides.xy * at.x + quad.sides.zw * at.y;
    return Point(
        vec4f(place, 0.0, 1.0),
        quad.part.xy + quad.part.zw * at,
        quad.in_box.xy + quad.in_box.zw * at,
        quad.colour,
        quad.shape,
        quad.corner.z,
    );
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let radius = point.shape.z;
    let past_corner = abs(point.in_box) - point.shape.xy + radius;
    let within = min(max(past_corner.x, past_corner.y), 0.0);
    let outside = length(max(past_corner, vec2f(0.0))) + within - radius;
    let covered = saturate(0.5 - max(outside, -outside - point.shape.w));

    let picture = mix(vec4f(1.0), textureSample(image, filtering, point.in_image), point.has_image);
    return picture * point.colour * vec4f(1.0, 1.0, 1.0, covered);
}
