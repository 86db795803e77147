//! A lookup texture of 256 by 1, whose first and last texels are the gradient's ends.

use super::Written;
use crate::color::Ramp;
use crate::formats::Lines;
use crate::formats::files::png;

const USAGE: &str = "// Import the texture as sRGB, clamped, with linear filtering and with no
// mipmaps or compression. Sampling it then gives linear sRGB.
// The inset of half a texel puts t = 0 and t = 1 on the outer texels' centers.

// GLSL
vec3 color = texture(ramp, vec2(($t * 255.0 + 0.5) / 256.0, 0.5)).rgb;
// HLSL
float3 color = ramp.Sample(rampSampler, float2(($t * 255.0 + 0.5) / 256.0, 0.5)).rgb;
// MSL
float3 color = ramp.sample(rampSampler, float2(($t * 255.0 + 0.5) / 256.0, 0.5)).rgb;
// WGSL
let color = textureSample(ramp, ramp_sampler, vec2f(($t * 255.0 + 0.5) / 256.0, 0.5)).rgb;";

pub fn write(ramp: &Ramp) -> Written {
    let mut lines = Lines::default();
    for line in USAGE.lines() {
        let wrapped = if line.contains(".Sample") { "frac(t)" } else { "fract(t)" };
        lines.add(&format!(
            "{}\n",
            line.replace("$t", if ramp.style().looping { wrapped } else { "t" })
        ));
    }
    let texels: Vec<_> = (0..=u8::MAX).map(|texel| ramp.within(f32::from(texel) / 255.0)).collect();
    Written { lines, file: Some(png::strip(&texels)), stand_in: None }
}
