import { button, expectAccessible, fromMenu, report, saved, sheet, startEvent, tables } from "./support/app.js";
import { backUp, database, download, expectResults, exportAs, openFile, sample } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";

async function secondWindow(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(tables(second).first()).toBeVisible();
  return second;
}

/** As if frozen: the window hears nothing of the others. */
const deafen = (context) =>
  context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });

test("two windows follow each other live", async ({ page }) => {
  await startEvent(page);
  const second = await secondWindow(page);
  await report(page, 0, "2:1");
  await expectResults(second, ["2:1", "", "", ""]);
  await report(second, 1, "0:2");
  await expectResults(page, ["2:1", "0:2", "", ""]);
});

test("a window that has missed a change does not overwrite it", async ({ page, context }) => {
  await deafen(context);
  await startEvent(page);
  const second = await secondWindow(page);
  await report(page, 0, "2:1");
  await saved(page);
  await expectResults(second, ["", "", "", ""]);
  await report(second, 1, "0:2");
  await saved(second);
  await expectResults(second, ["2:1", "0:2", "", ""]);

  await button(page, "Undo").click();
  await expect(page.getByText("Another window changed this first.")).toBeVisible();
  await page.reload();
  await expectResults(page, ["2:1", "0:2", "", ""]);
});

test("a hand-over from a window that has missed a result carries that result", async ({ page, context, newDevice }) => {
  await deafen(context);
  await startEvent(page);
  const second = await secondWindow(page);
  await report(second, 2, "2:1");
  await saved(second);
  await fromMenu(page, "Hand over");
  const phone = await newDevice();
  await openFile(phone, (await download(page)).text);
  await button(phone, "Take over").click();
  await expectResults(phone, ["", "", "2:1", ""]);
  await button(tables(second).nth(0), "2:0").click();
  await expect(second.getByText("Handed over. This device only watches.")).toBeVisible();
  await expectResults(second, ["", "", "2:1", ""]);
});

test("of two windows only one sounds the call", async ({ page, context }) => {
  await context.addInitScript(() => {
    window.beeps = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...times) {
      window.beeps++;
      return start.apply(this, times);
    };
  });
  const start = Date.now();
  await context.clock.setFixedTime(start);
  await startEvent(page);
  await button(page, "Start the clock").click();
  const windows = [page, await secondWindow(page)];
  await report(windows[1], 0);
  await context.clock.setFixedTime(start + 41 * 60_000);
  const beeps = async () => (await Promise.all(windows.map((each) => each.evaluate(() => window.beeps)))).sort();
  await expect.poll(beeps).toEqual([0, 2]);
  await context.clock.setFixedTime(start + 42 * 60_000);
  for (const each of windows) await expect(each.getByText(/^0?8:00$/)).toBeVisible();
  expect(await beeps()).toEqual([0, 2]);
});

test("a failing write is said at once, can be exported, and goes through once there is room", async ({ page, newDevice }) => {
  await startEvent(page);
  const before = await database(page);
  // The second record of a write fails, so the first must be rolled back.
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (...record) {
      if (this.name === "entries") throw new DOMException("no room", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await report(page, 0, "2:1");
  await expect(page.getByRole("alert")).toContainText("“Friday Cube” is not saved. The device’s storage is full.");
  await expect(page.locator("[data-saving]")).toHaveText("not saved");
  await expectAccessible(page);
  await report(page, 1, "0:2");
  expect(await database(page)).toEqual(before);
  const isWarned = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await expect.poll(isWarned).toBe(true);

  const phone = await newDevice();
  await openFile(phone, (await exportAs(page, "Event file")).text);
  await button(phone, "Lead here").click();
  await expectResults(phone, ["2:1", "0:2", "", ""]);

  await page.evaluate(() => window.makeRoom());
  await button(page, "Try again").click();
  await saved(page);
  expect(await isWarned()).toBe(false);
  await page.reload();
  await expectResults(page, ["2:1", "0:2", "", ""]);
});

test("a write that the browser aborts at the last moment is not shown as saved", async ({ page }) => {
  await startEvent(page);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.apply(this, record);
      if (this.name === "summaries") request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await report(page, 0);
  await expect(page.getByRole("alert")).toContainText("is not saved");
});

test("without any storage an event still runs, says so, and can be exported", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await openFile(page, sample("results.csv"), "March.csv");
  await button(page, "Open the event").click();
  await expect(page.getByRole("alert")).toContainText("“March” is not saved. This browser does not let the app store anything.");
  await button(page, "Pair round 3").click();
  expect((await exportAs(page, "Chat")).text).toContain("Round 3\n");
});

test("a damaged record leaves the other events alone, can be saved out, and a backup replaces it", async ({ page }) => {
  await startEvent(page, { title: "Broken" });
  await report(page, 0);
  await report(page, 1);
  await saved(page);
  const [key] = (await database(page)).entries.at(-1);
  const backup = await backUp(page);
  await startEvent(page, { title: "Whole", players: ["Eva", "Uwe"] });
  await database(page, { entries: [[key, '{"id":"garbled']], players: [["0000000000000bad", { not: "text" }]] });

  await page.goto("./#/");
  await page.reload();
  await page.getByRole("link", { name: /Whole/ }).click();
  await report(page, 0);
  await button(page, "Back").click();
  await page.getByRole("link", { name: /Broken/ }).click();
  await expect(page.getByText("Entry 4 of the event’s history cannot be read")).toBeVisible();
  await expectAccessible(page);
  const rescue = await download(page, "Save out");
  expect(JSON.parse(rescue.text).stores.entries.at(-1)).toEqual([key, '{"id":"garbled']);
  expect(JSON.parse(rescue.text).stores.events).toHaveLength(1);

  await page.goto("./#/settings");
  await button(page, /^Back up everything/).click();
  await expect(sheet(page)).toContainText("2 unreadable records are not in the backup.");
  expect((await download(page, "Save out")).text).toContain("0000000000000bad");

  await openFile(page, rescue.text);
  await expect(sheet(page)).toContainText("1 record in the file is damaged.");
  await button(page, "Close").click();
  await openFile(page, backup.text);
  await button(page, "Restore and lead").click();
  await expect(page.getByRole("link", { name: /Broken/ })).toHaveCount(2);
  const restored = page.locator(`a[href*="event"]:not([href*="${key.split("/")[0]}"])`).filter({ hasText: "Broken" });
  await restored.click();
  await expectResults(page, ["2:0", "2:0", "", ""]);
});

test("after the browser has cleared its storage, the next tap stores the whole open event again", async ({ page, context }) => {
  await startEvent(page);
  await report(page, 0, "2:1");
  await saved(page);
  const devTools = await context.newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  await report(page, 1, "0:2");
  await saved(page);
  await page.reload();
  await expectResults(page, ["2:1", "0:2", "", ""]);
});

test("an update is offered during an event, reloads nothing by itself, and loses nothing", async ({ page, newSite }) => {
  const site = await newSite();
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await startEvent(page, { url: site.url });
  await waitUntilOfflineReady(page);
  await button(page, "Start the clock").click();
  await report(page, 0, "2:1");
  await page.evaluate(() => (window.isFirstLoad = true));
  site.publish();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A new version is ready.")).toBeVisible({ timeout: 60_000 });
  await report(page, 1, "0:2");
  await saved(page);
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  await site.close();
  await page.clock.setFixedTime(start + 5 * 60_000);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expectResults(page, ["2:1", "0:2", "", ""]);
  await expect(page.getByText("45:00")).toBeVisible();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--published"))).toBe("1");
  await report(page, 2);
  await saved(page);
});
