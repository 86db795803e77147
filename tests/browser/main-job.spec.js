import { spawnSync } from "node:child_process";
import { COOLORS, STARTER, center, codes, expect, gap, test } from "./support/app.js";
import { encode } from "./support/srgb.js";

test("a link, a harmony, a rename and a reorder survive a reload and end as GLSL that compiles", async ({ app }) => {
  expect(await app.hexes()).toEqual(STARTER);
  await app.importText(COOLORS);
  expect(await app.hexes()).toEqual(["#264653", "#2A9D8F", "#E9C46A", "#F4A261", "#E76F51"]);

  await app.get("wheel-level").fill("100");
  await app.drag(app.get("wheel-handle").first(), await app.onWheel(240, 1.2));
  const harmony = await app.harmony();
  expect(gap(codes(harmony[0]), [0, 0, 255])).toBeLessThan(4);
  await app.get("harmony-add").click();
  await app.rename(0, "Deep sea");
  await app.drag(app.swatch(0), await center(app.swatch(2)));
  const expected = ["#2A9D8F", "#E9C46A", "#264653", "#F4A261", "#E76F51", ...harmony];
  expect(await app.hexes()).toEqual(expected);

  await app.get("export-format").selectOption("glsl");
  await app.reload();
  expect(await app.hexes()).toEqual(expected);
  expect(await app.harmony()).toEqual(harmony);

  await app.get("export-copy").click();
  const code = await app.clipboard();
  expect(code).toBe(await app.get("export-code").textContent());
  expect(code).toBe(await app.get("export-code").innerText());
  expect(code).toContain("const vec4 kDeepSea = vec4(0.01938, 0.06125, 0.0865, 1.0); // #264653");
  const input = `#version 330\n${code}\nout vec4 pixel;\nvoid main() { pixel = vec4(encodeSrgb(kPalette[2].rgb), kDeepSea.a); }`;
  const { status, stdout } = spawnSync("glslangValidator", ["--stdin", "-S", "frag"], { input, encoding: "utf8" });
  expect(status, stdout).toBe(0);
});

test("without a GPU, the preview's place says why", async ({ app }) => {
  await expect(app.get("preview-missing")).toContainText("WebGPU or WebGL2");
});

test("all 256 grays come back from hex through an export", async ({ app }) => {
  const grays = Array.from({ length: 256 }, (_, code) => `#${code.toString(16).padStart(2, "0").repeat(3).toUpperCase()}`);
  const decoded = [];
  for (let start = 0; start < 256; start += 20) {
    await app.importText(grays.slice(start, start + 20).join(" "));
    const code = await app.get("export-code").textContent();
    for (const [, number] of code.matchAll(/^constant float4 \w+ = float4\(([\d.]+),/gm)) {
      decoded.push(Math.round(255 * encode(number)));
    }
  }
  expect(decoded).toEqual(grays.map((_, code) => code));
});

for (const [width, height] of [[1280, 720], [1440, 900], [390, 844]]) {
  for (const locale of ["en-US", "fr-FR"]) {
    test.describe(`at ${width}x${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });

      test("all 20 slots are in view, and nothing overflows", async ({ app, page }) => {
        await expect(app.get("import-open")).toHaveText(locale === "fr-FR" ? "Importer" : "Import");
        await app.importText(Array.from({ length: 20 }, (_, at) => `hsl(${at * 18} 70% 50%)`).join("\n"));
        for (const tab of ["tab-color", "tab-convert", "tab-gradient", "tab-check", "check-vision", "check-contrast", "check-diagnose", "tab-export"]) {
          await app.get(tab).click();
          await expect(app.get("slot").nth(19)).toBeInViewport({ ratio: 1 });
          const overflowing = await page.locator("html, .panel, .row, .header, .tab-body, .segments, .button").evaluateAll((elements) =>
            elements.filter((element) => element.scrollWidth > element.clientWidth + 1).map((element) => element.className),
          );
          expect(overflowing).toEqual([]);
          if (width >= 1280) expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
        }
      });
    });
  }
}

test("the language and the theme are switched at once, and remembered", async ({ app, page }) => {
  await app.get("language").click();
  await expect(app.get("language")).toBeFocused();
  await app.get("theme").click();
  await app.get("slot-add").click();
  expect((await app.names()).slice(-2)).toEqual(["white", "orange 2"]);
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(228, 228, 228)");
});
