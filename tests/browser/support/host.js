// A static host of its own for one test, whose files can be changed or withheld.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { test as base } from "./app.js";

export const DIST = new URL("../../../dist/", import.meta.url);

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "soleil-"));
    cpSync(DIST, join(folder, "site"), { recursive: true });
    const files = sirv(folder, { dev: true });
    const server = createServer((request, response) => (host.withholds(request.url) ? request.destroy() : files(request, response)));
    await new Promise((resolve) => server.listen(0, "localhost", resolve));
    const host = { site: join(folder, "site"), url: `http://localhost:${server.address().port}/site/`, withholds: () => false };
    await use(host);
    server.close();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});
