// Main-thread time for each pointer move of a drag on the wheel.

import { App, center } from "../tests/browser/support/app.js";
import { PEER, inTurns, milliseconds, randomHexes } from "./measure.js";

const MOVES = 60;

async function cost(page, wheel, handle) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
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

  const soleil = (tab, onWheel) => async () => {
    await app.get(tab).click();
    if ((await app.get("edit-on-wheel").getAttribute("aria-pressed")) !== String(onWheel)) await app.get("edit-on-wheel").click();
    return cost(app.page, app.get("wheel"), app.get("wheel-handle").first());
  };
  const contenders = {
    "iro.js": () => cost(peer, peer.locator(".IroWheel"), peer.locator(".IroHandle--0").first()),
    "the harmony, Export tab": soleil("tab-export", false),
    "the harmony, Color tab": soleil("tab-color", false),
    "a slot on the wheel, Export tab": soleil("tab-export", true),
    "a slot on the wheel, Color tab": soleil("tab-color", true),
  };
  const times = await inTurns(3, Object.values(contenders));
  return [["Dragging", "Each move", "Times iro.js"], ...Object.keys(contenders).map((name, at) => [name, milliseconds(times[at]), (times[at] / times[0]).toFixed(2)])];
}
