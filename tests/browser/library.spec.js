import { readFileSync } from "node:fs";
import { App, COOLORS, STARTER, expect, test } from "./support/app.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/saved/${name}`, import.meta.url), "utf8");
const titles = (app) => expect.poll(() => app.data("library-palette", "name"));

test("palettes are made, renamed, duplicated, searched, deleted and brought back", async ({ app, page }) => {
  await app.get("library-open").click();
  await app.get("library-new").click();
  await expect(app.get("slot")).toHaveCount(0);
  await app.importText(COOLORS);
  await app.get("library-open").click();
  await app.enter(app.get("library-name").first(), "Été");
  await app.get("library-duplicate").first().click();
  await titles(app).toEqual(["Été 2", "Été", "My palette"]);
  for (const [query, found] of [["ete", ["Été 2", "Été"]], ["#ff7676", ["My palette"]], ["nothing", []], ["", ["Été 2", "Été", "My palette"]]]) {
    await app.get("library-search").fill(query);
    await titles(app).toEqual(found);
  }
  await app.get("library-delete").nth(2).click();
  await titles(app).toEqual(["Été 2", "Été"]);
  await app.get("toast").getByRole("button").click();
  await expect(app.get("toast")).toContainText("“My palette” is now open");
  await page.getByRole("button", { name: "Open My palette" }).click();
  await app.reload();
  expect(await app.hexes()).toEqual(STARTER);
});

test("restoring a backup adds what is missing and overwrites nothing", async ({ app }) => {
  await app.get("library-open").click();
  const { name, buffer } = await app.download(app.get("library-backup"));
  await app.page.keyboard.press("Escape");
  await app.importText(COOLORS);
  await app.get("library-open").click();
  for (const message of ["Added 1 palette. Already here: 0.", "Added 0 palettes. Already here: 1."]) {
    await app.get("library-restore").setInputFiles({ name, buffer, mimeType: "application/json" });
    await expect(app.get("toast")).toHaveText(message);
  }
  await app.get("library-restore").setInputFiles({ name, buffer: buffer.subarray(0, 200), mimeType: "application/json" });
  await expect(app.get("toast")).toContainText("cut off");
  await titles(app).toEqual(["My palette", "My palette"]);
  await app.page.getByRole("button", { name: "Open My palette" }).nth(1).click();
  expect((await app.hexes())[0]).toBe("#264653");
});

test("a share link holds a palette exactly, spares the visitor's own, and never multiplies", async ({ app, browser, baseURL }) => {
  await app.importText("glow = vec4(3.25, 0.123456, -0.01, 0.5); // Rosé\nvec3(0.5) // 青 & #1");
  await app.get("share").click();
  const [link, code] = [await app.clipboard(), await app.get("export-code").textContent()];

  const context = await browser.newContext({ baseURL });
  const visitor = await new App(await context.newPage()).open();
  await visitor.rename(0, "mine");
  await visitor.page.goto(link);
  await visitor.reload();
  await visitor.page.goto(link);
  expect(await visitor.get("export-code").textContent()).toBe(code);
  await visitor.get("library-open").click();
  await expect(visitor.get("library-palette")).toHaveCount(2);
  await visitor.page.getByRole("button", { name: "Open My palette" }).nth(1).click();
  expect((await visitor.names())[0]).toBe("mine");
  await context.close();
});

test("a link that is cut off says so", async ({ page }) => {
  const app = await new App(page).open(fixture("v1-link.txt").slice(0, 150));
  await expect(app.get("toast")).toContainText("cut off");
  expect(await app.hexes()).toEqual(STARTER);
});

test("what version 1 stored opens whole, settings included", async ({ page }) => {
  await page.addInitScript((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
  }, JSON.parse(fixture("v1-storage.json")));
  const app = await new App(page).open();
  await expect(app.get("library-open")).toHaveText("Rosé & 青");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(app.get("export-copy")).toHaveText("Copier");
  await expect(app.get("export-code")).toContainText("constant half3 my_deep = half3(0.0268h, 0.0599h, 0.0835h); // #264653");
});

test("a name that looks like markup stays text everywhere", async ({ app, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const assertHarmless = async () => expect(await page.locator("img").count()).toBe(0);
  await app.rename(0, name);
  await app.get("library-open").click();
  await app.enter(app.get("library-name"), name);
  await titles(app).toEqual([name]);
  await assertHarmless();
  await page.keyboard.press("Escape");
  await expect(app.get("library-open")).toHaveText(name);
  await expect(app.get("export-code")).toContainText(`#FF7676 ${name}`);
  await app.get("slot-delete").click();
  await expect(app.get("toast")).toContainText(name);
  await app.get("import-open").click();
  await app.get("import-text").fill(`GIMP Palette\n1 2 3 ">${name}\n${name}`);
  await expect(app.get("import-color")).toContainText(name);
  await expect(app.get("import-skipped")).toContainText(name);
  await assertHarmless();
});
