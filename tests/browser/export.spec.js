import AnyPalette from "anypalette";
import { PNG } from "pngjs";
import { COOLORS, codes, expect, test } from "./support/app.js";

const HEXES = ["#264653", "#2A9D8F", "#E9C46A", "#F4A261", "#E76F51"];

test("each format remembers its own destination and options", async ({ app, page }) => {
  await app.importText("hot coal: #FF5F1F");
  await app.get("export-space").selectOption("p3");
  await expect(app.get("export-advice")).toHaveText("For a plain unorm target shown as Display P3.");
  await app.get("export-options").click();
  for (const option of ["export-flavor-1", "export-alpha-0", "export-parts-1", "export-indices-1", "export-case-3"]) await app.get(option).click();
  await app.enter(app.get("export-prefix"), "ui");
  await page.keyboard.press("Escape");
  for (const [format, space] of [["glsl", "linear-srgb"], ["glsl-es", "srgb"], ["msl", "p3"]]) {
    await app.get("export-format").selectOption(format);
    await expect(app.get("export-space")).toHaveValue(space);
  }
  await app.reload();
  await expect(app.get("export-code")).toContainText("constant half3 UI_PALETTE[1] = {\n    half3(0.92743h, 0.41528h, 0.21462h), // #FF5F1F hot coal");
  await expect(app.get("export-code")).toContainText("constant int UI_HOT_COAL_INDEX = 0;");
  await app.get("export-chip").click();
  expect(await app.clipboard()).toBe("half3(0.92743h, 0.41528h, 0.21462h)");
  await app.get("export-format").selectOption("unity");
  await expect(app.get("export-space")).toBeHidden();
});

test("for every format of text, the page, Copy and Download give the same", async ({ app }) => {
  await app.rename(0, '*/ "青" \\');
  const formats = await app.get("export-format").evaluate((select) => [...select.options].map((option) => option.value));
  expect(formats).toHaveLength(22);
  for (const format of formats.filter((format) => !["ase", "png"].includes(format))) {
    await app.get("export-format").selectOption(format);
    await app.get("export-copy").click();
    const shown = await app.get("export-code").textContent();
    expect([await app.clipboard(), (await app.download(app.get("export-download"))).buffer.toString()], format).toEqual([shown, shown]);
  }
});

test("ASE, GPL and PNG downloads are read by other people's readers", async ({ app }) => {
  await app.importText(COOLORS);
  await app.rename(0, "Rosé 青");
  for (const format of ["ase", "gpl"]) {
    await app.get("export-format").selectOption(format);
    const { name, buffer } = await app.download(app.get("export-download"));
    expect(name).toBe(`my-palette.${format}`);
    const data = buffer.buffer.slice(buffer.byteOffset, buffer.byteOffset + buffer.length);
    const palette = await new Promise((resolve, reject) => AnyPalette.loadPalette({ data, fileName: name }, (error, palette) => (error ? reject(error) : resolve(palette))));
    expect([...palette].map(({ red, green, blue }) => [red, green, blue].map((value) => Math.round(value * 255)))).toEqual(HEXES.map(codes));
    expect(palette[0].name).toBe("Rosé 青");
  }
  await app.get("export-format").selectOption("png");
  const strip = PNG.sync.read((await app.download(app.get("export-download"))).buffer);
  expect([strip.width, strip.height, ...strip.data]).toEqual([5, 1, ...HEXES.flatMap((hex) => [...codes(hex), 255])]);
});

test("a format names the slots that it changes, and an empty palette gets a hint", async ({ app }) => {
  await app.importText("plain: #123456\nglass: #12345680\nwide: color(display-p3 0 1 0)\nglow: color(srgb-linear 4 1 1)");
  await expect(app.get("export-losses")).toHaveText("The numbers are true, but only a wider space shows: wide.");
  await app.get("export-space").selectOption("linear-p3");
  await expect(app.get("export-losses")).toBeHidden();
  await app.get("export-format").selectOption("coolors");
  await expect(app.get("export-losses")).toHaveText("Clipped to sRGB: wide. Clipped at 1: glow. Made opaque: glass.");
  await app.get("clear").click();
  await expect(app.get("export-empty")).toBeVisible();
  await expect(app.get("export-copy")).toBeDisabled();
});
