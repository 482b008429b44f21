import { button, expectAccessible, fromMenu, playToTheEnd, report, saved, sheet, startEvent, tables } from "./support/app.js";
import { backUp, database, download, expectResults, openFile, pick, sample } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

const DAY = 24 * 60 * 60_000;
const listed = (page, title) => page.getByRole("link", { name: title });

test("a backup brings everything to a new device, and restoring it again changes nothing", async ({ page, newDevice }) => {
  await openFile(page, sample("event-file-v1.json"));
  await button(page, "Open the event").click();
  await expect(page.locator(".champion")).toBeVisible();
  await startEvent(page, { title: "Mistake", players: ["Eva", "Uwe"] });
  await fromMenu(page, "Delete event");
  await expect(page.getByText("Event deleted.")).toBeVisible();
  await startEvent(page, { title: "Tonight", players: ["Ida", "Ole"] });
  await report(page, 0, "2:1");
  await saved(page);
  const original = await database(page, { saves: [["a game/1", '{"version":1}']] });
  const backup = await backUp(page);
  await expect(page.getByText(/^Last backup:/)).toBeVisible();
  await expectAccessible(page);

  const other = await newDevice();
  await other.goto("./#/settings");
  await pick(other, /^Restore a backup/, backup.text);
  await expect(sheet(other)).toContainText("3 events · 9 players · 1 saved game");
  await expectAccessible(other);
  await button(other, "Restore and lead").click();
  await expect(other.getByText("The backup is restored.")).toBeVisible();
  expect(await database(other)).toEqual(original);
  await openFile(other, backup.text);
  await expect(sheet(other)).toContainText("There is nothing to restore.");
});

test("restoring merges: it updates, keeps both of diverged copies, and deletes nothing", async ({ page, newDevice }) => {
  for (const title of ["Behind", "Ahead", "Apart"]) await startEvent(page, { title, players: [`${title}1`, `${title}2`] });
  const other = await newDevice();
  await openFile(other, (await backUp(page)).text);
  await button(other, "Restore and lead").click();
  const enter = async (device, title, score) => {
    await device.goto("./#/");
    await listed(device, title).click();
    await report(device, 0, score);
    await saved(device);
  };
  await enter(page, "Behind", "2:0");
  await enter(page, "Apart", "2:1");
  await enter(other, "Ahead", "0:2");
  await enter(other, "Apart", "1:2");
  await startEvent(other, { title: "Own", players: ["Eva", "Uwe"] });
  await database(page, { saves: [["a game/1", "theirs"]] });
  await database(other, { saves: [["a game/1", "ours"]] });

  await openFile(other, (await backUp(page)).text);
  await expect(sheet(other).getByRole("listitem")).toHaveText([/1 event is brought up/, /second copy/, /here already/, /keeps its own/]);
  await button(other, "Restore and watch").click();
  await expect(other.getByText("The backup is restored.")).toBeVisible();
  await other.reload();
  for (const [title, score, leads] of [
    ["Behind", "2:0", false],
    ["Ahead", "0:2", true],
    [/^Apart(?!.*second copy)/, "1:2", true],
    [/^Apart.*second copy/, "2:1", false],
    ["Own", "", true],
  ]) {
    await other.goto("./#/");
    await listed(other, title).click();
    await expectResults(other, [score]);
    await expect(button(tables(other), "Draw")).toBeEnabled({ enabled: leads });
  }
  expect((await database(other)).saves).toEqual([["a game/1", "ours"]]);
});

test("a backup points to an event that was deleted since, which can be brought back", async ({ page }) => {
  await startEvent(page, { players: ["Eva", "Uwe"] });
  const backup = await backUp(page);
  await page.goto("./#/");
  await listed(page, "Friday Cube").click();
  await report(page, 0, "2:1");
  await fromMenu(page, "Delete event");
  await expect(page.getByText("Event deleted.")).toBeVisible();
  await openFile(page, backup.text);
  await expect(sheet(page).getByRole("listitem")).toHaveText([/1 event was deleted on this device/]);
  await button(page, "OK").click();
  await listed(page, "Deleted events").click();
  await button(page, /Friday Cube/).click();
  await button(page, "Bring back").click();
  await page.goto("./#/");
  await listed(page, "Friday Cube").click();
  await expectResults(page, ["2:1"]);
});

test("two entries are merged into one history, which a removal from the roster leaves whole", async ({ page }) => {
  for (const name of ["Tom", "Tommy"]) {
    await startEvent(page, { title: `With ${name}`, players: [name, `Guest${name.length}`] });
    await playToTheEnd(page);
  }
  const change = async (name, action) => {
    await page.goto("./#/players");
    await button(page, name).click();
    await button(page, action).click();
  };
  await change("Tom", /^Merge/);
  await button(sheet(page), "Tommy").click();
  await change("Guest3", /^Remove/);
  await expect(page.locator("main .row")).toHaveText(["Guest5", "Tom"]);
  await expect.poll(async () => (await database(page)).players.filter(([, text]) => text.includes('"removed":true'))).toHaveLength(1);
  await page.goto("./#/season");
  await page.reload();
  await expect(page.locator("tbody tr")).toHaveCount(3);
  await expect(page.locator("tbody")).toContainText("Guest3");
  await expect(page.locator("tbody tr", { hasText: "Tom" })).toContainText(/2–0|1–1|0–2/);
});

test("the crash page's file restores like a backup", async ({ page, newDevice }) => {
  await startEvent(page);
  await report(page, 0, "2:1");
  await saved(page);
  await page.evaluate(() => window.turnierwartCrashed("a test"));
  const other = await newDevice();
  await openFile(other, (await download(page, "Save my data")).text);
  await button(other, "Restore and lead").click();
  await expect(other.getByText("The backup is restored.")).toBeVisible();
  expect(await database(other)).toEqual(await database(page));
});

test("a finished event brings a reminder, which rests after 'Later' and ends with a backup", async ({ page }) => {
  const start = Date.now();
  const reminder = page.getByText("Time for a backup?");
  const expectOnDay = async (day, count) => {
    await page.clock.setFixedTime(start + day * DAY);
    await page.goto("./#/");
    await page.reload();
    await expect(listed(page, "Friday Cube")).toBeVisible();
    await expect(reminder).toHaveCount(count);
  };
  await startEvent(page, { players: ["Eva", "Uwe"] });
  await expectOnDay(0, 0);
  await listed(page, "Friday Cube").click();
  await playToTheEnd(page);
  await expectOnDay(0, 1);
  await button(page, "Later").click();
  await expectOnDay(13, 0);
  await expectOnDay(15, 1);
  await button(page, "Back up").click();
  expect(JSON.parse((await download(page)).text).events).toHaveLength(1);
  await expect(reminder).toHaveCount(0);
  await expectOnDay(100, 0);
});

test("the app asks for persistent storage, shows the answer, and offers installation", async ({ page }) => {
  // A test browser neither grants persistence nor offers to install.
  await page.addInitScript(() => {
    Object.assign(window, { asked: 0, isInstalled: false });
    navigator.storage.persist = async () => ++window.asked && window.isInstalled;
  });
  await startEvent(page, { players: ["Eva", "Uwe"] });
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await page.goto("./#/settings");
  await button(page, "Ask to keep it").click();
  await expect(page.getByText("The browser said no.")).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => {
      window.isInstalled = true;
      return { outcome: "accepted" };
    };
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, /^Install the app/).click();
  await expect(page.getByText("The browser keeps your data")).toBeVisible();
});
