import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./tests/support/chromium.js";

const port = Number(process.env.TEST_PORT ?? 8418);

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 390, height: 844 },
    locale: "en-US",
    timezoneId: "Europe/Berlin",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: quickLaunchOptions,
  },
  webServer: { command: `node tests/support/serve.js dist ${port}`, port },
});
