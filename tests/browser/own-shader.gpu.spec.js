// The user's own shader, and a GPU that fails or rests.

import { App, COOLORS, codes, expect, test as moving } from "./support/app.js";
import { expectToShow, test } from "./support/pixels.js";

const shader = (color) => `// Mine.\nfn shade(pixel: vec2f) -> vec3f {\n    return ${color};\n}\n`;
const WHOLE = 150_000;
const KEY = "soleil.shader.shapes";

async function write(app, source) {
  await app.get("shader-edit").click();
  await app.get("shader-source").fill(source);
}

const saved = (app) => app.page.evaluate((key) => JSON.parse(localStorage[key]).data, KEY);
const previewWorker = (page) => page.workers().findLast((worker) => worker.url().includes("preview_"));

test("a shader runs as it is typed, is saved, stays out of links and can be reset", async ({ app }) => {
  await app.importText(COOLORS);
  await write(app, shader("slot(2)"));
  await expectToShow(app, [codes("#E9C46A")], WHOLE);
  await app.get("shader-source").fill(shader("select(palette(0.0), palette(1.0), pixel.x > inputs.resolution.x / 2.0)"));
  await expectToShow(app, [codes("#264653"), codes("#E76F51")], WHOLE / 2);
  await expect.poll(async () => (await saved(app)).proven).toBe(true);
  await app.get("share").click();
  expect(Buffer.from((await app.clipboard()).split("=")[1], "base64url").toString()).not.toContain("shade");

  await app.reload();
  await expectToShow(app, [codes("#264653"), codes("#E76F51")], WHOLE / 2);
  await app.get("shader-edit").click();
  await app.get("shader-reset").click();
  await expect(app.get("shader-source")).toHaveValue(/signed distances/);
  await expectToShow(app, (await app.hexes()).map(codes));

  await app.reload();
  await app.get("shader-edit").click();
  await app.get("shader-reset").getByText("Undo the reset").click();
  await expect(app.get("shader-source")).toHaveValue(/Mine/);
});

test("a shader written in one tab reaches the editor of another", async ({ app, context }) => {
  await app.get("shader-edit").click();
  await write(await new App(await context.newPage()).open(), shader("slot(1)"));
  await expect(app.get("shader-source")).toHaveValue(shader("slot(1)"));
});

test("undo after a change of scene brings no text from the scene before", async ({ app, page }) => {
  await app.get("shader-edit").click();
  await app.get("shader-source").press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+x");
  await app.get("preview-scene").selectOption("clouds");
  await expect(app.get("shader-source")).toHaveValue(/fractal/);
  const source = await app.get("shader-source").inputValue();
  await app.get("shader-source").press("ControlOrMeta+z");
  await expect(app.get("shader-source")).toHaveValue(source);
});

test("an error shows at the user's own line, while the last good shader runs", async ({ app }) => {
  await write(app, shader("vec3f(1.0, 0.0, 0.0)"));
  await expectToShow(app, [[255, 0, 0]], WHOLE);
  for (const [source, line] of [[shader("missing"), 3], [`\n\n${shader("vec3f(1.0) +")}`, 5], [shader("1.0"), 3]]) {
    await app.get("shader-source").fill(source);
    await expect(app.get("shader-error")).toHaveText(new RegExp(`^Line ${line}: \\S`));
    await expectToShow(app, [[255, 0, 0]], WHOLE);
  }
  await app.get("shader-edit").click();
  await app.get("shader-broken").getByRole("button").click();
  await app.get("shader-source").fill(shader("vec3f(0.0, 1.0, 0.0)"));
  await expectToShow(app, [[0, 255, 0]], WHOLE);
  await expect(app.get("shader-error")).toBeEmpty();
});

test("a shader feels the pointer and the device's tilt", async ({ app, page }) => {
  await write(app, shader("vec3f(step(inputs.resolution.x / 2.0, inputs.pointer.x), step(0.2, inputs.tilt.x), 1.0)"));
  const { x, y, width, height } = await app.get("preview").boundingBox();
  await page.mouse.move(x + 0.8 * width, y + height / 2);
  await expectToShow(app, [[255, 0, 255]], WHOLE);
  await page.context().grantPermissions(["accelerometer", "gyroscope"]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 0, gamma: 45 });
  await app.get("shader-tilt").click();
  await expectToShow(app, [[255, 255, 255]], WHOLE);
});

test("the microphone is asked for only by a click", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = async () => {
      window.wasAsked = true;
      const audio = new AudioContext();
      const [tone, out] = [audio.createOscillator(), audio.createMediaStreamDestination()];
      tone.connect(out);
      tone.start();
      return out.stream;
    };
  });
  await write(app, shader("vec3f(step(0.1, inputs.microphone), 0.0, 1.0)"));
  await expectToShow(app, [[0, 0, 255]], WHOLE);
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await app.get("shader-microphone").click();
  await expectToShow(app, [[255, 0, 255]], WHOLE);
});

test("a shader that never finished a frame does not run on the next load, until it is asked to", async ({ app, page }) => {
  await app.get("preview-scene").selectOption("shapes");
  await page.evaluate(([key, source]) => (localStorage[key] = JSON.stringify({ soleil: 2, data: { source, proven: false } })), [KEY, shader("vec3f(1.0, 0.0, 1.0)")]);
  await app.reload();
  await expect(app.get("shader-held")).toBeVisible();
  await expectToShow(app, (await app.hexes()).map(codes));
  await app.get("shader-run").click();
  await expectToShow(app, [[255, 0, 255]], WHOLE);
});

test("a lost device or context recovers by itself", async ({ app, page }, { project }) => {
  await app.get("shading-unlit").click();
  const first = previewWorker(page);
  await first.evaluate((backend) => {
    const [owner, method, lose] = backend === "webgl"
      ? [WebGL2RenderingContext, "viewport", (context) => context.getExtension("WEBGL_lose_context")?.loseContext()]
      : [GPUDevice, "createCommandEncoder", (device) => setTimeout(() => device.destroy())];
    const original = owner.prototype[method];
    owner.prototype[method] = function (...all) {
      lose(this);
      return original.apply(this, all);
    };
  }, project.name);
  await app.importText(COOLORS);
  await expect.poll(() => previewWorker(page) ?? first).not.toBe(first);
  await expect(app.get("preview")).toHaveAttribute("data-backend", project.name);
  await expectToShow(app, (await app.hexes()).map(codes));
});

moving("a paused, hidden or off-screen preview asks for no frames", async ({ page }, { project }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  const app = await new App(page).open();
  await expect(app.get("preview")).toHaveAttribute("data-backend", project.name);
  const framesAsked = () =>
    previewWorker(page).evaluate(async () => {
      const original = requestAnimationFrame;
      let count = 0;
      self.requestAnimationFrame = (callback) => (count++, original(callback));
      await new Promise((resolve) => setTimeout(resolve, 700));
      self.requestAnimationFrame = original;
      return count;
    });
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  const show = () => app.get("sun-play").evaluate((button) => button.scrollIntoView({ block: "center" }));
  const pause = () => app.get("sun-play").dispatchEvent("click");
  await show();
  for (const [stop, resume] of [[() => page.evaluate(() => scrollTo(0, 1e4)), show], [() => hide(true), () => hide(false)], [pause, pause]]) {
    await expect.poll(framesAsked).toBeGreaterThan(0);
    await stop();
    await expect.poll(framesAsked).toBe(0);
    await resume();
  }
});
