// Memory through a long sitting.

import { App } from "../tests/browser/support/app.js";
import { randomHexes } from "./measure.js";

const ROUNDS = 4;
const EDITS = 2500;
const IMPORTS = 25;

export async function memory({ newPage }) {
  const page = await newPage();
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...all) => {
      const result = await instantiateStreaming(...all);
      window.memory ??= result.instance.exports.memory;
      return result;
    };
  });
  const app = await new App(page).open();
  const devtools = await page.context().newCDPSession(page);
  const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
  const rows = [];
  for (let round = 1; round <= ROUNDS; round++) {
    for (let count = 0; count < IMPORTS; count++) await app.importText(randomHexes(20).join(" "));
    await page.evaluate(async (edits) => {
      const press = (id) => document.querySelector(`[data-testid=${id}]`).click();
      for (let edit = 0; edit < edits; edit++) {
        press("shuffle");
        if (edit % 50 === 0) press(`tab-${["color", "gradient", "check", "convert", "export"][(edit / 50) % 5]}`);
        await scheduler.yield();
      }
    }, EDITS);
    // Playwright's look-ups leave garbage of their own.
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes, jsEventListeners }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
    rows.push([`${round * EDITS} edits, ${round * IMPORTS} imports`, kilobytes(await page.evaluate(() => window.memory.buffer.byteLength)), kilobytes(usedSize), nodes, jsEventListeners]);
  }
  return [["After", "Wasm memory", "JavaScript heap", "Nodes", "Listeners"], ...rows];
}
