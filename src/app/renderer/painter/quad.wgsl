// A colour, or a tinted image, within a rounded box or its edge.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;

struct Corner {
    // On the screen, then in the image.
    @location(0) places: vec4f,
    // In pixels from the centre of the box, then 1 if it has an image.
    @location(1) in_box: vec4f,
    @location(2) colour: vec4f,
    // Half the box's size, the radius of its corners, and the width of its edge.
    @location(3) shape: vec4f,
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
fn vertex(corner: Corner) -> Point {
    let place = vec4f(corner.places.xy, 0.0, 1.0);
    return Point(place, corner.places.zw, corner.in_box.xy, corner.colour, corner.shape, corner.in_box.z);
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
