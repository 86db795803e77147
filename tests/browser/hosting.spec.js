// Offline use, updates, the Content-Security-Policy, and a program that fails.

import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, COOLORS, expect } from "./support/app.js";
import { test } from "./support/host.js";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const version = (page) => page.locator("meta[name=programs]").getAttribute("content");

/** Makes the host's site another version, as a build would, and withdraws the old one. */
function release(site, name) {
  const old = readdirSync(site).find((file) => file.startsWith("programs-"));
  renameSync(join(site, old), join(site, name));
  for (const file of ["index.html", "offline.js", `${name}/page.html`].map((file) => join(site, file))) {
    const text = readFileSync(file, "utf8").replaceAll(old, name);
    writeFileSync(file, text.replace(/<meta http-equiv[^>]*>/, ""));
  }
}

test("after one visit, all of it works offline", async ({ app, page, host }) => {
  await isKept(page);
  host.withholds = () => true;
  await app.reload();
  await app.importText(COOLORS);
  await app.get("tab-gradient").click();
  await app.get("gradient-form").selectOption("cosine");
  await expect(app.get("gradient-code")).toContainText("Cosine fit");
});

test("an update arrives whole or not at all, and keeps the palette", async ({ app, page, host }) => {
  await app.importText(COOLORS);
  await isKept(page);
  const [first, hexes] = [await version(page), await app.hexes()];
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => (installing.onstatechange = resolve));
    });

  release(host.site, "programs-next");
  host.withholds = (url) => url.includes("fit_curve_bg");
  await update();
  await app.reload();
  expect(await version(page)).toBe(first);

  host.withholds = () => false;
  await expect.poll(async () => (await update(), page.evaluate(async () => Boolean(await caches.match("programs-next/fit_curve_bg.wasm"))))).toBe(true);
  // The open tab goes on with its own version, which the host no longer has.
  await app.get("tab-gradient").click();
  await app.get("gradient-form").selectOption("cosine");
  await expect(app.get("gradient-code")).toContainText("Cosine fit");
  await app.reload();
  expect([await version(page), await app.hexes()]).toEqual(["programs-next", hexes]);
});

test("the browser finds it installable", async ({ app }) => {
  const devtools = await app.page.context().newCDPSession(app.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the policy allows no inline script and no other origin", async ({ app, page }) => {
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-[^' ]+';/);
  expect(policy).not.toMatch(/http|\*/);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" })));
  expect(await app.page.evaluate(() => window.hasRun)).toBeUndefined();
});

test.describe("without the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("if the program cannot load, the page says so and gives a backup that imports", async ({ app, page, host, browser }) => {
    await app.importText(COOLORS);
    const hexes = await app.hexes();
    host.withholds = (url) => url.endsWith(".wasm");
    await page.reload();
    const { name, buffer } = await app.download(app.get("failure").getByText("Download my data"));

    host.withholds = () => false;
    const other = await new App(await browser.newPage({ baseURL: host.url })).open();
    await other.get("import-open").click();
    await other.get("import-file").setInputFiles({ name, buffer, mimeType: "application/json" });
    await expect.poll(() => other.hexes()).toEqual(hexes);
    await other.page.close();
  });

  test("a trap in the program says so too", async ({ app, page }) => {
    await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
    await expect(app.get("failure")).toBeVisible();
  });

  test("a part that cannot load says so in its place", async ({ page, host }) => {
    host.withholds = (url) => url.includes("tools");
    const app = await new App(page).open();
    await app.get("tab-color").click();
    await expect(page.locator(".part-missing")).toBeVisible();
  });
});
