// Reads an export with other people's code, and prints its colors in linear sRGB: read.js FORMAT FILE

import { readFileSync } from "node:fs";
import AnyPalette from "anypalette";
import Color from "colorjs.io";
import { PNG } from "pngjs";
import postcss from "postcss";

const [format, path] = process.argv.slice(2);
const bytes = readFileSync(path);
const text = bytes.toString();

function swatchFile(reader) {
  const palette = (reader.read ?? reader.readFromText)({ data: new Uint8Array(bytes).buffer, fileContentString: text });
  return [...palette].map(({ red, green, blue, alpha }) => new Color("srgb", [red, green, blue], alpha ?? 1));
}

const readers = {
  async threejs() {
    const { PALETTE = [] } = await import(path);
    return [...(Array.isArray(PALETTE) ? PALETTE : [])].map(({ r, g, b }) => new Color("srgb-linear", [r, g, b]));
  },
  css() {
    const values = new Map();
    postcss.parse(text).walkDecls(/^--[a-z][a-z0-9-]*$/, ({ prop, value }) => void values.set(prop, value));
    return [...values.values()].map((value) => new Color(value));
  },
  tokens: () =>
    Object.entries(JSON.parse(text)).map(([name, { $value }]) => {
      if (/^\$|[.{}]/.test(name)) throw new Error(`${name} is no name for a token`);
      return new Color(`color(${$value.colorSpace} ${$value.components.join(" ")} / ${$value.alpha})`);
    }),
  hex: () => text.trimEnd().split("\n").map((line) => new Color(line)),
  coolors: () => new URL(text).pathname.slice(1).split("-").map((code) => new Color(`#${code}`)),
  ase: () => swatchFile(AnyPalette.formats.ADOBE_SWATCH_EXCHANGE_PALETTE),
  gpl: () => swatchFile(AnyPalette.formats.GIMP_PALETTE),
  png() {
    const { width, data } = PNG.sync.read(bytes);
    return Array.from({ length: width }, (_, at) => new Color(`#${data.toString("hex", 4 * at, 4 * at + 4)}`));
  },
};

for (const color of await readers[format]()) console.log("=", ...color.to("srgb-linear").coords, color.alpha);
