// Budgets for what a first visit downloads, in brotli at its highest level.

import { readFileSync, readdirSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DIST } from "./support/host.js";
import { FIRST_FRAME, WHEEL } from "./support/parts.js";

function kilobytes(...patterns) {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => patterns.some((pattern) => pattern.test(file)));
  return files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(new URL(file, DIST))).length, 0) / 1000;
}

test("the wheel and the first WebGPU frame keep to their budgets", () => {
  expect(kilobytes(WHEEL)).toBeLessThan(220);
  expect(kilobytes(WHEEL, FIRST_FRAME)).toBeLessThan(410);
});
