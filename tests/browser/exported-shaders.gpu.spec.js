// Exported shaders run on the browser's GPU, and must show the hex that was picked.

import { codes, expect, gap, test } from "./support/app.js";
import { drawGlsl, drawWgsl } from "./support/shaders.js";

const HOSTILE = ["Rosé", "2 blue", "float", "half", "青", "", "red", "red", "*/ x", 'say "hi"', "ends in \\"];
const HEXES = ["#000000", "#010203", "#FFFFFF", "#808080", "#FF5F1F", "#00BCD4", "#264653", "#0D69AB", "#E9C46A", "#FF0000", "#0A0B0C"];

const glsl = (pixel) => (code) => [drawGlsl, `#version 300 es\nprecision highp float;\nconst vec3 iResolution = vec3(${HEXES.length}, 1, 1);\n${code}\nout vec4 pixel;\nvoid main() { ${pixel}; }`];
const wgsl = (pixel, format) => (code) => [drawWgsl, `${code}\n@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f { let color = PALETTE[i32(at.x)]; return ${pixel}; }`, format];

const RUNS = {
  webgl: [
    ["glsl", "linear-srgb", glsl("pixel = vec4(encodeSrgb(kPalette[int(gl_FragCoord.x)].rgb), 1)")],
    ["glsl-es", null, glsl("pixel = kPalette[int(gl_FragCoord.x)]")],
    ["glsl-es", "linear-srgb", glsl("pixel = vec4(encodeSrgb(kPalette[int(gl_FragCoord.x)].rgb), 1)")],
    ["shadertoy", null, glsl("mainImage(pixel, gl_FragCoord.xy)")],
  ],
  webgpu: [
    ["wgsl", null, wgsl("color", "rgba8unorm-srgb")],
    ["wgsl", null, wgsl("vec4f(encode_srgb(color.rgb), 1)", "rgba8unorm")],
    ["wgsl", "srgb", wgsl("color", "rgba8unorm")],
  ],
};

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the pixels of an exported shader equal the hex, whatever the names", async ({ app, page }, { project }) => {
  await app.importText(HEXES.join(" "));
  for (const [position, name] of HOSTILE.entries()) await app.rename(position, name);
  for (const [format, space, wrap] of RUNS[project.name]) {
    await app.get("export-format").selectOption(format);
    if (space) await app.get("export-space").selectOption(space);
    const [draw, source, target] = wrap(await app.get("export-code").textContent());
    const pixels = await page.evaluate(draw, [source, HEXES.length, target]);
    expect(gap(HEXES.flatMap((hex) => [...codes(hex), 255]), pixels), `${format} in ${space}`).toBe(0);
  }
});
