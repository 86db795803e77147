// The time from an input to its painted result, on small and large inputs.

import { App, COOLORS } from "../tests/browser/support/app.js";
import { inTurns, milliseconds, randomHexes, stopwatch } from "./measure.js";
import { readFileSync } from "node:fs";

/** Source that nobody here wrote: three.js, with its shaders, repeated up to this many bytes. */
function source(bytes) {
  const file = readFileSync(new URL("../node_modules/three/build/three.module.js", import.meta.url), "latin1");
  return file.repeat(Math.ceil(bytes / file.length)).slice(0, bytes);
}

/** A shader with a named color or vector in every few lines. */
function shader(bytes) {
  const block = (at) => `// Layer ${at}\nfloat layer${at}(vec3 p, float t) {\n    const vec3 tint${at} = vec3(${[0, 0, 0].map(() => Math.random().toFixed(3))});\n    vec3 q = p * 1.7 + vec3(t, 0.0, sin(t));\n    return smoothstep(0.2, 0.8, noise(q) + dot(normalize(q), tint${at})) * exp(-length(p.xz) * 0.25);\n}\n\n`;
  return Array.from({ length: bytes / 200 }, (_, at) => block(at)).join("").slice(0, bytes);
}

export async function features({ newPage }) {
  const page = await newPage();
  // The time from a message to a worker until its answer, which for a paste is the scan.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      const start = performance.now();
      this.addEventListener("message", ({ timeStamp }) => (window.scanTime = timeStamp - start), { once: true });
      postMessage.apply(this, message);
    };
  });
  const app = await new App(page).open();
  const scanTime = () => page.evaluate(() => window.scanTime);
  await app.importText(randomHexes(20).join(" "));

  const timed = async (event, selector, action) => {
    const stop = await stopwatch(page, event, selector);
    await action();
    return stop();
  };
  const click = (id, selector = "body") => () => timed("click", selector, () => app.get(id).click());
  const paste = (text) => async () => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    const time = await timed("paste", "[data-testid=import-summary]", () => page.keyboard.press("Control+v"));
    await page.keyboard.press("Escape");
    await app.get("import-text").waitFor({ state: "detached" });
    return time;
  };
  const choose = (id, values) => async () => {
    await app.get(id).selectOption(values[0]);
    return timed("change", "body", () => app.get(id).selectOption(values[1]));
  };
  const steps = {
    "Shuffle 20 colors": click("shuffle"),
    Undo: click("undo"),
    "Open the Color tab": click("tab-color", ".color-tab"),
    "Open the Export tab": click("tab-export", ".code"),
    "Switch the export format": choose("export-format", ["hex", "blender"]),
    "Switch to the perceptual P3 wheel": choose("wheel-model", ["rgb", "perceptual-p3"]),
    "Paste a Coolors link": paste(COOLORS),
    "Paste 10,000 hex codes": paste(randomHexes(10_000).join("\n")),
    "Paste 1 MB of source": paste(source(1e6)),
    "… of which the scan of 1 MB": scanTime,
    "Paste 1 MB of shader, with 4,000 colors": paste(shader(1e6)),
    "… of which the scan of that shader": scanTime,
    "Paste 8 MB of source": paste(source(8e6)),
    "… of which the scan of 8 MB": scanTime,
  };
  const times = await inTurns(5, Object.values(steps));
  return [["Action", "Time"], ...Object.keys(steps).map((name, at) => [name, milliseconds(times[at])])];
}
