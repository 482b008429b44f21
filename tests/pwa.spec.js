import { chromium } from "@playwright/test";
import { appendFileSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "./support/chromium.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";

async function expectApp(page) {
  await expect(page.locator("main h1").first()).toBeVisible();
  await expect(page.locator("#crash")).toHaveCount(0);
}

async function install(page, url) {
  await page.goto(url);
  await expectApp(page);
  await waitUntilOfflineReady(page);
}

const acceptUpdate = (page) => Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);

/** 0 for the original build, and one more for each `site.publish()`. */
const versionOf = (page) =>
  page.evaluate(() => Number(getComputedStyle(document.documentElement).getPropertyValue("--published")));

/** Resolves to "installed" or, if the download fails, to "redundant". */
const downloadUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state ?? "redundant";
  });

for (const path of ["/", "/club/draft-night/"]) {
  test(`Chromium finds the app at ${path} installable`, async ({ newSite }) => {
    const site = await newSite({ path });
    // An ordinary test context is incognito, where nothing is installable.
    const context = await chromium.launchPersistentContext("", launchOptions);
    try {
      const page = await context.newPage();
      await install(page, site.url);
      const devTools = await context.newCDPSession(page);
      expect(await devTools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
      const { errors, manifest, data } = await devTools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect(manifest.scope).toBe(site.url);
      const opened = JSON.parse(data).file_handlers.flatMap(({ accept }) => Object.values(accept).flat());
      expect(opened.sort()).toEqual([".csv", ".json", ".ods", ".txt", ".xlsx"]);
    } finally {
      await context.close();
    }
  });

  test(`the app at ${path} starts with its server gone, and has every file`, async ({ page, newSite }) => {
    const site = await newSite({ path });
    await install(page, site.url);
    await site.close();
    expect(site.requests.filter((asked) => !asked.startsWith(path))).toEqual([]);

    for (const address of ["index.html", "?from=homescreen"]) {
      await page.goto(site.url + address);
      await expectApp(page);
    }
    const sizeOf = (file) => page.evaluate(async (url) => (await (await fetch(url)).blob()).size, file);
    for (const file of readdirSync(site.folder, { recursive: true })) {
      const original = statSync(join(site.folder, file));
      // The players' page has a cache of its own.
      if (original.isFile() && file !== "service-worker.js" && !file.startsWith("table/")) expect(await sizeOf(file), file).toBe(original.size);
    }
  });
}

test("the page may not fetch or load anything from another origin", async ({ page, newSite, problems }) => {
  const [site, other] = [await newSite(), await newSite()];
  await page.goto(site.url);
  await expectApp(page);
  const outcomes = await page.evaluate((url) => {
    const load = (tag, file) =>
      new Promise((onload, onerror) =>
        document.head.append(Object.assign(document.createElement(tag), { src: url + file, onload, onerror })),
      );
    const attempts = [fetch(url, { mode: "no-cors" }), load("img", "icons/icon.svg"), load("script", "theme.js")];
    return Promise.allSettled(attempts).then((all) => all.map(({ status }) => status));
  }, other.url);

  expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);
  expect(other.requests).toEqual([]);
  for (const directive of ["default-src", "img-src", "script-src"]) {
    await expect.poll(() => problems.join()).toContain(directive);
  }
  await page.close();
  problems.splice(0);
});

const INTERRUPTIONS = {
  "a dropped connection": (response) => response.destroy(),
  "a missing file": (response) => response.writeHead(404).end(),
  "a login page in place of a file": (response) => response.writeHead(200).end("<h1>Guest Wi-Fi</h1>"),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`an update stopped by ${name} leaves the old version working offline`, async ({ page, context, newSite }) => {
    const site = await newSite();
    await install(page, site.url);
    site.publish();
    site.intercept = (file, response) => file.endsWith(".wasm") && Boolean(interrupt(response));
    site.requests.length = 0;
    expect(await downloadUpdate(page)).toBe("redundant");
    expect(site.requests).toContain("/turnierwart-app_bg.wasm");

    await site.close();
    await page.close();
    const restarted = await context.newPage();
    await restarted.goto(site.url);
    await expectApp(restarted);
    expect(await versionOf(restarted)).toBe(0);
  });
}

test("an update waits to be accepted, and reloads no open window", async ({ page, context, newSite }) => {
  const site = await newSite();
  await install(page, site.url);
  await page.evaluate(() => (window.isFirstLoad = true));
  site.publish();
  expect(await downloadUpdate(page)).toBe("installed");
  await site.close();

  const second = await context.newPage();
  await second.goto(site.url);
  expect(await versionOf(second)).toBe(0);
  await acceptUpdate(second);
  await expectApp(second);
  expect(await versionOf(second)).toBe(1);
  expect(await second.evaluate(() => caches.keys())).toHaveLength(1);

  await expectApp(page);
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  expect(await page.evaluate(async () => (await fetch("sounds/overtime.wav")).ok)).toBe(true);
});

