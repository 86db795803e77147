// Ray marching: four solids, with soft shadows and highlights.

// The distance to the nearest solid, and that solid's slot.
fn solids(p: vec3f) -> vec2f {
    // Each quarter of the floor has one, and q is from its foot.
    let q = vec3f(abs(p.x) - 1.0, p.y, abs(p.z) - 1.0);
    let ball = length(q - vec3f(0.0, 0.7, 0.0)) - 0.7;
    let block = length(max(abs(q - vec3f(0.0, 0.55, 0.0)) - 0.45, vec3f(0.0))) - 0.1;
    let ring = length(vec2f(length(q.xz) - 0.52, q.y - 0.24)) - 0.24;
    let pill = length(q - vec3f(0.0, clamp(q.y, 0.42, 1.1), 0.0)) - 0.42;
    let index = u32(p.x > 0.0) + 2u * u32(p.z > 0.0);
    // A step must not reach far into another quarter.
    let border = min(abs(p.x), abs(p.z)) + max(0.22, p.y - 1.6);
    return vec2f(min(vec4f(pill, block, ball, ring)[index], max(border, length(q.xz) - 0.8)), f32(index));
}

fn normal_at(p: vec3f) -> vec3f {
    let e = vec2f(0.002, 0.0);
    return normalize(vec3f(solids(p + e.xyy).x, solids(p + e.yxy).x, solids(p + e.yyx).x) - solids(p).x);
}

// The nearer a ray to the sun passes by a solid, the less light comes.
fn sunlit(p: vec3f) -> f32 {
    var light = 1.0;
    var along = 0.03;
    for (var step = 0; step < 20 && light > 0.01 && along < 4.0; step++) {
        let gap = solids(p + along * inputs.sun_direction).x;
        light = min(light, select(1.0, 7.0 * gap / along, gap < 0.2));
        along += clamp(gap, 0.04, 0.4);
    }
    return smoothstep(0.0, 1.0, light);
}

fn shade(pixel: vec2f) -> vec3f {
    let angle = 0.5 + 0.3 * sin(inputs.time * 0.2) + inputs.tilt.x;
    let eye = 8.5 * vec3f(sin(angle), 0.55, cos(angle));
    let ahead = normalize(vec3f(0.0, 0.4, 0.0) - eye);
    let right = normalize(cross(ahead, vec3f(0.0, 1.0, 0.0)));
    let uv = (pixel - inputs.resolution / 2.0) / min(inputs.resolution.x, inputs.resolution.y);
    let ray = normalize(1.75 * ahead + uv.x * right + uv.y * cross(right, ahead));

    let floor_at = eye.y / max(-ray.y, 0.001);
    var along = (eye.y - 1.6) / max(-ray.y, 0.001);
    for (var step = 0; step < 48 && along < floor_at; step++) {
        let p = eye + along * ray;
        let nearest = solids(p);
        if nearest.x < 0.002 {
            let normal = normal_at(p);
            let light = sunlit(p + 0.02 * normal);
            let halfway = normalize(inputs.sun_direction - ray);
            let highlight = 0.3 * light * pow(max(dot(normal, halfway), 0.0), 50.0);
            return lit(slot(i32(inputs.selected) + i32(nearest.y)), normal, -ray, light)
                + highlight * inputs.sun_color * f32(inputs.shading == 0u);
        }
        along += nearest.x;
    }

    let p = eye + floor_at * ray;
    let contact = mix(0.55, 1.0, smoothstep(0.0, 0.2, solids(p).x));
    let ground = lit(vec3f(0.3), vec3f(0.0, 1.0, 0.0), -ray, sunlit(p)) * contact;
    return backdrop(mix(ground, 0.02 * inputs.sun_color, smoothstep(2.5, 9.0, length(p.xz))));
}
