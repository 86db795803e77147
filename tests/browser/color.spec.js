import Color from "colorjs.io";
import { expect, gap, test } from "./support/app.js";
import { seededRandom } from "./support/random.js";

const field = (app, name) => app.page.getByRole("textbox", { name, exact: true });
const slider = (app, name) => app.page.getByRole("slider", { name, exact: true });
const numbers = (app, notation, symbols) =>
  Promise.all([...symbols].map(async (symbol) => Number(await field(app, `${notation} ${symbol}`).inputValue())));

test("conversions agree with colorjs.io within 5e-4 in every space", async ({ app }) => {
  const random = seededRandom(1);
  const spaces = { "linear-srgb": "srgb-linear", srgb: "srgb", "linear-p3": "p3-linear", p3: "p3", "linear-rec2020": "rec2020-linear", acescg: "acescg" };
  for (const [low, high] of [[0, 1], [-0.1, 1.2], [0, 6]]) {
    const colors = Array.from({ length: 20 }, () => new Color("srgb-linear", [0, 0, 0].map(() => low + (high - low) * random())));
    await app.importText(colors.map((color) => `vec3(${color.coords})`).join("\n"));
    for (const [id, space] of Object.entries(spaces)) {
      await app.get("export-space").selectOption(id);
      const literals = [...(await app.get("export-code").textContent()).matchAll(/^constant float4 \w+ = float4\((.*)\);/gm)];
      const errors = colors.map((color, at) => gap(color.to(space).coords, literals[at][1].split(",").map(Number)));
      expect(Math.max(...errors), id).toBeLessThan(5e-4);
    }
  }
});

test("the Color tab's notations agree with colorjs.io within 5e-4 of their range", async ({ app }) => {
  const random = seededRandom(2);
  const colors = Array.from({ length: 20 }, () => new Color("srgb", [random(), random(), random()]));
  await app.importText(colors.map((color) => `color(srgb ${color.coords.join(" ")})`).join("\n"));
  await app.get("tab-color").click();
  const notations = [["RGB", "RGB", "srgb", [1, 1, 1], 255], ["HSV", "HSV", "hsv", [360, 100, 100], 1], ["OKLCH", "LCH", "oklch", [1, 1, 360], 1], ["Linear", "RGB", "srgb-linear", [1, 1, 1], 1]];
  for (const [position, color] of colors.entries()) {
    await app.swatch(position).click();
    for (const [name, symbols, space, ranges, scale] of notations) {
      const shares = (values) => values.map((value, at) => value / ranges[at]);
      const shown = (await numbers(app, name, symbols)).map((value) => value / scale);
      expect(gap(shares(shown), shares(color.to(space).coords)), `${name} of ${color}`).toBeLessThan(5e-4);
    }
  }
});

test("Fit to sRGB is CSS gamut mapping", async ({ app }) => {
  const random = seededRandom(3);
  const colors = Array.from({ length: 40 }, () => new Color("oklch", [0.3 + 0.6 * random(), 0.15 + 0.15 * random(), 360 * random()]))
    .filter((color) => !color.inGamut("srgb") && color.inGamut("rec2020"));
  expect(colors.length).toBeGreaterThan(8);
  await app.get("tab-color").click();
  for (const color of colors) {
    await app.enter(app.get("color-hex"), `oklch(${color.coords.join(" ")})`);
    await expect(app.get("color-gamut")).toHaveText(color.inGamut("p3") ? "Needs P3" : "Needs Rec.2020");
    await app.get("color-fit").click();
    const expected = color.clone().toGamut({ space: "srgb", method: "css" }).to("srgb-linear").coords;
    expect(gap(await numbers(app, "Linear", "RGB"), expected), `${color}`).toBeLessThan(5e-4);
  }
});

test("every number can be typed or slid, and the name stays", async ({ app }) => {
  await app.get("tab-color").click();
  await app.enter(app.get("color-hex"), "f00");
  await slider(app, "HSV H").fill("25");
  await slider(app, "HSV S").fill("0");
  await app.reload();
  await app.enter(field(app, "HSV S"), "100%");
  expect((await app.hexes())[0]).toBe("#FF6A00");
  await app.enter(field(app, "Linear G"), "0,5");
  await app.enter(field(app, "RGB B"), "128");
  await slider(app, "Alpha").fill("0.5");
  expect((await app.hexes())[0]).toBe("#FFBC8080");
  await app.enter(field(app, "OKLCH C"), "lots");
  await expect(app.get("toast")).toHaveText("“lots” is not a number.");
  await slider(app, "Intensity in stops").fill("2");
  await expect(app.get("color-gamut")).toHaveText("Above 1");
  await app.get("tab-export").click();
  await expect(app.get("export-code")).toContainText("kRed = float4(4.0, 2.0, 0.86344, 0.5); // #FFFFEF80 (hex clipped)");
});

test("on a P3 screen, a swatch shows P3", async ({ app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setEmulatedMedia", { features: [{ name: "color-gamut", value: "p3" }] });
  await app.importText("color(display-p3 1 0 0)");
  await expect(app.swatch(0)).toHaveCSS("background-color", "color(display-p3 1 0 0)");
  expect(await app.hexes()).toEqual(["#FF0000"]);
});

test("the eyedropper gives the selected slot what the browser picked", async ({ app, page }) => {
  // No test can click on the screen itself, so this stands in for the browser's part.
  await page.evaluate(() => (window.EyeDropper = class { open = async () => ({ sRGBHex: "#123456" }); }));
  await app.get("tab-color").click();
  await app.get("eyedropper").click();
  await expect(app.get("slot").first()).toHaveAttribute("data-hex", "#123456");
});

test("Convert links hex and linear floats, and quotes what it cannot read", async ({ app }) => {
  await app.get("tab-convert").click();
  const [hex, linear] = [app.get("convert-hex"), app.get("convert-linear")];
  await hex.fill("00bcd4");
  await expect(linear).toHaveValue("float4(0.0, 0.50289, 0.65837, 1.0)");
  await expect(app.get("convert-encoded")).toHaveText("float4(0.0, 0.73725, 0.83137, 1.0)");
  await hex.fill("#F008");
  await expect(linear).toHaveValue("float4(1.0, 0.0, 0.0, 0.53333)");
  const forms = {
    "float4(0.5, 0.5, 0.5, 1)": "#BCBCBC",
    "{ 1.0f, 0.11444f, 0.0137f, 1.0f }": "#FF5F1F",
    "(0.004025, 0.141263, 0.407240, 1.0)": "#0D69AB",
    "0.5 0 1": "#BC00FF",
    "{3, 7, 0, 1}": "#FFFF00",
    "new Color32(1, 2, 3, 4)": "#01020304",
  };
  for (const [text, expected] of Object.entries(forms)) {
    await linear.fill(text);
    await expect(hex).toHaveValue(expected);
  }
  for (const [text, cause] of [["(0,2509804,0,2509804,0,2509804,1)", "decimal commas"], ["nonsense", "holds no color"]]) {
    await linear.fill(text);
    await expect(app.get("convert-error")).toContainText(`“${text}”`);
    await expect(app.get("convert-error")).toContainText(cause);
    await expect(hex).toHaveValue("#01020304");
  }
});

test("text that is typed and left by a click goes to the slot that it was typed for", async ({ app }) => {
  await app.get("tab-color").click();
  for (const [position, text] of ["#123456", "rgb(1 2 3)"].entries()) {
    await app.get("color-hex").fill(text);
    await app.swatch(position + 1).click();
  }
  await expect.poll(async () => (await app.hexes()).slice(0, 3)).toEqual(["#123456", "#010203", "#FFF659"]);
});
