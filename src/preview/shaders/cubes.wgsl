// The cubes, and the selected one's mark. Their faces follow `lit` and nothing else: no shadow,
// haze or tone mapping.

struct Cube {
    @location(0) center: vec3f,
    @location(1) edge: f32,
    @location(2) color: vec4f,
}

struct CubeVertex {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) @interpolate(flat, either) normal: vec3f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

// A corner of the square from -1 to 1, for the six vertices of two counterclockwise triangles.
fn square_corner(vertex: u32) -> vec2f {
    let bit = vertex % 6u;
    return vec2f(f32((0x16u >> bit) & 1u), f32((0x34u >> bit) & 1u)) * 2.0 - 1.0;
}

@vertex
fn cube_vertex(@builtin(vertex_index) vertex: u32, cube: Cube) -> CubeVertex {
    let face = vertex / 6u;
    let axis = vec3f(vec3u(face % 3u) == vec3u(0u, 1u, 2u));
    let side = select(1.0, -1.0, face >= 3u);
    let corner = square_corner(vertex);
    let normal = axis * side;
    let offset = normal + axis.zxy * corner.x * side + axis.yzx * corner.y;
    let position = cube.center + 0.5 * cube.edge * offset;
    return CubeVertex(inputs.view_projection * vec4f(position, 1.0), position, normal, cube.color);
}

@fragment
fn cube_fragment(in: CubeVertex) -> @location(0) vec4f {
    let color = lit(in.color.rgb, in.normal, normalize(inputs.eye - in.position), 1.0);
    return vec4f(soleil_display(color * inputs.exposure), in.color.a);
}

struct MarkVertex {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec2f,
}

// A square above the cube that faces the camera.
@vertex
fn mark_vertex(@builtin(vertex_index) vertex: u32) -> MarkVertex {
    let offset = square_corner(vertex) * inputs.mark.w;
    let tip = inputs.view_projection * vec4f(inputs.mark.xyz + vec3f(0.0, 0.62, 0.0), 1.0);
    let shift = (offset + vec2f(0.0, 0.6)) * vec2f(inputs.resolution.y / inputs.resolution.x, 1.0);
    return MarkVertex(tip + vec4f(0.7 * shift, 0.0, 0.0), offset);
}

// A triangle that points down at it, light with a dark edge so that it shows on any color.
@fragment
fn mark_fragment(in: MarkVertex) -> @location(0) vec4f {
    let outside = max(0.866 * abs(in.offset.x) - 0.5 * in.offset.y, in.offset.y);
    let blur = fwidth(outside);
    let inside = 1.0 - smoothstep(vec2f(0.34, 0.48) - blur, vec2f(0.34, 0.48) + blur, vec2f(outside));
    return vec4f(vec3f(inside.x), inside.y * mix(0.85, 1.0, inside.x));
}
