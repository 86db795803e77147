// The page as a user handles it.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

export { expect };
export const COOLORS = "https://coolors.co/264653-2a9d8f-e9c46a-f4a261-e76f51";
export const STARTER = ["#FF7676", "#FFC400", "#FFF659", "#6CED95", "#59C4FF", "#BC7CF3", "#FFA0E1", "#F3F3F3"];

export class App {
  constructor(page) {
    this.page = page;
  }

  get(id) {
    return this.page.getByTestId(id);
  }

  async open(fragment = "") {
    await this.page.goto(`./${fragment}`);
    await this.get("wheel").waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.get("wheel").waitFor();
  }

  /** One `data-` attribute of each element with this test id. */
  data(id, key) {
    return this.get(id).evaluateAll((elements, key) => elements.map((element) => element.dataset[key]), key);
  }

  hexes() {
    return this.data("slot", "hex");
  }

  names() {
    return this.data("slot", "name");
  }

  harmony() {
    return this.get("harmony-hex").evaluateAll((inputs) => inputs.map((input) => input.value));
  }

  swatch(position) {
    return this.get("slot").nth(position).locator(".swatch");
  }

  async enter(field, text) {
    await field.fill(text);
    await field.press("Enter");
  }

  async rename(position, name) {
    await this.enter(this.get("slot-name").nth(position), name);
  }

  async importText(text, action = "import-replace") {
    await this.get("import-open").click();
    await this.get("import-text").fill(text);
    await this.get(action).click();
    await expect(this.get("import-text")).toBeHidden();
  }

  /** Opens a gradient, in CSS's syntax or as code, and its tab. */
  async importGradient(text) {
    await this.importText(text, "import-gradient");
    await this.get("tab-gradient").click();
    await this.get("gradient-strip").waitFor();
  }

  /** The codes of each of a strip's pixels. */
  strip(id = "gradient-strip") {
    return this.get(id).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 1);
      return Array.from({ length: canvas.width }, (_, x) => [...data.subarray(4 * x, 4 * x + 4)]);
    });
  }

  /** Presses on `from` and moves to `to`, each a locator or a point, and lets go unless told not to. */
  async drag(from, to, { release = true } = {}) {
    const [start, end] = [await center(from), await center(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    if (release) await this.page.mouse.up();
  }

  async touchDrag(from, to) {
    const [start, end] = [await center(from), await center(to)];
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [start]);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", [{ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }]);
    }
    await touch("touchEnd", []);
  }

  /** The point on the disc at these degrees, and this share of its radius. */
  async onWheel(degrees, share) {
    const { x, y, width } = await this.get("wheel").boundingBox();
    const [reach, angle] = [(width / 2) * share, (degrees * Math.PI) / 180];
    return { x: x + width / 2 + reach * Math.cos(angle), y: y + width / 2 - reach * Math.sin(angle) };
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  async picture(options) {
    return PNG.sync.read(await this.page.screenshot(options));
  }
}

export async function center(target) {
  if ("x" in target) return target;
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function codes(hex) {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** The largest difference in any channel. */
export function gap(one, other) {
  return Math.max(...one.map((value, at) => Math.abs(value - other[at])));
}

/** `app` is the opened page. Any uncaught error, or request to another origin, fails the test. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  app: async ({ page }, use) => use(await new App(page).open()),
});
