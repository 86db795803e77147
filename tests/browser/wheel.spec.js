import Color from "colorjs.io";
import { STARTER, center, codes, expect, gap, test } from "./support/app.js";

const hsv = (hex) => new Color(hex).to("hsv").coords;
const typeBase = (app, text) => app.enter(app.get("harmony-hex").first(), text);

for (const model of ["rgb", "painter", "perceptual", "perceptual-p3"]) {
  test(`on the ${model} wheel, the pixel under the active handle is its color`, async ({ app }) => {
    await app.get("wheel-model").selectOption(model);
    for (const [hex, handle] of [["#3A8F6B", 0], ["#C95FB0", 0], ["#B08A50", 3]]) {
      await typeBase(app, hex);
      await app.get("harmony-swatch").nth(handle).click();
      const { x, y } = await center(app.get("wheel-handle").nth(handle));
      const clip = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
      const expected = codes((await app.harmony())[handle]);
      expect(gap(expected, (await app.picture({ clip })).data)).toBe(0);
      // The handle's center lies anywhere in that pixel, and a pixel spans up to three codes.
      expect(gap(expected, (await app.picture({ clip, style: ".wheel-handles { display: none }" })).data)).toBeLessThan(4);
    }
    await expect(app.get("srgb-edge")).toHaveCount(model === "perceptual-p3" ? 1 : 0);
  });
}

test("the base carries the others, and another handle changes the spread", async ({ app }) => {
  await app.get("harmony").selectOption("analogous");
  await app.drag(app.get("wheel-handle").first(), await app.onWheel(180, 0.8));
  expect(gap((await app.harmony()).map((hex) => hsv(hex)[0]), [180, 144, 162, 198, 216])).toBeLessThan(1.5);
  await app.drag(app.get("wheel-handle").nth(3), await app.onWheel(220, 0.5));
  expect(gap((await app.harmony()).map((hex) => hsv(hex)[0]), [180, 100, 140, 220, 260])).toBeLessThan(3);
  expect(gap((await app.harmony()).map((hex) => hsv(hex)[1]), [80, 80, 80, 50, 80])).toBeLessThan(1.5);
});

test("of handles that coincide, the one whose swatch is chosen moves", async ({ app }) => {
  await app.get("harmony").selectOption("shades");
  const before = await app.harmony();
  await app.get("harmony-swatch").nth(2).click();
  await app.drag(app.get("wheel-handle").nth(2), await app.onWheel(20, 0.2));
  expect((await app.harmony()).map((hex, at) => hex === before[at])).toEqual([true, true, false, true, true]);
});

test("a drag is one step, and Escape takes it back", async ({ app, page }) => {
  const before = await app.harmony();
  await app.drag(app.get("wheel-handle").first(), await app.onWheel(200, 0.5), { release: false });
  expect(await app.harmony()).not.toEqual(before);
  await page.keyboard.press("Escape");
  await page.mouse.move(100, 200);
  await page.mouse.up();
  expect(await app.harmony()).toEqual(before);
  await expect(app.get("undo")).toBeDisabled();

  await app.drag(app.get("wheel-handle").first(), await app.onWheel(200, 0.5));
  await page.keyboard.press("Control+z");
  expect(await app.harmony()).toEqual(before);
  await expect(app.get("undo")).toBeDisabled();
});

test("arrow keys move a handle, and gray and black lose no hue even over a reload", async ({ app, page }) => {
  await typeBase(app, "#FF0000");
  await app.get("wheel-handle").first().focus();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", ...Array(11).fill("Shift+ArrowDown")]) await page.keyboard.press(key);
  expect((await app.harmony())[0]).toBe("#FFFFFF");
  await app.get("wheel-level").fill("0");
  await app.reload();
  await app.get("wheel-level").fill("100");
  await app.get("wheel-handle").first().focus();
  for (let press = 0; press < 10; press++) await page.keyboard.press("Shift+ArrowUp");
  expect(gap(codes((await app.harmony())[0]), [255, 127.5, 0])).toBeLessThan(1);
});

test("a typed base is exactly that color, and bad text changes nothing", async ({ app }) => {
  await typeBase(app, "float4(0.2, 0.4, 0.6, 1.0)");
  await expect(app.get("harmony-hex").first()).toHaveValue("#7CAACB");
  await typeBase(app, "#12345");
  await expect(app.get("toast")).toContainText("“#12345” is not hex");
  await app.get("harmony-add-one").first().click();
  await expect(app.get("export-code")).toContainText("float4(0.2, 0.4, 0.6, 1.0); // #7CAACB");
});

test("custom holds two to ten handles", async ({ app }) => {
  await app.get("harmony").selectOption("custom");
  for (const [button, clicks, count] of [["handle-add", 5, 10], ["handle-remove", 8, 2]]) {
    for (let click = 0; click < clicks; click++) await app.get(button).click();
    await expect(app.get("wheel-handle")).toHaveCount(count);
    await expect(app.get(button)).toBeDisabled();
  }
});

test("slots are edited on the wheel, alone or together, and keep alpha, intensity and gamut", async ({ app }) => {
  await app.importText("red = vec4(4, 0, 0, 0.5); wide = Color(.displayP3, red: 0, green: 1, blue: 0)");
  await app.get("export-space").selectOption("linear-p3");
  await app.get("edit-on-wheel").click();
  await app.get("wheel-all").click();
  await app.get("wheel-handle").first().focus();
  for (let press = 0; press < 12; press++) await app.page.keyboard.press("Shift+ArrowRight");
  await expect(app.get("export-code")).toContainText("kWide = float4(0.0, 0.0, 1.0, 1.0)");
  await app.get("export-space").selectOption("linear-srgb");
  await expect(app.get("export-code")).toContainText("kRed = float4(0.0, 4.0, 0.0, 0.5)");

  await app.get("wheel-each").click();
  await app.drag(app.get("wheel-handle").nth(1), await app.onWheel(0, 0));
  expect(await app.hexes()).toEqual(["#00FF0080", "#FFFFFF"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger moves a handle and reorders slots across rows", async ({ app }) => {
    await app.touchDrag(app.get("wheel-handle").first(), await app.onWheel(120, 0.6));
    expect(gap(hsv((await app.harmony())[0]), [120, 60, 95])).toBeLessThan(1.5);
    await app.get("harmony-add").tap();
    await app.touchDrag(app.swatch(0), app.swatch(11));
    expect((await app.hexes()).indexOf(STARTER[0])).toBe(11);
  });
});
