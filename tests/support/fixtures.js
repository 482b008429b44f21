import { test as base, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./server.js";

export { expect };

/** Adds to `problems` each uncaught error, panic, and request that leaves its page's origin. */
function watch(context, problems) {
  context.on("weberror", (error) => problems.push(`page error: ${error.error().message}`));
  context.on("console", (message) => {
    // A request that the policy blocks never becomes a request event.
    const isProblem = message.type() === "error" && /panicked at|Content Security Policy/.test(message.text());
    if (isProblem) problems.push(`console: ${message.text()}`);
  });
  context.on("request", (request) => {
    const target = new URL(request.url());
    if (!target.protocol.startsWith("http")) return;
    // A test may open any of its own servers; all else must stay with whoever asked for it.
    const isAllowed = request.isNavigationRequest()
      ? target.hostname === "127.0.0.1"
      : target.origin === new URL((request.serviceWorker() ?? request.frame()).url()).origin;
    if (!isAllowed) problems.push(`request to another origin: ${request.url()}`);
  });
}

/** A test taps faster than any hand, and would spend most of its time waiting for the tap shield. */
export const withoutTapPause = (context) =>
  context.addInitScript(() => addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("--tap-pause", "0s")));

export const test = base.extend({
  /** `test.use({ tapPause: true })` keeps the pause after a tap that users have. */
  tapPause: [false, { option: true }],

  /** Must be empty when a test ends. A test that provokes a problem takes it out with `splice(0)`. */
  problems: [
    async ({ context, tapPause }, use) => {
      const problems = [];
      if (!tapPause) await withoutTapPause(context);
      watch(context, problems);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  /** `await newDevice(options)` gives a page with storage of its own, watched like the first. */
  newDevice: async ({ browser, problems, tapPause }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      if (!tapPause) await withoutTapPause(context);
      watch(context, problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /**
   * `await newSite({ path })` serves a private copy of dist/ (see `startServer`). Its `publish()`
   * turns the copy into a new version, in which the CSS property `--published` counts up from 1.
   */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  newSite: async ({}, use) => {
    const sites = [];
    await use(async ({ path = "/" } = {}) => {
      const folder = mkdtempSync(join(tmpdir(), "turnierwart-site-"));
      cpSync("dist", folder, { recursive: true });
      const site = await startServer({ folder, path });
      let published = 0;
      site.publish = () => {
        appendFileSync(join(folder, "styles/app.css"), `:root { --published: ${++published}; }\n`);
        execFileSync("tools/write-service-worker", [folder]);
      };
      sites.push(site);
      return site;
    });
    for (const site of sites) {
      await site.close();
      rmSync(site.folder, { recursive: true });
    }
  },
});

/** Waits until the service worker has stored the whole app and serves this page. */
export async function waitUntilOfflineReady(page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 60_000 }).toBe("activated");
}
