// For screen readers, keyboards and fingers. These need a GPU, since the preview has controls too.

import { createRequire } from "node:module";
import { readFileSync } from "node:fs";
import { COOLORS, center, expect } from "./support/app.js";
import { test } from "./support/pixels.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function violations(page) {
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`));
}

for (const colorScheme of ["dark", "light"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test("axe finds nothing on any tab or dialog", async ({ app, page }) => {
      test.slow();
      await page.evaluate(AXE);
      const click = (id) => () => app.get(id).click();
      const close = () => page.keyboard.press("Escape");
      const views = {
        export: [],
        color: [click("tab-color")],
        convert: [click("tab-convert")],
        gradient: [click("tab-gradient"), () => app.get("gradient-form").selectOption("cosine"), () => app.get("gradient-fit").waitFor()],
        light: [click("tab-check")],
        vision: [click("check-vision"), () => app.get("vision-kind").selectOption("grayscale")],
        contrast: [click("check-contrast")],
        diagnosis: [click("check-diagnose"), () => app.get("check-wanted").fill("#00BCD4"), () => app.get("check-seen").fill("#00DFEB"), () => app.get("check-cause").waitFor()],
        "the preview's options": [click("preview-options")],
        editor: [close, click("shader-edit"), () => app.get("shader-source").fill("fn"), () => app.get("shader-error").getByText("Line").waitFor()],
        import: [click("import-open"), () => app.get("import-text").fill(COOLORS), () => app.get("import-summary").waitFor()],
        "a large import's export": [() => app.get("import-text").fill("#123456\n".repeat(21)), click("import-export")],
        library: [close, click("library-open"), () => app.get("library-count").waitFor()],
        shortcuts: [close, click("shortcuts-open")],
      };
      for (const [name, steps] of Object.entries(views)) {
        for (const step of steps) await step();
        expect.soft(await violations(page), name).toEqual([]);
      }
    });
  });
}

test("the main job by keyboard alone", async ({ app, page }) => {
  const press = (key) => page.keyboard.press(key);
  const reach = async (target) => {
    for (let tabs = 0; !(await target.evaluate((element) => element.contains(document.activeElement))); tabs++) {
      expect(tabs, `Tab never reaches ${target}`).toBeLessThan(120);
      await press("Tab");
    }
  };
  await reach(app.get("import-open"));
  await press("Enter");
  await expect(app.get("import-text")).toBeFocused();
  await page.keyboard.insertText(COOLORS);
  await expect(app.get("import-color")).toHaveCount(5);
  await reach(app.get("import-replace"));
  await press("Enter");

  await reach(app.get("wheel-handle").first());
  const before = await app.get("wheel-handle").first().getAttribute("aria-valuetext");
  await press("Shift+ArrowRight");
  await expect(app.get("wheel-handle").first()).not.toHaveAttribute("aria-valuetext", before);
  await reach(app.get("harmony-add"));
  await press("Enter");
  await expect(page.locator("[aria-live], [role=status]").filter({ hasText: "Added 5 colors" })).toHaveCount(1);

  await reach(app.get("slot").last());
  await press("Home");
  await press("F2");
  await page.keyboard.type("Deep sea\n");
  await press("Shift+ArrowRight");
  await reach(app.get("export-copy"));
  await press("Enter");
  expect(await app.hexes()).toEqual(["#2A9D8F", "#264653", "#E9C46A", "#F4A261", "#E76F51", ...(await app.harmony())]);
  expect(await app.clipboard()).toContain("kDeepSea = float4(0.01938, 0.06125, 0.0865, 1.0)");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the main job by touch alone", async ({ app, page }) => {
    await app.get("import-open").tap();
    await app.get("import-text").fill(COOLORS);
    await app.get("import-replace").tap();
    const before = await app.harmony();
    await app.touchDrag(app.get("wheel-handle").first(), await app.onWheel(240, 0.9));
    await expect.poll(() => app.harmony()).not.toEqual(before);
    await app.get("harmony-add").tap();
    await app.swatch(0).tap();
    await app.get("slot-name").first().tap();
    await page.keyboard.type("Deep sea\n");
    await app.touchDrag(app.swatch(0), await center(app.swatch(2)));
    await expect.poll(() => app.hexes()).toEqual(["#2A9D8F", "#E9C46A", "#264653", "#F4A261", "#E76F51", ...(await app.harmony())]);
    await app.get("export-copy").tap();
    expect(await app.clipboard()).toContain("kDeepSea = float4(0.01938, 0.06125, 0.0865, 1.0)");
  });
});
