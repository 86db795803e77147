// The main job in Firefox, which Playwright can drive only in a build of its own.

import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { COOLORS, center, codes } from "./support/app.js";
import { areas } from "./support/pixels.js";

test("the main job in Firefox, with its cubes drawn through WebGL2", async ({ baseURL }) => {
  if (!process.env.FIREFOX) throw new Error("FIREFOX is not set: run this through scripts/");
  // Headless, it has no GPU at all.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    headless: false,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { "webgl.force-enabled": true, "dom.webgpu.enabled": false, "ui.prefersReducedMotion": 1 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const get = (id) => page.waitForSelector(`[data-testid=${id}]:not(:disabled)`);
    const all = (id, read) => page.$$eval(`[data-testid=${id}]`, read);
    const hexes = () => all("slot", (slots) => slots.map((slot) => slot.dataset.hex));
    const harmony = () => all("harmony-hex", (fields) => fields.map((field) => field.value));
    const drag = async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 6 });
      await page.mouse.up();
    };

    await page.goto(baseURL);
    await (await get("import-open")).click();
    await (await get("import-text")).type(COOLORS);
    await expect.poll(() => all("import-color", (colors) => colors.at(-1)?.dataset.hex)).toBe("#E76F51");
    await (await get("import-replace")).click();

    const before = await harmony();
    const middle = await center(await get("wheel"));
    await drag(await center(await get("wheel-handle")), { x: middle.x - 60, y: middle.y + 60 });
    expect(await harmony()).not.toEqual(before);
    await (await get("harmony-add")).click();
    await (await get("slot-name")).click({ count: 3 });
    await page.keyboard.type("Deep sea\n");
    const swatches = await page.$$("[data-testid=slot] .swatch");
    await drag(await center(swatches[0]), await center(swatches[2]));
    const expected = ["#2A9D8F", "#E9C46A", "#264653", "#F4A261", "#E76F51", ...(await harmony())];

    await page.reload();
    await (await get("shading-unlit")).click();
    expect(await hexes()).toEqual(expected);
    expect(await (await get("export-code")).evaluate((code) => code.textContent)).toContain("kDeepSea = float4(0.01938, 0.06125, 0.0865, 1.0)");
    const canvas = await page.waitForSelector("[data-backend=webgl]");
    const least = async () => Math.min(...areas(PNG.sync.read(Buffer.from(await canvas.screenshot())), expected.map(codes)));
    await expect.poll(least).toBeGreaterThan(600);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
