import { App, COOLORS, STARTER, expect, test } from "./support/app.js";

const anotherTab = async (app) => new App(await app.page.context().newPage()).open();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("two tabs on one palette stay in step, and undo in one spares the other's work", async ({ app }) => {
  const other = await anotherTab(app);
  await app.rename(0, "left");
  await other.rename(1, "right");
  await expect.poll(async () => (await app.names()).slice(0, 2)).toEqual(["left", "right"]);
  await app.get("undo").click();
  await expect.poll(async () => (await other.names()).slice(0, 2)).toEqual(["red", "right"]);
});

test("an edit in another tab during a drag survives the drag's end", async ({ app }) => {
  const other = await anotherTab(app);
  await app.get("edit-on-wheel").click();
  await app.drag(app.get("wheel-handle").first(), await app.onWheel(0, 0), { release: false });
  await other.get("harmony-add").click();
  await app.page.mouse.up();
  for (const tab of [app, other]) {
    await expect(tab.get("slot")).toHaveCount(13);
    await expect(tab.get("slot").first()).toHaveAttribute("data-hex", "#FFFFFF");
  }
});

test("half-typed text survives a change that leaves its field's value alone", async ({ app }) => {
  const other = await anotherTab(app);
  await app.get("tab-gradient").click();
  await app.get("stop-position").fill("5");
  await other.get("tab-color").click();
  await other.enter(other.get("color-hex"), "#123456");
  await expect(app.get("stop-hex")).toHaveValue("#123456");
  await expect(app.get("stop-position")).toHaveValue("5");
});

test("two tabs on different palettes each keep their own, also over a reload", async ({ app }) => {
  const other = await anotherTab(app);
  await other.importText(COOLORS, "import-new");
  await app.rename(0, "left");
  await other.rename(0, "right");
  await app.get("library-open").click();
  await expect(app.get("library-palette")).toHaveCount(2);
  await Promise.all([app.reload(), other.reload()]);
  expect([(await app.names())[0], (await other.names())[0]]).toEqual(["left", "right"]);
});

test("closing the tab right after an edit, or in the middle of one, keeps it", async ({ app }) => {
  await app.get("slot-delete").click();
  await app.page.close();
  const second = await anotherTab(app);
  expect(await second.hexes()).toEqual(STARTER.slice(1));
  await second.get("slot-name").first().fill("never entered");
  await second.page.close({ runBeforeUnload: true });
  const third = await anotherTab(app);
  await expect(third.get("slot").first()).toHaveAttribute("data-name", "never entered");
});

const discards = {
  shuffle: (app) => app.get("shuffle").click(),
  clear: (app) => app.get("clear").click(),
  delete: (app) => app.get("slot-delete").click(),
  replace: (app) => app.importText(COOLORS),
  "deleted palette": async (app) => {
    await app.get("library-open").click();
    await app.get("library-delete").click();
  },
};
for (const [name, discard] of Object.entries(discards)) {
  test(`a ${name} can be undone after a reload`, async ({ app }) => {
    await discard(app);
    await app.reload();
    expect(await app.hexes()).not.toEqual(STARTER);
    await app.get("undo").click();
    expect(await app.hexes()).toEqual(STARTER);
  });
}

async function expectNoticeWithDownload(app, cause) {
  await app.rename(0, "a name that takes more room than there is");
  await app.get("tab-color").click();
  await expect(app.get("not-saved")).toContainText(cause);
  const { buffer } = await app.download(app.get("not-saved").getByRole("button"));
  expect(JSON.parse(buffer).data[0].palette.slots[0].name).toBe("a name that takes more room than there is");
}

test("full storage shows a lasting notice with a download, until there is room", async ({ app, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 23, ballast = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("ballast", ballast + " ".repeat(size));
        ballast += " ".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await expectNoticeWithDownload(app, "storage is full");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await app.get("slot-lock").click();
  await expect(app.get("not-saved")).toBeHidden();
  await app.reload();
  expect((await app.names())[0]).toBe("a name that takes more room than there is");
});

test("blocked storage shows a lasting notice with a download", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await expectNoticeWithDownload(await new App(page).open(), "blocks storage");
});

test("a corrupt palette leaves the others readable, and can be downloaded as it is", async ({ app, page }) => {
  await app.importText(COOLORS, "import-new");
  const [key, text] = Object.entries(await stored(page)).find(([key, text]) => key.includes("palette") && text.includes("#264653"));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text.slice(0, -40)]);
  await app.reload();
  expect(await app.hexes()).toEqual(STARTER);
  await app.get("shuffle").click();
  await app.get("unreadable").getByText("Show in library").click();
  expect((await app.download(app.get("library-raw"))).buffer.toString()).toBe(text.slice(0, -40));
});

test("data from a newer version is left untouched, and new work is saved beside it", async ({ app, page }) => {
  await app.get("shuffle").click();
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = localStorage[key].replace(/"soleil":\d+/, '"soleil":999'))));
  const newer = await stored(page);
  expect(Object.keys(newer)).toHaveLength(3);
  await app.reload();
  await expect(app.get("unreadable")).toContainText("newer Soleil");
  await app.rename(0, "today");
  await app.get("export-format").selectOption("wgsl");
  await app.reload();
  await expect(app.get("export-code")).toContainText("const TODAY = vec4f(");
  expect(await stored(page)).toMatchObject(newer);
});

test("settings of version 1 still hold", async ({ app, page }) => {
  const data = { language: "fr", theme: "light", open: null, tab: "export", shading: "unlit", playing: false, speed: 2, format: "wgsl", options: [] };
  await page.evaluate((text) => (localStorage["soleil.settings"] = text), JSON.stringify({ soleil: 1, data }));
  await app.reload();
  await expect(app.get("import-open")).toHaveText("Importer");
  await expect(app.get("export-format")).toHaveValue("wgsl");
});
