// Gradient fits beside plain least squares, on palettes that nothing was tuned on.

import { createRequire } from "node:module";
import { Matrix, solve } from "ml-matrix";
import { App } from "../tests/browser/support/app.js";
import { evenly, gradient, strays } from "../tests/browser/support/gradient.js";
import { mean, median, milliseconds, stopwatch } from "./measure.js";

const PALETTES = createRequire(import.meta.url)("nice-color-palettes/1000.json").slice(500, 550);
const PLACES = Array.from({ length: 512 }, (_, at) => (at + 0.5) / 512);
const clip = (value) => Math.min(1, Math.max(0, value));

/** The values at `PLACES` of the sum of `terms(t)` that is nearest to `values`, and its squared error. */
function leastSquares(values, terms) {
  const basis = new Matrix(PLACES.map(terms));
  const fitted = basis.mmul(solve(basis, Matrix.columnVector(values))).to1DArray();
  return { fitted, error: mean(fitted.map((value, at) => (value - values[at]) ** 2)) };
}

const polynomial = (degree) => ({
  plain: (values) => leastSquares(values, (t) => Array.from({ length: degree + 1 }, (_, power) => (2 * t - 1) ** power)).fitted,
  evaluate: (terms, t) => terms.reduce((sum, term, power) => sum + term * (2 * t - 1) ** power, 0),
});
const FORMS = {
  cosine: {
    plain(values) {
      const wave = (cycles) => leastSquares(values, (t) => [1, Math.cos(2 * Math.PI * cycles * t), Math.sin(2 * Math.PI * cycles * t)]);
      return Array.from({ length: 196 }, (_, at) => wave(0.1 + at / 50)).reduce((best, each) => (each.error < best.error ? each : best)).fitted;
    },
    evaluate: ([a, b, c, d], t) => a + b * Math.cos(2 * Math.PI * (c * t + d)),
  },
  "polynomial-3": polynomial(3),
  "polynomial-6": polynomial(6),
  "polynomial-12": polynomial(12),
};

/** Chooses a form, and gives the time until its code is painted. */
async function choose(app, form) {
  await app.get("gradient-form").selectOption("exact");
  const stop = await stopwatch(app.page, "change", "[data-testid=gradient-error]:not([aria-busy])");
  await app.get("gradient-form").selectOption(form);
  return stop();
}

export async function fits({ newPage }) {
  const app = await new App(await newPage()).open();
  await app.get("tab-gradient").click();
  await app.get("export-format").selectOption("glsl-es");
  await choose(app, "cosine");

  const results = Object.fromEntries([...Object.keys(FORMS), "shortest"].map((form) => [form, []]));
  for (const hexes of PALETTES) {
    await app.importText(hexes.join(" "));
    const expected = gradient(evenly(hexes));
    const wanted = PLACES.map((t) => expected(t).to("srgb").coords.map(clip));
    const judge = (channel) => {
      const channels = [0, 1, 2].map(channel);
      return strays(expected, PLACES.map((_, at) => channels.map((values) => clip(values[at]))));
    };
    for (const [form, { plain, evaluate }] of Object.entries(FORMS)) {
      const time = await choose(app, form);
      const rows = [...(await app.get("gradient-code").textContent()).matchAll(/ (?:[abd]|c\d*) = vec3\((.*)\);/g)].map(([, row]) => row.split(",").map(Number));
      const ours = judge((channel) => PLACES.map((t) => evaluate(rows.map((row) => row[channel] ?? row[0]), t)));
      results[form].push({ time, ours, theirs: judge((channel) => plain(wanted.map((color) => color[channel]))) });
    }
    results.shortest.push({ time: await choose(app, "shortest") });
  }

  const compare = (all, kind) => {
    if (!all[0].ours) return "";
    const ratios = all.map(({ ours, theirs }) => ours[kind] / theirs[kind]);
    return `${mean(ratios).toFixed(2)} (${Math.max(...ratios).toFixed(2)})`;
  };
  const times = (all) => all.map(({ time }) => time);
  return [
    [`${PALETTES.length} palettes`, "Worst ΔE, times least squares", "Worst codes, times least squares", "Time"],
    ...Object.entries(results).map(([form, all]) => [form, compare(all, "worst"), compare(all, "codes"), `${milliseconds(median(times(all)))} (${milliseconds(Math.max(...times(all)))})`]),
  ];
}
