// The cubes. Their faces follow these formulas and nothing else: no shadow, haze or tone mapping.

const AMBIENT = 0.15;
const SHININESS = 100.0;

struct CubeVertex {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) @interpolate(flat, either) normal: vec3f,
    @location(2) @interpolate(flat, either) color: vec4f,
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
    return CubeVertex(frame.view_projection * vec4f(position, 1.0), position, normal, cube.color);
}

@fragment
fn cube_fragment(in: CubeVertex) -> @location(0) vec4f {
    if frame.shading == UNLIT {
        return in.color;
    }
    let facing = dot(in.normal, frame.sun_direction);
    var color = in.color.rgb * (AMBIENT + max(facing, 0.0) * frame.sun_color);
    if frame.shading == GLOSSY && facing > 0.0 {
        let halfway = normalize(frame.sun_direction + normalize(frame.eye - in.position));
        color += frame.sun_color * pow(max(dot(in.normal, halfway), 0.0), SHININESS);
    }
    return vec4f(color, in.color.a);
}
