import Color from "colorjs.io";
import { PNG } from "pngjs";
import { App, COOLORS, STARTER, codes, expect, gap, test } from "./support/app.js";
import { BLEND_OPTIONS, css, evenly, gradient, strays } from "./support/gradient.js";

const HARBOR = ["#264653", "#2A9D8F", "#E9C46A", "#F4A261", "#E76F51"];

async function expectStrip(app, expected, message) {
  const worst = async () => strays(expected, (await app.strip()).map((pixel) => pixel.map((code) => code / 255))).codes;
  await expect.poll(worst, { message }).toBeLessThan(1);
}

function stops(app) {
  return app.get("gradient-stop").evaluateAll((all) => all.map((stop) => stop.ariaValueText));
}

async function onRail(app, share) {
  const { x, y, width, height } = await app.get("gradient-rail").boundingBox();
  return { x: x + share * width, y: y + height - 8 };
}

test.beforeEach(({ app }) => app.get("tab-gradient").click());

test("the strip follows the palette in Oklab, and agrees with colorjs.io in every blend and easing", async ({ app }) => {
  await expectStrip(app, gradient(evenly(STARTER)));
  const colors = ["#0000FF", "#00FF00", "#808080", "#FF0000", "#FFFFFF", "#264653", "#FFFF00"];
  await app.importText(colors.join(" "));
  for (const [blend, option] of Object.entries(BLEND_OPTIONS)) {
    await app.get("gradient-blend").selectOption(option);
    for (const easing of ["smooth", "linear"]) {
      await app.get("gradient-easing").selectOption(easing);
      await expectStrip(app, gradient(evenly(colors), { blend, easing }), `${blend}, ${easing}`);
    }
  }
  await app.get("gradient-loop").click();
  const around = colors.map((color, at) => [at / colors.length, color]);
  await expectStrip(app, gradient(around, { blend: "srgb", looping: true }), "looping");
  await app.get("gradient-easing").selectOption("stepped");
  await expect.poll(async () => [...new Set((await app.strip()).map(String))]).toEqual(colors.map((hex) => String([...codes(hex), 255])));
});

test("a transparent stop lends no color to its neighbor", async ({ app }) => {
  await app.importGradient("linear-gradient(in srgb, #FF0000, #0000FF00)");
  const strip = await app.strip();
  expect(gap(strip[strip.length >> 1], [255, 0, 0, 127])).toBeLessThan(2);
});

