import { App, expect, test } from "./support/app.js";

const boxes = (page) => page.locator(".panel").evaluateAll((panels) => panels.map((panel) => panel.getBoundingClientRect().toJSON()));

for (const [width, height] of [[1280, 720], [1440, 900], [390, 844]]) {
  test(`at ${width}x${height}, the frame is there without the wasm, and nothing shifts when that comes`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/soleil_bg.wasm", (route) => released.then(() => route.continue()));
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.locator("#frame .panel")).toHaveCount(4);
    const frame = await boxes(page);

    release();
    await expect(new App(page).get("preview")).toHaveAttribute("data-backend");
    expect(await boxes(page)).toEqual(frame);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shift).toBe(0);
  });
}
