// Main-thread time while the sun runs, beside three.js drawing as many cubes.

import { App } from "../tests/browser/support/app.js";
import { busyClock, milliseconds, randomHexes } from "./measure.js";

const SECONDS = 6;

/** Runs where the frames are drawn, and counts them for a while. */
async function countFrames(seconds) {
  const [owner, method] = self.document ? [WebGL2RenderingContext, "clear"] : [GPUCanvasContext, "getCurrentTexture"];
  const original = owner.prototype[method];
  let count = 0;
  owner.prototype[method] = function (...all) {
    count++;
    return original.apply(this, all);
  };
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  owner.prototype[method] = original;
  return count;
}

async function measure(name, page, drawer) {
  await page.waitForTimeout(2000);
  const busy = await busyClock(page);
  const before = await busy();
  const frames = await drawer.evaluate(countFrames, SECONDS);
  const time = (await busy()) - before;
  return [name, Math.round(frames / SECONDS), frames ? `${(time / frames).toFixed(2)} ms` : "", milliseconds(time / SECONDS)];
}

export async function sun({ newPage }) {
  const peer = await newPage({ gpu: "webgpu" });
  await peer.goto("/benches/peers/three.html");
  const rows = [await measure("three.js", peer, peer)];
  await peer.close();

  const app = await new App(await newPage({ gpu: "webgpu", sun: true })).open();
  await app.page.waitForSelector("[data-backend]");
  await app.importText(randomHexes(20).join(" "));
  const worker = app.page.workers().find((each) => each.url().includes("preview_"));
  await app.page.waitForTimeout(6000);
  rows.push(await measure("Soleil", app.page, worker));
  await app.get("sun-play").click();
  rows.push(await measure("Soleil, paused", app.page, worker));
  return [["20 lit cubes", "Frames a second", "Each frame", "Each second"], ...rows];
}
