// Gradients as colorjs.io blends them.

import Color from "colorjs.io";
import { encode } from "./srgb.js";

export const BLENDS = {
  oklab: { space: "oklab" },
  "oklch-shorter": { space: "oklch", hue: "shorter" },
  "oklch-longer": { space: "oklch", hue: "longer" },
  linear: { space: "srgb-linear" },
  srgb: { space: "srgb" },
};
const EASINGS = { linear: (share) => share, smooth: (share) => share * share * (3 - 2 * share), stepped: () => 0 };

/** A function from `t` to a color, for stops of a position and a CSS color. */
export function gradient(stops, { blend = "oklab", easing = "linear", looping = false } = {}) {
  if (looping) stops = [[stops.at(-1)[0] - 1, stops.at(-1)[1]], ...stops, [stops[0][0] + 1, stops[0][1]]];
  return (t) => {
    const next = stops.findIndex(([position]) => position > t);
    if (next <= 0) return new Color(stops.at(next)[1]);
    const [[start, from], [end, to]] = stops.slice(next - 1);
    return blended(from, to, BLENDS[blend], EASINGS[easing]((t - start) / (end - start)));
  };
}

/** colorjs.io premultiplies the hue too, which CSS Color 4 does not. */
function blended(from, to, options, share) {
  const mix = (premultiplied) => Color.range(from, to, { ...options, premultiplied })(share);
  const color = mix(true);
  if (options.hue) color.h = mix(false).h;
  return color;
}

const clip = (value) => Math.min(1, Math.max(0, value));

/** How far `colors` are from `expected`. They are channels in `id`, at the centers of equal cells. */
export function strays(expected, colors, id = "srgb") {
  const space = id.replace(/^linear-(.*)/, "$1-linear");
  const code = (value) => 255 * (["srgb", "p3"].includes(id) ? value : encode(value));
  const errors = colors.map((given, at) => {
    const wanted = expected((at + 0.5) / colors.length).to(space).coords.map(clip);
    const gap = Math.max(...wanted.map((value, channel) => Math.abs(code(value) - code(given[channel]))));
    return [gap, new Color(space, wanted).deltaE2000(new Color(space, given.slice(0, 3)))];
  });
  const [gaps, differences] = [0, 1].map((kind) => errors.map((error) => error[kind]));
  return { codes: Math.max(...gaps), worst: Math.max(...differences), mean: differences.reduce((sum, each) => sum + each) / colors.length };
}

export function css(stops) {
  return `linear-gradient(to right, ${stops.map(([position, color]) => `${color} ${100 * position}%`).join(", ")})`;
}

export function evenly(colors) {
  return colors.map((color, at) => [at / (colors.length - 1 || 1), color]);
}

/** The value of each of `BLENDS` in the page's list. */
export const BLEND_OPTIONS = { oklab: "oklab", "oklch-shorter": "oklch", "oklch-longer": "oklch-longer-hue", linear: "srgb-linear", srgb: "srgb" };
