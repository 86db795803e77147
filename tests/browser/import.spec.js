import { COOLORS, STARTER, center, codes, expect, gap, test } from "./support/app.js";

const found = (app, key = "hex") => expect.poll(() => app.data("import-color", key));
const hues = (count) => Array.from({ length: count }, (_, at) => `hsl(${(at * 360) / count} 80% 50%)`).join("\n");

/** Drops a file of these bytes, or of a picture that the browser paints and encodes, on the page. */
function drop(app, name, content) {
  return app.page.evaluate(async ([name, content]) => {
    let part = new Uint8Array(content.bytes ?? []);
    if (content.bands) {
      const canvas = new OffscreenCanvas(1500, 1200);
      const context = canvas.getContext("2d");
      content.bands.forEach((color, at) => {
        context.fillStyle = color;
        context.fillRect(0, [0, 600, 1000][at], 1500, 1200);
      });
      part = await canvas.convertToBlob({ type: content.type });
    }
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([part], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, content]);
}

test("a paste anywhere is reviewed before anything changes, then appended", async ({ app, page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${COOLORS}\n#12345`);
  await page.keyboard.press("Control+v");
  await expect(app.get("import-summary")).toHaveText("Coolors link · 5 colors");
  await expect(app.get("import-skipped")).toContainText("Line 2: “#12345” is not hex");
  expect(await app.hexes()).toEqual(STARTER);
  await app.get("import-color").nth(1).click();
  await app.get("import-append").click();
  expect(await app.hexes()).toEqual([...STARTER, "#264653", "#E9C46A", "#F4A261", "#E76F51"]);
  expect((await app.names()).slice(8)).toEqual(["dark blue", "yellow 2", "orange 2", "orange 3"]);
});

test("a shader's colors are named, its directions unticked, and its space can be switched", async ({ app }) => {
  await app.get("import-open").click();
  await app.get("import-text").fill("const vec3 fog = vec3(0.5);\nvec3 lightDir = vec3(0, 1, 0);");
  await found(app).toEqual(["#BCBCBC", "#00FF00"]);
  await found(app, "name").toEqual(["fog", "lightDir"]);
  await app.get("import-space").selectOption("srgb");
  await found(app).toEqual(["#808080", "#00FF00"]);
  await app.get("import-replace").click();
  expect(await app.hexes()).toEqual(["#808080"]);
});

test("more than 20 colors can be chosen from, reduced, or kept as several palettes", async ({ app }) => {
  await app.get("import-open").click();
  await app.get("import-text").fill(hues(45));
  await expect(app.get("import-too-many")).toContainText("45 colors");
  await app.get("import-color").nth(30).click();
  await expect(app.get("import-replace")).toBeDisabled();
  await app.get("import-reduce").click();
  const ticks = await app.get("import-color").evaluateAll((all) => all.map((label) => label.control.checked));
  expect(ticks.filter(Boolean)).toHaveLength(20);
  expect(ticks.slice(30)).toContain(true);
  await app.get("import-split").click();
  await app.get("library-open").click();
  await expect.poll(() => app.data("library-palette", "name")).toEqual(["Imported 1/3", "Imported 2/3", "Imported 3/3", "My palette"]);
});

test("more than 20 colors can be exported as one file, and nothing is saved", async ({ app, page }) => {
  const hexes = Array.from({ length: 32 }, (_, at) => `#${(0x102030 + at * 0x070503).toString(16).toUpperCase()}`);
  await drop(app, "Pixel Art.hex", { bytes: [...Buffer.from(hexes.join("\n"))] });
  await app.get("import-export").click();
  const inDialog = (id) => page.getByRole("dialog").getByTestId(id);
  await inDialog("export-format").selectOption("godot");
  expect(new Set((await inDialog("export-code").innerText()).match(/#[0-9A-F]{6}/g))).toEqual(new Set(hexes));
  await inDialog("export-options").click();
  await page.keyboard.press("Escape");
  await inDialog("export-format").selectOption("png");
  const { name, buffer } = await app.download(inDialog("export-download"));
  expect([name, buffer.readUInt32BE(16), buffer.readUInt32BE(20)]).toEqual(["pixel-art.png", 32, 1]);

  await page.getByRole("button", { name: "Back to the colors" }).click();
  await found(app).toEqual(hexes);
  await app.get("import-text").fill(hues(257));
  await expect(app.get("import-too-many")).toContainText("257 colors");
  await expect(app.get("import-export")).toHaveCount(0);
  expect(await app.hexes()).toEqual(STARTER);
});

test("a file is known by its content, and a bad one changes nothing", async ({ app }) => {
  await app.get("export-format").selectOption("ase");
  const { buffer } = await app.download(app.get("export-download"));
  await drop(app, "misnamed.txt", { bytes: [...buffer] });
  await found(app).toEqual(STARTER);
  const refusals = [[buffer.subarray(0, 99), "cut off"], [Buffer.alloc(0), "empty"], [Buffer.alloc(99), "no kind of file"], [Buffer.alloc(9 << 20, " "), "limit of 8 MB"]];
  for (const [buffer, cause] of refusals) {
    await app.get("import-file").setInputFiles({ name: "x.ase", mimeType: "application/octet-stream", buffer });
    await expect(app.get("import-error")).toContainText(cause);
    await expect(app.get("import-replace")).toBeDisabled();
  }
  expect(await app.hexes()).toEqual(STARTER);
});

test("a large picture of few colors gives exactly those", async ({ app }) => {
  await drop(app, "flat.png", { bands: ["#2060C1", "#E0B061", "#206021"], type: "image/png" });
  await found(app).toEqual(["#2060C1", "#E0B061", "#206021"]);
});

test("a photo gives as many colors as asked for, with markers that pick others", async ({ app }) => {
  const bands = ["#2060C0", "#E0B060", "#206020"];
  await drop(app, "photo.jpg", { bands, type: "image/jpeg" });
  await app.get("import-count").fill("3");
  await expect(app.get("import-marker")).toHaveCount(3);
  const errors = async (expected) => (await app.data("import-color", "hex")).map((hex, at) => gap(codes(hex), codes(expected[at])));
  expect(Math.max(...(await errors(bands)))).toBeLessThan(4);
  const { x, y } = await center(app.page.locator(".photo canvas"));
  await app.drag(app.get("import-marker").nth(2), { x, y: y - 40 });
  expect(Math.max(...(await errors([bands[0], bands[1], bands[0]])))).toBeLessThan(4);
  await app.get("import-new").click();
  await expect(app.get("library-open")).toHaveText("photo");
});
