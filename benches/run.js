// Runs the benchmarks, and prints a table for each.

import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { clicks } from "./clicks.js";
import { drag } from "./drag.js";
import { features } from "./features.js";
import { fits } from "./fits.js";
import { library } from "./library.js";
import { memory } from "./memory.js";
import { photos } from "./photos.js";
import { serve } from "./server.js";
import { coldStart, download } from "./start.js";
import { sun } from "./sun.js";

const BENCHMARKS = { download, "cold-start": coldStart, drag, sun, clicks, features, fits, library, memory, photos };
const RECORD = new URL("../docs/performance.md", import.meta.url);

const wanted = process.argv.slice(2).filter((argument) => argument !== "--record");
const server = await serve();

for (const name of wanted.length ? wanted : Object.keys(BENCHMARKS)) {
  const browsers = new Map();
  /** A page in a fresh profile. The sun stands still unless it is asked for. */
  const newPage = async ({ gpu = "none", sun = false } = {}) => {
    if (!browsers.has(gpu)) browsers.set(gpu, await chromium.launch(launchOptions(gpu)));
    const reducedMotion = sun ? "no-preference" : "reduce";
    const permissions = ["clipboard-read", "clipboard-write"];
    return browsers.get(gpu).newPage({ baseURL: `${server.origin}/dist/`, viewport: { width: 1440, height: 900 }, reducedMotion, permissions });
  };
  const [header, ...rows] = await BENCHMARKS[name]({ newPage, server });
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, Chromium ${[...browsers.values()][0].version()}.`;
  await Promise.all([...browsers.values()].map((browser) => browser.close()));

  const table = [header, header.map((_, column) => (column ? "--:" : "---")), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
  console.log(`\n${name}\n\n${table}`);
  if (process.argv.includes("--record")) {
    const section = new RegExp(`(?<=<!-- ${name} -->\\n)[^]*?(?=<!-- end -->)`);
    const text = readFileSync(RECORD, "utf8").replace(section, `${table}\n`);
    writeFileSync(RECORD, text.replace(/(?<=^Measured on ).*/m, machine));
  }
}
server.close();
