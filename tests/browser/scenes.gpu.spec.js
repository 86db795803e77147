// The scenes, the camera and the light.

import { PNG } from "pngjs";
import { COOLORS, codes, expect, gap } from "./support/app.js";
import { evenly, gradient } from "./support/gradient.js";
import { areas, expectToShow, leastArea, pixel, placeOf, test, view } from "./support/pixels.js";
import { changed, decode } from "./support/srgb.js";

const HARBOR = ["#264653", "#2A9D8F", "#E9C46A", "#F4A261", "#E76F51"];
const COLORS = HARBOR.map(codes);
/** The same colors through ColorAide's Machado filters, and as their luminance. */
const SIMULATED = {
  protanopia: ["#3F4554", "#95948F", "#D6C262", "#BAAA5B", "#8E824E"],
  deuteranopia: ["#384053", "#858890", "#DFCC6D", "#CEBC61", "#AC9C4E"],
  tritanopia: ["#0D4A4A", "#00A099", "#FAB7AF", "#FF9193", "#FC5868"],
  grayscale: ["#424242", "#8D8D8D", "#C8C8C8", "#B5B5B5", "#929292"],
};
const along = (t) => gradient(evenly(HARBOR))(t).to("srgb").coords.map((value) => 255 * value);

test.beforeEach(async ({ app }) => {
  await app.importText(COOLORS);
  await app.get("shading-unlit").click();
  await expectToShow(app, COLORS);
});

test("the shapes, the sphere and the ray march have the slots' colors", async ({ app }) => {
  for (const [scene, shown] of [["shapes", 5], ["sphere", 2], ["march", 4]]) {
    const before = (await view(app)).data;
    await app.get("preview-scene").selectOption(scene);
    await expect.poll(async () => (await view(app)).data.equals(before)).toBe(false);
    await expect.poll(async () => areas(await view(app), COLORS).filter((area) => area > 1500).length, { message: scene }).toBeGreaterThanOrEqual(shown);
  }
});

test("every pixel of the clouds is on the gradient", async ({ app }) => {
  await app.get("preview-scene").selectOption("clouds");
  const ramp = Array.from({ length: 600 }, (_, at) => along(at / 599));
  const farthest = async () => {
    const picture = await view(app);
    const seen = Array.from({ length: 300 }, (_, at) => pixel(picture, 20 + ((at * 37) % (picture.width - 40)), 20 + ((at * 53) % (picture.height - 40))));
    return new Set(seen.map(String)).size < 100 ? Infinity : Math.max(...seen.map((color) => Math.min(...ramp.map((each) => gap(color, each)))));
  };
  await expect.poll(farthest).toBeLessThan(1.5);
});

test("the gradient's scene is the strip, plain above and dithered below", async ({ app }) => {
  await app.get("tab-gradient").click();
  await app.get("gradient-more").click();
  await app.get("gradient-preview").click();
  const error = async (share) => {
    const picture = await view(app);
    return Math.max(...Array.from({ length: 30 }, (_, at) => 12 + at * 15).map((x) => gap(pixel(picture, x, share * picture.height), along((x + 0.5) / picture.width))));
  };
  await expect.poll(() => error(0.25)).toBeLessThan(1.5);
  expect(await error(0.75)).toBeLessThan(2);
  const picture = await view(app);
  const shades = (top) => new Set(Array.from({ length: 40 }, (_, y) => String(pixel(picture, 100, top + y)))).size;
  expect(shades(40)).toBe(1);
  expect(shades(picture.height - 80)).toBeGreaterThan(1);
});

test("a click on a cube selects its slot, after an orbit too", async ({ app, page }) => {
  for (const position of [3, 1]) {
    const { x, y } = await placeOf(app, COLORS[position]);
    await page.mouse.click(x, y);
    await expect(app.get("slot").nth(position)).toHaveClass(/selected/);
    await app.drag({ x, y }, { x: x + 60, y: y + 60 });
    await expect.poll(async () => (await placeOf(app, COLORS[position])).x).not.toBe(x);
  }
});

test("the camera zooms, flies by the keys' places and resets", async ({ app, page }) => {
  const first = await placeOf(app, COLORS[1]);
  const area = await leastArea(app, [COLORS[1]]);
  await page.mouse.move(first.x, first.y);
  await page.mouse.wheel(0, -240);
  await expectToShow(app, [COLORS[1]], 1.5 * area);
  await app.get("preview-reset").click();
  await expect.poll(() => placeOf(app, COLORS[1])).toEqual(first);

  // The key in the place of A is marked Q on a French keyboard.
  for (const type of ["keydown", "keyup"]) await app.get("preview").dispatchEvent(type, { code: "KeyA", key: "q" });
  await expect.poll(async () => (await placeOf(app, COLORS[1])).x).toBeGreaterThan(first.x + 3);
});

test("the backdrop, the exposure and the light follow the formulas", async ({ app }) => {
  await app.get("preview-options").click();
  await app.enter(app.get("preview-backdrop-hex"), "#3355AA");
  await app.get("preview-exposure").fill("-2");
  await app.page.keyboard.press("Escape");
  await expectToShow(app, [codes("#3355AA"), ...COLORS.map((color) => changed(color, (rgb) => rgb.map((value) => value / 4)))]);

  await app.get("preview-reset").click();
  await app.get("shading-sun").click();
  await app.get("sun-time").fill("30");
  await app.get("preview-options").click();
  await app.get("preview-light").selectOption("slot-1");
  await app.page.keyboard.press("Escape");
  const light = COLORS[1].map((code) => decode(code / 255));
  await expectToShow(app, COLORS.map((color) => changed(color, (rgb) => rgb.map((value, at) => value * (0.15 + light[at])))));
});

test("a translucent cube is blended with the backdrop in linear light", async ({ app }) => {
  await app.importText("rgb(255 0 0 / 0.5)");
  await app.get("preview-options").click();
  await app.enter(app.get("preview-backdrop-hex"), "#0000FF");
  await app.page.keyboard.press("Escape");
  await expectToShow(app, [[188, 0, 188]]);
});

test("the view is saved as a PNG, and the label names the back end", async ({ app }, { project }) => {
  const { name, buffer } = await app.download(app.get("preview-save"));
  expect(name).toBe("soleil-cubes.png");
  expect(Math.min(...areas(PNG.sync.read(buffer), COLORS))).toBeGreaterThan(1000);
  await expect(app.get("preview-label")).toHaveText(project.name === "webgl" ? "WebGL2 · sRGB" : "WebGPU · sRGB");
});

test("a simulation of vision gives the same colors on cubes and swatches as coloraide does", async ({ app }) => {
  await app.get("tab-check").click();
  await app.get("check-vision").click();
  for (const [kind, hexes] of Object.entries(SIMULATED)) {
    await app.get("vision-kind").selectOption(kind);
    await expectToShow(app, hexes.map(codes), 1000);
    expect(Math.min(...areas(await app.picture({ clip: await app.page.locator(".slots").boundingBox() }), hexes.map(codes)))).toBeGreaterThan(500);
  }
});
