// Main-thread time for each pointer move of a drag on the wheel.

import { App, center } from "../tests/browser/support/app.js";
import { PEER, busyClock, inTurns, milliseconds, randomHexes } from "./measure.js";

const MOVES = 40;
const TABS = {
  Color: ["tab-color"],
  Convert: ["tab-convert"],
  Gradient: ["tab-gradient"],
  "Check, light": ["tab-check", "check-light"],
  "Check, vision": ["tab-check", "check-vision"],
  "Check, contrast": ["tab-check", "check-contrast"],
  Export: ["tab-export"],
};

async function cost(page, wheel, handle) {
  const busy = await busyClock(page);
  const [middle, start] = [await center(wheel), await center(handle)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  const before = await busy();
  for (let move = 0; move < MOVES; move++) {
    await page.mouse.move(middle.x + 110 * Math.cos(move / 10), middle.y + 110 * Math.sin(move / 10));
  }
  const after = await busy();
  await page.mouse.up();
  return (after - before) / MOVES;
}

export async function drag({ newPage }) {
  const peer = await newPage({ gpu: "webgpu" });
  await peer.goto(PEER);
  const app = await new App(await newPage({ gpu: "webgpu" })).open();
  await app.page.waitForSelector("[data-backend]");
  await app.importText(randomHexes(20).join(" "));

  const soleil = (clicks, onWheel) => async () => {
    for (const id of clicks) await app.get(id).click();
    if ((await app.get("edit-on-wheel").getAttribute("aria-pressed")) !== String(onWheel)) await app.get("edit-on-wheel").click();
    return cost(app.page, app.get("wheel"), app.get("wheel-handle").first());
  };
  const iro = () => cost(peer, peer.locator(".IroWheel"), peer.locator(".IroHandle--0").first());
  const [bare, ...times] = await inTurns(3, [iro, ...Object.values(TABS).flatMap((clicks) => [soleil(clicks, false), soleil(clicks, true)])]);
  const cell = (time) => `${milliseconds(time)} (${(time / bare).toFixed(2)})`;
  return [
    ["Each move (times iro.js)", "The harmony", "A slot on the wheel"],
    ["iro.js", cell(bare), ""],
    ...Object.keys(TABS).map((name, at) => [name, cell(times[2 * at]), cell(times[2 * at + 1])]),
  ];
}
