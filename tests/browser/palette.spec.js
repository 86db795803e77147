import { STARTER, center, expect, test } from "./support/app.js";

test("neighbors make room during a drag, and Escape puts them back", async ({ app, page }) => {
  const [first, second] = [await center(app.swatch(0)), await center(app.swatch(1))];
  await app.drag(first, app.swatch(3), { release: false });
  await expect.poll(async () => Math.abs((await center(app.swatch(1))).x - first.x)).toBeLessThan(1);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await center(app.swatch(1))).toEqual(second);
  expect(await app.hexes()).toEqual(STARTER);
});

test("the keyboard alone moves, renames, duplicates, copies and deletes", async ({ app, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.swatch(0).focus();
  await press("ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "F2");
  await page.keyboard.type("amber");
  await press("Enter", "d", "Shift+Home", "c", "End", "Delete");
  expect(await app.names()).toEqual(["amber 2", "red", "yellow", "green", "amber", "blue", "violet", "pink"]);
  expect(await app.clipboard()).toBe("#FFC400");
  await expect(app.swatch(7)).toBeFocused();
  await press("F2", "x", "Escape");
  expect((await app.names())[7]).toBe("pink");
  await press("?");
  await expect(page.getByRole("dialog")).toContainText("Shuffle the unlocked colors");
});

test("a 21st color gets a message, and nothing is added", async ({ app }) => {
  for (let click = 0; click < 3; click++) await app.get("harmony-add").click();
  await expect(app.get("toast")).toContainText("holds 20 colors, and this would make 23");
  const names = await app.names();
  expect([names.length, new Set(names).size]).toEqual([18, 18]);
});

test("undo and redo walk through every kind of step", async ({ app, page }) => {
  const states = [await app.hexes()];
  await app.get("sort").click();
  for (const button of [page.getByText("Reverse"), app.get("slot-duplicate"), app.get("shuffle"), app.get("slot-delete"), app.get("clear")]) {
    await button.click();
    states.push(await app.hexes());
  }
  expect(states[1]).toEqual(STARTER.toReversed());
  for (const [button, walk] of [["undo", states.toReversed()], ["redo", states]]) {
    for (const state of walk.slice(1)) {
      await app.get(button).click();
      expect(await app.hexes()).toEqual(state);
    }
    await expect(app.get(button)).toBeDisabled();
  }
});

test("Space shuffles the unlocked colors only while the palette has the focus", async ({ app, page }) => {
  const names = await app.names();
  await app.get("wheel-handle").first().press("Space");
  expect(await app.hexes()).toEqual(STARTER);
  await app.swatch(2).click();
  await page.keyboard.press("l");
  await page.keyboard.press("Space");
  expect((await app.hexes()).map((hex, at) => hex === STARTER[at])).toEqual(STARTER.map((_, at) => at === 2));
  expect(await app.names()).toEqual(names);
});
