import { App, COOLORS, codes, expect, test as moving } from "./support/app.js";
import { leastArea, test } from "./support/pixels.js";
import { decode, encode } from "./support/srgb.js";

/** The sun's direction and linear color at these seconds, from the table in docs/preview.md. */
const SUNS = {
  6: [[0.293893, 0.309017, 0.904508], [1, 0.675, 0.55]],
  30: [[0, 1, 0], [1, 0.95, 0.9]],
  111: [[0.275336, -0.45399, 0.847398], [0.55, 0.25, 0.2]],
};

test.describe("paused", () => {
  test("unlit cubes equal their hex within one code, for 1 slot and for 20", async ({ app }) => {
    await app.get("shading-unlit").click();
    const twenty = ["#808080", "#000000", "#FFFFFF", "#030507", "vec3(3, 0.5, -1)", ...Array.from({ length: 15 }, (_, at) => `hsl(${at * 24} 70% ${30 + at * 3}%)`)];
    for (const colors of [["#FF5F1F"], twenty]) {
      await app.importText(colors.map((color) => `color = ${color};`).join("\n"));
      await expect(app.get("slot")).toHaveCount(colors.length);
      await expect.poll(async () => leastArea(app, (await app.hexes()).map(codes))).toBeGreaterThan(1000);
    }
  });

  test("lit faces equal the formula at three times of day", async ({ app }) => {
    await expect(app.get("sun-time")).toHaveValue("12");
    await app.importText(COOLORS);
    for (const [seconds, [direction, sun]] of Object.entries(SUNS)) {
      await app.get("sun-time").fill(seconds);
      // The camera sees the faces toward +x, +y and +z, so N·L is each part of the direction in turn.
      const face = (hex, facing) => codes(hex).map((code, at) => Math.round(255 * encode(Math.min(1, decode(code / 255) * (0.15 + Math.max(facing, 0) * sun[at])))));
      const faces = (await app.hexes()).flatMap((hex) => direction.map((facing) => face(hex, facing)));
      await expect.poll(() => leastArea(app, faces), { message: `at ${seconds} s` }).toBeGreaterThan(400);
    }
  });

  test("Glossy puts a highlight on a black cube that mirrors the sun, and Sun does not", async ({ app }) => {
    await app.importText(Array(20).fill("#000000").join(" "));
    await app.get("edit-on-wheel").click();
    await app.get("sun-time").fill("49");
    await expect.poll(() => leastArea(app, [[0, 0, 0]])).toBeGreaterThan(30_000);
    const matte = await leastArea(app, [[0, 0, 0]]);
    await app.get("shading-glossy").click();
    await expect.poll(() => leastArea(app, [[0, 0, 0]])).toBeLessThan(matte * 0.8);
  });

  test("edges are anti-aliased in linear light", async ({ app }) => {
    await app.get("shading-unlit").click();
    await app.importText("#FF0000 #00FF00 ".repeat(4) + "#00FF00 #FF0000 ".repeat(4));
    // Half of each is #BCBC00. Blending the encoded codes would give #808000.
    await expect.poll(() => leastArea(app, [[188, 188, 0]])).toBeGreaterThan(10);
  });

  test("the front row follows the wheel during a drag", async ({ app }) => {
    await app.get("shading-unlit").click();
    await app.drag(app.get("wheel-handle").first(), await app.onWheel(300, 0.9), { release: false });
    await expect.poll(async () => leastArea(app, (await app.harmony()).map(codes))).toBeGreaterThan(800);
  });

  test.describe("at a pixel ratio of 2", () => {
    test.use({ deviceScaleFactor: 2 });

    test("the canvas has a pixel for each of the screen's", async ({ app }) => {
      const { width } = await app.get("preview").boundingBox();
      await expect.poll(async () => Math.abs((await app.get("preview").evaluate((canvas) => canvas.width)) - 2 * width)).toBeLessThan(1.01);
    });
  });
});

moving("the sun moves until it is paused, and only the back end in use is fetched", async ({ page }, { project }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const app = await new App(page).open();
  await expect(app.get("preview")).toHaveAttribute("data-backend", project.name);
  expect(fetched.some((url) => url.includes("webgl"))).toBe(project.name === "webgl");

  const look = async () => (await app.picture({ clip: await app.get("preview").boundingBox(), style: ".sun-bar { display: none }" })).data;
  await expect(app.get("sun-play")).toHaveAttribute("aria-pressed", "true");
  const first = await look();
  await expect.poll(async () => (await look()).equals(first)).toBe(false);
  await app.get("sun-play").click();
  await expect.poll(async () => (await look()).equals(await look())).toBe(true);
  expect(Number(await app.get("sun-time").inputValue())).toBeGreaterThan(12);
});
