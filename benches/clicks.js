// From a click or a key until the frame after it, with the CPU slowed four times.

import { App } from "../tests/browser/support/app.js";
import { inTurns, milliseconds, randomHexes, stopwatch } from "./measure.js";

export async function clicks({ newPage }) {
  const app = await new App(await newPage()).open();
  const { page } = app;
  await app.importText(randomHexes(20).join(" "));
  const devtools = await page.context().newCDPSession(page);

  // Playwright's own look-ups are slow too, so only the bare mouse and keyboard run slowed.
  const timed = async (event, selector, action) => {
    const stop = await stopwatch(page, event, selector);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await action();
    const time = await stop();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return time;
  };
  const click = (id, selector = "body") => async () => {
    await app.get(id).first().hover();
    await page.mouse.down();
    return timed("pointerup", selector, () => page.mouse.up());
  };
  const key = (name, id) => async () => {
    if (id) await app.get(id).first().focus();
    return timed("keydown", "body", () => page.keyboard.press(name));
  };
  const steps = {
    "Open the Color tab": click("tab-color", ".color-tab"),
    "Open the Convert tab": click("tab-convert"),
    "Open the Gradient tab": click("tab-gradient", ".gradient-stop"),
    "Move a stop by key": key("ArrowRight", "gradient-stop"),
    "Open the Check tab": click("tab-check", ".check"),
    "Open Vision": click("check-vision", ".pairs"),
    "Open Contrast": click("check-contrast", ".contrast"),
    "Open Light": click("check-light", ".light-palette"),
    "Open the Export tab": click("tab-export", ".code"),
    "Shuffle 20 colors": click("shuffle"),
    Undo: click("undo"),
    "Move a handle by key": key("ArrowRight", "wheel-handle"),
    "Open Import": click("import-open", "dialog[open]"),
    "Close it": key("Escape"),
    "Open the library": click("library-open", "dialog[open]"),
    "Close that": key("Escape"),
    "Switch the theme": click("theme"),
    "Switch the language": click("language"),
  };
  const times = await inTurns(5, Object.values(steps));
  return [["Action", "Time"], ...Object.keys(steps).map((name, at) => [name, milliseconds(times[at])])];
}