test("stops are added, dragged, typed and removed, each as one step", async ({ app, page }) => {
  await app.importText("#000000 #FFFFFF");
  await app.get("gradient-blend").selectOption("srgb");
  await app.drag(await onRail(app, 0.2), await onRail(app, 0.6));
  expect((await stops(app))[2]).toMatch(/^#3[234]3[234]3[234], (59|60)/);
  await app.enter(app.get("stop-hex"), "tomato");
  await app.enter(app.get("stop-position"), "25");
  await expectStrip(app, gradient([[0, "black"], [0.25, "tomato"], [1, "white"]], { blend: "srgb" }));

  await app.get("gradient-stop").nth(2).press("Shift+ArrowRight");
  expect((await stops(app))[2]).toBe("#FF6347, 35%");
  await page.keyboard.press("Delete");
  expect(await stops(app)).toEqual(["#000000, 0%", "#FFFFFF, 100%"]);
  for (let step = 0; step < 5; step++) await app.get("undo").click();
  await expect(app.get("gradient-source")).toHaveValue("palette");
  await expect(app.get("gradient-blend")).toHaveValue("srgb");
});

test("a stop outside sRGB has its hex marked as clipped", async ({ app, page }) => {
  const mark = page.getByRole("img", { name: "The hex is clipped." });
  await app.get("tab-gradient").click();
  await expect(app.get("stop-hex")).toBeVisible();
  await expect(mark).toHaveCount(0);
  await app.enter(app.get("stop-hex"), "color(display-p3 0 1 0)");
  await expect(mark).toBeVisible();
});

test("stops come from the harmony or from two slots, and follow them", async ({ app }) => {
  await app.get("gradient-source").selectOption("harmony");
  await app.drag(app.get("wheel-handle").first(), await app.onWheel(200, 0.8));
  expect((await stops(app)).map((stop) => stop.slice(0, 7))).toEqual(await app.harmony());
  await app.get("gradient-source").selectOption("slots");
  await app.get("gradient-to").selectOption("slot-4");
  await expectStrip(app, gradient(evenly([STARTER[0], STARTER[4]])));
});

test("even spacing gives each blend room for its change, and steps fill the palette", async ({ app }) => {
  const grays = ["#000000", "#333333", "#FFFFFF"];
  await app.importText(grays.join(" "));
  await app.get("gradient-even").click();
  expect(Number(await app.get("gradient-stop").nth(1).getAttribute("aria-valuenow"))).toBeCloseTo(100 * new Color(grays[1]).oklab.l, 0);
  await app.get("gradient-add").click();
  const steps = [0, 0.25, 0.5, 0.75, 1].map((lightness) => new Color("oklab", [lightness, 0, 0]).to("srgb").r * 255);
  expect(gap(steps, (await app.hexes()).slice(3).map((hex) => codes(hex)[0]))).toBeLessThan(1);
  await expect(app.get("gradient-stop")).toHaveCount(3);
});

test("the gradient survives a reload, and goes with a share link", async ({ app, browser }) => {
  const given = [[0.1, "#0000FF"], [0.8, "#FFCC00"]];
  await app.importGradient(css(given).replace("to right", "in oklch longer hue"));
  await app.reload();
  await expectStrip(app, gradient(given, { blend: "oklch-longer" }));
  expect(await app.hexes()).toEqual(STARTER);
  await app.get("share").click();
  const visitor = await new App(await browser.newPage()).open(new URL(await app.clipboard()).hash);
  await visitor.get("tab-gradient").click();
  await expectStrip(visitor, gradient(given, { blend: "oklch-longer" }));
  await visitor.page.close();
});

test("pasted cosine coefficients open as their gradient", async ({ app }) => {
  await app.importGradient("col = pal(t, vec3(0.5), vec3(0.5), vec3(1.0, 0.7, 0.4), vec3(0.0, 0.15, 0.20));");
  await expectStrip(app, (t) => new Color("srgb", [[1, 0], [0.7, 0.15], [0.4, 0.2]].map(([c, d]) => 0.5 + 0.5 * Math.cos(2 * Math.PI * (c * t + d)))));
});

test("the lookup texture has the gradient from its first texel to its last", async ({ app }) => {
  await app.importText(COOLORS);
  await app.get("export-format").selectOption("png");
  const { width, height, data } = PNG.sync.read((await app.download(app.get("gradient-download"))).buffer);
  expect([width, height]).toEqual([256, 1]);
  const expected = Array.from({ length: 256 }, (_, at) => [...gradient(evenly(HARBOR))(at / 255).to("srgb").coords.map((value) => 255 * value), 255]);
  expect(gap(expected.flat(), data)).toBeLessThan(1);
});

test("the CSS gradient is what the browser draws as the strip", async ({ app, page }) => {
  await app.importText(COOLORS);
  await app.get("gradient-easing").selectOption("smooth");
  await app.get("export-format").selectOption("css");
  await app.get("gradient-copy").click();
  const code = await app.clipboard();
  expect(code).toBe(await app.get("gradient-code").textContent());
  await page.goto("about:blank");
  await page.setContent(`<div style="position: fixed; inset: 0; width: 256px; background: ${code.match(/linear-gradient[^;]*/)[0]}">`);
  const { data } = await app.picture({ clip: { x: 0, y: 0, width: 256, height: 1 } });
  const drawn = Array.from({ length: 256 }, (_, x) => [...data.subarray(4 * x, 4 * x + 3)].map((code) => code / 255));
  // The browser dithers, by up to a code.
  expect(strays(gradient(evenly(HARBOR), { easing: "smooth" }), drawn).codes).toBeLessThan(2.5);
});