test("an accepted update is shown even while the browser keeps the old worker", async ({ page, newSite }) => {
  const site = await newSite();
  await install(page, site.url);
  site.publish();
  appendFileSync(join(site.folder, "service-worker.js"), "self.skipWaiting = async () => {};");
  expect(await downloadUpdate(page)).toBe("installed");
  await site.close();

  await acceptUpdate(page);
  await expectApp(page);
  expect(await versionOf(page)).toBe(1);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
});

const emptyCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const cachedFiles = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).length)));
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

for (const [moment, reach] of Object.entries({ "the next start": (page) => page.reload(), "a return to the app": comeBack })) {
  test(`an emptied cache is filled again at ${moment}`, async ({ page, newSite }) => {
    const site = await newSite();
    await install(page, site.url);
    const whole = await cachedFiles(page);
    await emptyCaches(page);
    await reach(page);
    await expect.poll(() => cachedFiles(page), { timeout: 60_000 }).toEqual(whole);

    await site.close();
    await page.reload();
    await expectApp(page);
  });
}

test("a cache emptied while an update waits is filled with that update", async ({ page, newSite }) => {
  const site = await newSite();
  await install(page, site.url);
  const whole = await cachedFiles(page);
  site.publish();
  expect(await downloadUpdate(page)).toBe("installed");
  await emptyCaches(page);
  await comeBack(page);
  await expect.poll(() => cachedFiles(page), { timeout: 60_000 }).toEqual(whole);

  await site.close();
  await page.reload();
  await expectApp(page);
  expect(await versionOf(page)).toBe(1);
});

test("the worker that has compiled the wasm stays, or Chromium would cache none of the compiled code", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("link", { name: "New event" })).toBeVisible();
  const [worker] = page.workers();
  expect(await worker.evaluate(() => location.pathname)).toBe("/warm-up.js");
});

test("a browser without light-dark() gets a plain sentence in both languages, and no app", async ({ page }) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...query) => !query.join().includes("light-dark") && supports(...query);
  });
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.locator("body > :visible")).toHaveCount(1);
  await expect(page.locator("main [lang=en]")).toContainText("This browser is too old for Turnierwart");
  await expect(page.locator("main [lang=de]")).toContainText("Dieser Browser ist zu alt für Turnierwart");
  await expect(page.locator("main")).toHaveCSS("color", "rgb(0, 0, 0)");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("the browser's bar has the colour of the page, light and dark", async ({ page }) => {
  await page.goto("./");
  for (const [colorScheme, hex, rgb] of [["light", "#f6f3ea", "246, 243, 234"], ["dark", "#0e1411", "14, 20, 17"]]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute("content", hex);
    await expect(page.locator("html")).toHaveCSS("background-color", `rgb(${rgb})`);
  }
});

test("the chosen theme is on the page before the wasm has loaded", async ({ page, newSite }) => {
  const site = await newSite();
  site.intercept = (file) => file.endsWith(".wasm");
  await page.addInitScript(() => localStorage.setItem("turnierwart.theme", '"dark"'));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.close();
});

test("if the wasm does not load, a page in the user's language still saves the data", async ({ newDevice, newSite }) => {
  const site = await newSite();
  const page = await newDevice({ locale: "de-AT", serviceWorkers: "block" });
  const rescue = async () => {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Meine Daten sichern" }).click();
    return JSON.parse(readFileSync(await (await download).path(), "utf8"));
  };
  const stores = { events: [], entries: [], summaries: [], players: [], saves: [] };
  site.intercept = (file, response) => file.endsWith(".wasm") && Boolean(response.writeHead(404).end());
  await page.goto(site.url);
  expect(await rescue()).toEqual({ format: "turnierwart-rescue", version: 2, stores });

  await page.evaluate(async () => {
    const opened = await new Promise((resolve) => (indexedDB.open("turnierwart").onsuccess = resolve));
    const transaction = opened.target.result.transaction("saves", "readwrite");
    transaction.objectStore("saves").put("Jörg", "intact");
    transaction.objectStore("saves").put({ not: "text" }, "damaged");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  const saves = [["damaged", '{"not":"text"}'], ["intact", "Jörg"]];
  expect((await rescue()).stores).toEqual({ ...stores, saves });

  site.intercept = undefined;
  await page.getByRole("button", { name: "Neu laden" }).click();
  await expectApp(page);
});
