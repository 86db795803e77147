import Color from "colorjs.io";
import { expect, test } from "./support/app.js";

test.beforeEach(({ app }) => app.get("tab-check").click());

test("a surface under a light is their product, in numbers, in code and for the whole palette", async ({ app }) => {
  await app.importText("color(srgb-linear 0.96 0.64 0.29) #FFFFFF");
  await app.enter(app.get("light-source-hex"), "color(srgb-linear 0.78 0.57 0.92)");
  await expect(app.get("light-column").last()).toHaveText("0.74880.36480.2668#E0A38D");
  await expect(app.get("light-code")).toContainText("float3(0.96, 0.64, 0.29) * float3(0.78, 0.57, 0.92)");
  expect(await app.data("light-slot", "hex")).toEqual(["#E0A38D", "#E5C7F6"]);

  await app.get("light-source").selectOption("slot-1");
  await expect(app.get("light-column").last()).toContainText("0.960.640.29");
});

test("pairs that other eyes confuse are listed, and a simulation changes no color and no export", async ({ app }) => {
  await app.importText("--brick: #B5533C; --moss: #6E7B2A; --sky: #59C4FF;");
  await app.get("tab-export").click();
  const before = [await app.hexes(), await app.get("export-code").textContent()];
  await app.get("tab-check").click();
  await app.get("check-vision").click();
  const pairs = (title) => app.get("vision-pairs").filter({ hasText: title }).getByTestId("vision-pair");
  await expect(pairs("Deuteranopia")).toHaveText([/^brick · moss/]);
  await expect(pairs("Typical vision")).toHaveCount(0);
  await expect(pairs("Tritanopia")).toHaveCount(0);

  await app.get("vision-kind").selectOption("deuteranopia");
  await app.get("tab-export").click();
  await expect(app.get("simulation")).toContainText("Deuteranopia");
  expect([await app.hexes(), await app.get("export-code").textContent()]).toEqual(before);
  await app.get("simulation").getByRole("button").click();
  await expect(app.get("simulation")).toBeHidden();
});

test("contrast is that of WCAG 2, against white, black and each other slot", async ({ app }) => {
  await app.importText("--gray: #767676; --navy: #000033; --cream: #FFF8DC;");
  await app.get("check-contrast").click();
  const row = (name, text, mark) => `${name}${Math.floor(100 * Color.contrastWCAG21("#767676", text)) / 100}:1${mark}`;
  await expect(app.get("contrast-row")).toHaveText([row("White", "white", "AA"), row("Black", "black", "AA"), row("navy", "#000033", "AA large"), row("cream", "#FFF8DC", "AA large")]);
  await app.swatch(1).click();
  await expect(app.get("contrast-row").first()).toContainText("AAA");
  await expect(app.get("contrast-row").nth(1)).toContainText("Fails");
});

test("a wrong color gets its cause, the right literal and a destination, or no cause at all", async ({ app }) => {
  await app.get("check-diagnose").click();
  await app.get("check-wanted").fill("#00BCD4");
  await app.get("check-seen").fill("#7A3311");
  await expect(app.get("check-none")).toContainText(/tone mapping.*lighting/);
  await expect(app.get("check-cause")).toHaveCount(0);

  await app.get("check-seen").fill("#00DFEB");
  await expect(app.get("check-cause")).toHaveText([/encoded numbers in a linear shader.*0\.0, 0\.50289, 0\.65837/]);
  await app.get("check-destination").click();
  await expect(app.get("export-space")).toHaveValue("linear-srgb");
});
