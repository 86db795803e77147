// Exported shaders run on the browser's GPU, and must show the hex that was picked.

import { codes, expect, gap, test } from "./support/app.js";

const HOSTILE = ["Rosé", "2 blue", "float", "half", "青", "", "red", "red", "*/ x", 'say "hi"', "ends in \\"];
const HEXES = ["#000000", "#010203", "#FFFFFF", "#808080", "#FF5F1F", "#00BCD4", "#264653", "#0D69AB", "#E9C46A", "#FF0000", "#0A0B0C"];

/** Runs in the page. Draws a fragment shader on a plain 8-bit target, a pixel for each color. */
function drawGlsl([source, width]) {
  const gl = new OffscreenCanvas(width, 1).getContext("webgl2", { antialias: false });
  const program = gl.createProgram();
  const cover = "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
  for (const [kind, text] of [[gl.VERTEX_SHADER, cover], [gl.FRAGMENT_SHADER, source]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(4 * width);
  gl.readPixels(0, 0, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels];
}

/** The same for WGSL, on a target of this format. */
async function drawWgsl([source, width, format]) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const cover = "@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1); }";
  const module = device.createShaderModule({ code: `${source}\n${cover}` });
  const pipeline = await device.createRenderPipelineAsync({ layout: "auto", vertex: { module }, fragment: { module, targets: [{ format }] } });
  const texture = device.createTexture({ size: [width, 1], format, usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC });
  const buffer = device.createBuffer({ size: 4 * width, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view: texture.createView(), loadOp: "clear", storeOp: "store" }] });
  pass.setPipeline(pipeline);
  pass.draw(3);
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer }, [width, 1]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return [...new Uint8Array(buffer.getMappedRange())];
}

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
