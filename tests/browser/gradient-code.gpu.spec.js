// A gradient's code runs on the browser's GPU: GLSL on WebGL2, and WGSL on WebGPU.

import { COOLORS, expect, gap } from "./support/app.js";
import { BLEND_OPTIONS, css, evenly, gradient, strays } from "./support/gradient.js";
import { test } from "./support/pixels.js";
import { drawGlsl, drawWgsl } from "./support/shaders.js";

const CASES = {
  "1 stop": [[0, "#FF5F1F"]],
  "2 stops": evenly(["#000000", "#00BCD4"]),
  "20 stops": evenly(Array.from({ length: 20 }, (_, at) => `hsl(${at * 47} ${40 + at * 3}% ${20 + ((at * 13) % 60)}%)`)),
  "coincident stops": [[0.125, "#264653"], [0.5, "#E9C46A"], [0.5, "#0D69AB"], [0.875, "#808080"]],
  "blends that leave sRGB": evenly(["#0000FF", "#00FF00", "#FF0000", "#00FFFF"]),
};

/** The codes that the code on screen gives at the centers of `width` cells, on a target for its space. */
async function run(app, backend, width, call = "palette(t)") {
  await expect(app.get("gradient-error")).not.toHaveAttribute("aria-busy");
  const code = await app.get("gradient-code").textContent();
  const pixels = await (backend === "webgl"
    ? app.page.evaluate(drawGlsl, [`#version 300 es\nprecision highp float;\n${code}\nout vec4 pixel;\nvoid main() { vec2 at = gl_FragCoord.xy; float t = at.x / ${width}.0; pixel = vec4(${call}, 1); }`, width])
    : app.page.evaluate(drawWgsl, [`${code}\n@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f { let t = at.x / ${width}; return vec4f(${call}, 1); }`, width, "rgba8unorm-srgb"]));
  return Array.from({ length: width }, (_, x) => pixels.slice(4 * x, 4 * x + 4));
}

const channels = (pixels) => pixels.map((pixel) => pixel.map((code) => code / 255));

test.beforeEach(async ({ app }, { project }) => {
  await app.get("tab-gradient").click();
  await app.get("export-format").selectOption(project.name === "webgl" ? "glsl-es" : "wgsl");
});

for (const [name, stops] of Object.entries(CASES)) {
  test(`the exact form equals the strip, for ${name}`, async ({ app }, { project }) => {
    await (stops.length > 1 ? app.importGradient(css(stops)) : app.importText(stops[0][1]));
    await app.page.addStyleTag({ content: "[data-testid=gradient-strip] { width: 256px !important }" });
    await expect(app.get("gradient-strip")).toHaveJSProperty("width", 256);
    for (const [blend, option] of Object.entries(BLEND_OPTIONS)) {
      await app.get("gradient-blend").selectOption(option);
      const drawn = await run(app, project.name, 256);
      expect(gap(drawn.flat(), (await app.strip()).flat()), blend).toBeLessThanOrEqual(1);
      expect(strays(gradient(stops, { blend }), channels(drawn)).codes, blend).toBeLessThan(1);
    }
  });
}

test("a fit strays as far as it says, and less than least squares", async ({ app }, { project }) => {
  await app.importText(COOLORS);
  const expected = gradient(evenly(await app.hexes()));
  for (const [form, leastSquares] of [["cosine", 42], ["polynomial-6", 23], ["polynomial-12", 23]]) {
    await app.get("gradient-form").selectOption(form);
    const measured = strays(expected, channels(await run(app, project.name, 1024)));
    const [worst, mean, codes] = (await app.get("gradient-error").textContent()).match(/\d+(\.\d+)?/g).map(Number);
    // Rounding to 8 bits moves a color by up to half a code, which near gray is half a unit of CIEDE2000.
    expect(Math.abs(measured.worst - worst), form).toBeLessThan(0.6);
    expect(Math.abs(measured.mean - mean), form).toBeLessThan(0.1);
    expect(Math.abs(measured.codes - codes), form).toBeLessThan(1.5);
    expect(codes).toBeLessThan(leastSquares);
    await expect(app.get("gradient-fit")).toBeVisible();
  }
});

test("the shortest form looks the same", async ({ app }, { project }) => {
  await app.importText("#264653 #E9C46A");
  const exact = await app.get("gradient-code").textContent();
  await app.get("gradient-form").selectOption("shortest");
  const drawn = await run(app, project.name, 256);
  expect(strays(gradient(evenly(await app.hexes())), channels(drawn)).worst).toBeLessThan(1.3);
  const numbers = (code) => code.replace(/\/\/.*/g, "").match(/\d\.\d+/g).length;
  expect(numbers(await app.get("gradient-code").textContent())).toBeLessThan(numbers(exact));
});

test("dither keeps the mean of a color that lies between two codes", async ({ app }, { project }) => {
  await app.importText("rgb(100.3 100.3 100.3)");
  await app.get("gradient-dither").click();
  const call = project.name === "webgl" ? "paletteDithered(t, at)" : "palette_dithered(t, at.xy)";
  const reds = (await run(app, project.name, 1024, call)).map(([red]) => red);
  expect([...new Set(reds)].sort()).toEqual([100, 101]);
  expect(reds.reduce((sum, red) => sum + red) / reds.length).toBeCloseTo(100.3, 1);
});
