// What the preview shows, from screenshots.

import { test as base, expect, gap } from "./app.js";

/** The canvas without what lies over it. */
export async function view(app) {
  const style = ".preview-picture > :not(canvas), .toasts { display: none } canvas { outline: none !important }";
  return app.picture({ clip: await app.get("preview").boundingBox(), style });
}

export function pixel({ data, width }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(at, at + 3)];
}

/** The pixels that each of `colors` covers in a picture, within one code. */
export function areas({ data }, colors) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) counts.set(data.readUIntBE(at, 3), (counts.get(data.readUIntBE(at, 3)) ?? 0) + 1);
  return colors.map((color) => [...counts].reduce((sum, [key, count]) => sum + (gap(color, [key >> 16, (key >> 8) & 255, key & 255]) <= 1 ? count : 0), 0));
}

/** The fewest pixels that any of `colors` covers on the canvas. */
export async function leastArea(app, colors) {
  return Math.min(...areas(await view(app), colors));
}

export async function expectToShow(app, colors, pixels = 400) {
  await expect.poll(() => leastArea(app, colors), { message: `the area of each of ${colors.join(" and ")}` }).toBeGreaterThan(pixels);
}

/** The middle of all the canvas's pixels of a color, in the page. */
export async function placeOf(app, color) {
  const [picture, box] = [await view(app), await app.get("preview").boundingBox()];
  const sum = { x: 0, y: 0, count: 0 };
  for (let y = 0; y < picture.height; y += 2) {
    for (let x = 0; x < picture.width; x += 2) {
      if (gap(color, pixel(picture, x, y)) <= 1) Object.assign(sum, { x: sum.x + x, y: sum.y + y, count: sum.count + 1 });
    }
  }
  return { x: box.x + sum.x / sum.count, y: box.y + sum.y / sum.count };
}

/** Its `app` has the sun paused, and has drawn with the project's back end. */
export const test = base.extend({
  contextOptions: { reducedMotion: "reduce" },
  app: async ({ app }, use, { project }) => {
    await expect(app.get("preview")).toHaveAttribute("data-backend", project.name);
    await use(app);
  },
});
