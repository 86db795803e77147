// Download size and cold start.

import { FIRST_FRAME, WHEEL } from "../tests/browser/support/parts.js";
import { PEER, inTurns, milliseconds } from "./measure.js";

export async function download({ newPage, server }) {
  const visit = async (address, gpu, ready) => {
    server.sent.length = 0;
    const page = await newPage({ gpu });
    await page.goto(address);
    await page.waitForSelector(ready, { timeout: 120_000 });
    await page.close();
    // The service worker asks again for what a real host would have left in the cache.
    return [...new Map(server.sent.map((file) => [file.path, file])).values()];
  };
  const row = (what, files) => [what, ...["brotli", "gzip"].map((kind) => `${Math.round(files.reduce((sum, file) => sum + file[kind], 0) / 1000)} KB`)];
  // The rest is asked for only once that frame is drawn.
  const isNeeded = ({ path }) => WHEEL.test(path) || FIRST_FRAME.test(path) || path.includes("preview_");
  const webgpu = await visit("./", "webgpu", "[data-backend=webgpu]");
  return [
    ["Until", "Brotli", "Gzip"],
    row("the iro.js wheel works", await visit(PEER, "none", ".IroWheel")),
    row("Soleil's wheel works", webgpu.filter(({ path }) => WHEEL.test(path))),
    row("the first WebGPU frame", webgpu.filter(isNeeded)),
    row("the first WebGL2 frame", (await visit("./", "webgl", "[data-backend=webgl]")).filter(isNeeded)),
  ];
}

export async function coldStart({ newPage }) {
  const load = (address, control) => async () => {
    const page = await newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 });
    await page.addInitScript((control) => {
      window.ready = new Promise((resolve) => {
        new MutationObserver(() => document.querySelector(control) && resolve(performance.now())).observe(document, { childList: true, subtree: true });
      });
    }, control);
    await page.goto(address);
    const time = await page.evaluate(() => window.ready);
    await page.close();
    return time;
  };
  const [peer, soleil] = await inTurns(9, [load(PEER, ".IroWheel"), load("./", "[data-testid=wheel]")]);
  return [
    ["Page", "Until the wheel exists", "Times iro.js"],
    ["iro.js", milliseconds(peer), "1"],
    ["Soleil", milliseconds(soleil), (soleil / peer).toFixed(2)],
  ];
}
