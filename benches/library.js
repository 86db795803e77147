// A library of 500 full palettes.

import { App } from "../tests/browser/support/app.js";
import { inTurns, longestTask, milliseconds, randomHexes } from "./measure.js";

export async function library({ newPage }) {
  const app = await new App(await newPage()).open();
  const { page } = app;
  await page.evaluate((palettes) => {
    const template = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("palette"))[1]);
    palettes.forEach((hexes, at) => {
      const slots = hexes.map((hex, position) => ({ id: 4e9 + position, name: `color ${position}`, paint: { color: { hex } } }));
      template.data.document.palette = { name: `Palette ${at}`, slots };
      localStorage[`soleil.palette.${1e9 + at}`] = JSON.stringify(template);
    });
  }, Array.from({ length: 500 }, () => randomHexes(20)));

  const counted = (text) => page.waitForFunction((text) => document.querySelector("[data-testid=library-count]")?.textContent === text, text);
  const click = async (id) => {
    const { x, y } = await page.evaluate((id) => document.querySelector(`[data-testid=${id}]`).getBoundingClientRect().toJSON(), id);
    await page.mouse.click(x + 8, y + 8);
  };
  // Playwright's own look-ups are long tasks too, so these steps use the bare mouse and keyboard.
  const steps = {
    "loading the page": async () => {
      await page.reload();
      await page.waitForTimeout(1000);
    },
    "opening the library": async () => {
      await click("library-open");
      await page.waitForTimeout(500);
    },
    searching: async () => {
      await page.keyboard.type("palette 499", { delay: 60 });
      await page.waitForTimeout(200);
    },
    "opening a palette": async () => {
      await click("library-palette");
      await page.waitForTimeout(300);
    },
    "saving an edit": async () => {
      await click("shuffle");
      await page.waitForTimeout(300);
    },
  };
  const checks = { "opening the library": () => counted("501 palettes"), "saving an edit": () => app.get("library-open").getByText("Palette").waitFor() };
  const timed = ([name, step]) => async () => {
    const longest = await longestTask(page, step);
    await checks[name]?.();
    return longest;
  };
  const times = await inTurns(5, Object.entries(steps).map(timed));
  return [["With 500 palettes", "Longest task"], ...Object.keys(steps).map((name, at) => [name, milliseconds(times[at])])];
}
