import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

const port = Number(process.env.SOLEIL_TEST_PORT ?? 8417);

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // A software GPU takes every core that it can get.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    // Under a sub-path, as a project page on a static host is.
    baseURL: `http://localhost:${port}/some/where/`,
    viewport: { width: 1440, height: 900 },
    colorScheme: "dark",
    locale: "en-US",
    actionTimeout: 20_000,
    permissions: ["clipboard-read", "clipboard-write"],
  },
  projects: [
    { name: "no GPU", testIgnore: "*.gpu.spec.js", use: { launchOptions: launchOptions("none") } },
    { name: "webgpu", testMatch: "*.gpu.spec.js", use: { launchOptions: launchOptions("webgpu") } },
    { name: "webgl", testMatch: "*.gpu.spec.js", testIgnore: ["access.*", "first-paint.*"], use: { launchOptions: launchOptions("webgl") } },
  ],
  webServer: { command: `node support/serve.js ${port}`, port },
});
