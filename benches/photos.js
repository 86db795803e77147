// Palettes from photos, beside Color Thief: the time from the file to the colors, and how well they fit.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Color from "colorjs.io";
import { App } from "../tests/browser/support/app.js";
import { inTurns, longestTask, mean, milliseconds, stopwatch } from "./measure.js";

const COUNTS = [5, 10, 20];
const oklab = (color) => new Color(color).to("oklab").coords;

/** Gives the page the files as `window.photos`, and last a 12-megapixel mosaic of four of them. */
function load(page, files) {
  return page.evaluate(async (files) => {
    window.photos = files.map((base64) => new Blob([Uint8Array.fromBase64(base64)], { type: "image/jpeg" }));
    const context = new OffscreenCanvas(4000, 3000).getContext("2d");
    for (const at of [0, 1, 2, 3]) context.drawImage(await createImageBitmap(window.photos[at]), (at & 1) * 2000, (at >> 1) * 1500, 2000, 1500);
    window.photos.push(await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
  }, files);
}

/** Random pixels of the full-size photo, in Oklab. */
async function sample(page, photo) {
  const pixels = await page.evaluate(async (photo) => {
    const bitmap = await createImageBitmap(window.photos[photo]);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return Array.from({ length: 3000 }, () => 4 * Math.floor((Math.random() * data.length) / 4)).map((at) => `rgb(${data.subarray(at, at + 3)})`);
  }, photo);
  return pixels.map(oklab);
}

function meanError(pixels, hexes) {
  const palette = hexes.map(oklab);
  return mean(pixels.map((pixel) => Math.min(...palette.map((color) => Math.hypot(...color.map((value, at) => value - pixel[at]))))));
}

function thief(page, photo, colorCount) {
  return page.evaluate(async ([photo, colorCount]) => {
    const start = performance.now();
    const image = Object.assign(new Image(), { src: URL.createObjectURL(window.photos[photo]) });
    await new Promise((resolve) => (image.onload = resolve));
    const colors = await window.ColorThief.getPalette(image, { colorCount });
    return { time: performance.now() - start, hexes: colors.map((color) => color.hex()) };
  }, [photo, colorCount]);
}

/** Drops the photo on the open dialog, and gives the time until its colors are painted. */
async function drop(app, photo) {
  await app.get("import-text").fill("#000");
  await app.page.getByText("List of colors").waitFor();
  const stop = await stopwatch(app.page, "drop", "[data-testid=import-marker]");
  await app.page.evaluate((photo) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([window.photos[photo]], "photo.jpg"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, photo);
  return stop();
}

export async function photos({ newPage }) {
  const folder = process.env.SOLEIL_PHOTOS;
  const files = readdirSync(folder).filter((name) => /\.jpe?g$/i.test(name)).map((name) => readFileSync(join(folder, name), "base64"));
  const [app, peer] = [await new App(await newPage()).open(), await newPage()];
  await peer.goto("/benches/peers/colorthief.html");
  await Promise.all([load(app.page, files), load(peer, files)]);
  await app.get("import-open").click();
  await drop(app, 0);

  const results = COUNTS.map(() => []);
  const times = [];
  for (const photo of files.keys()) {
    const pixels = await sample(peer, photo);
    times.push(await inTurns(3, [() => drop(app, photo), async () => (await thief(peer, photo, 8)).time]));
    for (const [at, count] of COUNTS.entries()) {
      await app.get("import-count").fill(String(count));
      await app.page.waitForFunction((count) => document.querySelectorAll("[data-testid=import-color]").length === count, count);
      results[at].push([await app.data("import-color", "hex"), (await thief(peer, photo, count)).hexes].map((hexes) => meanError(pixels, hexes)));
    }
  }
  const large = await inTurns(3, [() => drop(app, files.length), async () => (await thief(peer, files.length, 8)).time]);
  const longest = [await longestTask(app.page, () => drop(app, files.length))];
  await app.page.close();
  longest.push(await longestTask(peer, () => thief(peer, files.length, 8)));

  const row = (what, [ours, theirs], format) => [what, format(ours), format(theirs), (ours / theirs).toFixed(2)];
  const means = (pairs) => [0, 1].map((side) => mean(pairs.map((pair) => pair[side])));
  const wins = (pairs) => pairs.filter(([ours, theirs]) => ours < theirs).length;
  return [
    [`${files.length} photos`, "Soleil", "Color Thief", "Ratio"],
    ...COUNTS.map((count, at) => row(`mean Oklab error, ${count} colors (lower on ${wins(results[at])})`, means(results[at]), (error) => error.toFixed(4))),
    row("mean time, 8 colors", means(times), milliseconds),
    row("time, 12 megapixels", large, milliseconds),
    row("longest task, 12 megapixels", longest, milliseconds),
  ];
}
