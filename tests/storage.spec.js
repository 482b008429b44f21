import { EIGHT, button, expectAccessible, fromMenu, report, saved, sheet, startEvent, tables } from "./support/app.js";
import { addPeople, openRoster, roster, storedNames } from "./support/club.js";
import { backUp, chooseFile, database, download, expectResults, exportAs, openFile, sample } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { notice, typeName } from "./support/play.js";
import { asksBeforeLeaving, clearDatabase, deafen, fillStorage, secondWindow } from "./support/storage.js";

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

test("of two results for one table the first holds, and the other window says so", async ({ page, context }) => {
  await deafen(context);
  await startEvent(page);
  const second = await secondWindow(page);
  await report(page, 0, "2:1");
  await report(page, 1, "2:0");
  await saved(page);
  await button(tables(second).nth(0), "0:2").click();
  await expect(notice(second)).toContainText(/Another window was first with .+: 2:1 counts/);
  await expectResults(second, ["2:1", "2:0", "", ""]);
  await page.reload();
  await expectResults(page, ["2:1", "2:0", "", ""]);
});

test("a window is told when another replaces a result that it has entered", async ({ page }) => {
  await startEvent(page);
  const second = await secondWindow(page);
  await report(page, 0, "2:1");
  await expectResults(second, ["2:1", "", "", ""]);
  await report(second, 0, "0:2");
  await expect(notice(page)).toContainText(/Another window has changed the result of .+ to 0:2/);
  await report(page, 1);
  await expect(page.locator(".notice.error")).toHaveCount(0, { timeout: 3000 });
});

for (const isDeaf of [false, true]) {
  test(`an event deleted for good stays deleted, ${isDeaf ? "also after a tap in a window that has missed it" : "and leaves the other window"}`, async ({ page, context }) => {
    if (isDeaf) await deafen(context);
    await startEvent(page);
    const second = await secondWindow(page);
    await fromMenu(page, "Delete event");
    await page.goto("./#/deleted");
    await button(page, /^Friday Cube/).click();
    await button(sheet(page), /^Delete for good/).click();
    await button(sheet(page), "Delete for good").click();
    await expect.poll(async () => (await database(page)).events).toEqual([]);
    if (isDeaf) {
      await button(tables(second).nth(0), "2:0").click();
      await expect(notice(second)).toContainText("This event was deleted for good in another window.");
    }
    await expect(second.locator(".empty")).toBeVisible();
    await expect(second.getByRole("alert")).toHaveCount(0);
    expect(await database(page)).toMatchObject({ events: [], entries: [] });
  });
}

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
  const isWarned = () => asksBeforeLeaving(page);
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
  await chooseFile(page, sample("results.csv"), "March.csv");
  await button(page, "Open the event").click();
  await expect(page.getByRole("alert")).toContainText("“March” is not saved. This browser does not let the app store anything.");
  await button(page, "Pair round 3").click();
  expect((await exportAs(page, "Chat", "All rounds")).text).toContain("Round 3\n");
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

for (const comesBack of [false, true]) {
  const when = comesBack ? " while the window was away" : "";
  test(`after the browser has cleared its storage${when}, the next tap stores the open event and the roster again`, async ({ page }) => {
    await startEvent(page);
    await report(page, 0, "2:1");
    await saved(page);
    await clearDatabase(page);
    if (comesBack) await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await report(page, 1, "0:2");
    await saved(page);
    await expect.poll(() => storedNames(page)).toEqual(EIGHT);
    await page.reload();
    await expectResults(page, ["2:1", "0:2", "", ""]);
  });
}

test("people added while the storage is full are stored by “Try again”", async ({ page }) => {
  await addPeople(page, ["Anna"]);
  const makeRoom = await fillStorage(page);
  for (const name of ["Bert", "Carla"]) await typeName(page, name);
  await expect(page.getByRole("alert")).toContainText("“Players” is not saved. The device’s storage is full.");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await button(page, "Try again").click();
  await expect(notice(page)).toContainText("Saving has failed again.");
  await makeRoom();
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(notice(page)).toHaveCount(0, { timeout: 3000 });
  await page.reload();
  await expect(roster(page)).toHaveText(["Anna", "Bert", "Carla"]);
});

test("the people of an event made while the storage was full are stored with its next tap", async ({ page }) => {
  await openRoster(page);
  const makeRoom = await fillStorage(page);
  await page.goto("./#/new");
  for (const name of ["Eva", "Uwe"]) await typeName(page, name);
  await button(page, "Start with 2 players").click();
  await expect(page.locator("[data-saving]")).toHaveText("not saved");
  await makeRoom();
  await button(page, "Start round 1").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storedNames(page)).toEqual(["Eva", "Uwe"]);
});

test("a game that is not saved is named, guards the window and the update, and is in a backup", async ({ page, newSite }) => {
  const site = await newSite();
  await page.goto(`${site.url}#/games/werewolf`);
  await waitUntilOfflineReady(page);
  site.publish();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(button(page, "Update")).toBeVisible({ timeout: 60_000 });
  await page.goto(`${site.url}#/games/adventure`);
  const makeRoom = await fillStorage(page);
  await button(page, "New game").click();
  await page.goto(`${site.url}#/settings`);
  await expect(page.getByRole("alert")).toContainText("is not saved. The device’s storage is full.");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await expect(button(page, "Update")).toHaveCount(0);
  await button(page, /^Back up everything/).click();
  expect(JSON.parse((await download(page)).text).saves.map(([key]) => key)).toEqual(["adventure/auto"]);
  await makeRoom();
  await page.keyboard.press("Escape");
  await button(page, "Try again").click();
  await expect(button(page, "Update")).toBeVisible();
  expect((await database(page)).saves.map(([key]) => key)).toEqual(["adventure/auto"]);
});

test("a half-filled form is no saved game, and its failed write holds nobody back", async ({ page }) => {
  await page.goto("./#/new");
  await typeName(page, "Eva");
  await expect.poll(async () => (await database(page)).summaries.map(([key]) => key)).toEqual(["form/new-event"]);
  expect((await database(page)).saves).toEqual([]);
  await fillStorage(page);
  await page.getByLabel("Find or add a name").fill("Uwe");
  await page.getByLabel("Find or add a name").blur();
  // This read waits for the failing write.
  expect(JSON.stringify((await database(page)).summaries)).not.toContain("Uwe");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await asksBeforeLeaving(page)).toBe(false);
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
