import { readFileSync } from "node:fs";
import { button, expectAccessible, fromMenu, openTab, playToTheEnd, report, saved, sheet, startEvent, tables } from "./support/app.js";
import { fromPersonMenu, mergeWith, openPerson, openRoster, roster } from "./support/club.js";
import { backUp, database, download, endShare, expectResults, exportAs, fakeShareSheet, openFile, pick, sample } from "./support/files.js";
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
  await expect(sheet(other)).toContainText("2 events · 9 players · 1 saved game");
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
    [/Apart(?!.*second copy)/, "1:2", true],
    [/Apart.*second copy/, "2:1", false],
    ["Own", "", true],
  ]) {
    await other.goto("./#/");
    await listed(other, title).click();
    await expectResults(other, [score]);
    await expect(button(tables(other), "Draw")).toBeEnabled({ enabled: leads });
  }
  expect((await database(other)).saves).toEqual([["a game/1", "ours"]]);
});

test("a restore onto a used device asks about first names, and doubles nobody", async ({ page, newDevice }) => {
  const other = await newDevice();
  await startEvent(page, { title: "There" });
  await startEvent(other, { title: "Here" });
  await openFile(other, (await backUp(page)).text);
  await expect(sheet(other)).toContainText("2 players were recognised by name.");
  await expect(sheet(other).getByRole("group", { name: /Who is .* In the file: .There/ })).toHaveCount(6);
  await expect(sheet(other).getByRole("radio", { name: /Here/, checked: true })).toHaveCount(6);
  await expectAccessible(other);
  await sheet(other).getByRole("group", { name: /Tom/ }).getByRole("radio", { name: "Somebody new" }).check();
  await button(other, "Restore and watch").click();
  await expect(other.getByText("The backup is restored.")).toBeVisible();
  const names = (await database(other)).players.map(([, text]) => JSON.parse(text).person.name.first);
  expect(names.sort()).toEqual(["Anna", "Anna", "Bert", "Dario", "Jörg", "Lena", "Mira", "Tom", "Tom"]);
});

test("a restore suggests the finished copy over a stale one, and the season counts it", async ({ page, newDevice }) => {
  await startEvent(page, { players: ["Eva", "Uwe"] });
  const other = await newDevice();
  await openFile(other, (await exportAs(page, "Event file")).text);
  await button(other, "Lead here").click();
  await report(other, 0, "0:2");
  await playToTheEnd(page);
  const backup = await backUp(page);
  await openFile(other, backup.text);
  await expect(other.getByRole("radio", { name: /The backup’s Finished/ })).toBeChecked();
  await sheet(other).getByText("What differs").click();
  await expect(sheet(other).locator(".conflicts")).toContainText(/Here: .* 0:2\s+File: .* 2:0/);
  await expectAccessible(other);
  await button(other, "Restore").click();
  await expect(listed(other, /second copy/)).toContainText("Round 1");
  await openFile(other, backup.text);
  await expect(sheet(other)).toContainText("There is nothing to restore.");
  await other.goto("./#/season");
  await expect(other.locator("tbody tr")).toHaveCount(2);
});

test("a second copy that an earlier version left alone counts", async ({ page }) => {
  await openFile(page, sample("event-file-v1.json"));
  await button(page, "Open the event").click();
  await saved(page);
  const before = await database(page);
  const setAside = (records) => records.map(([key, text]) => [key, text.replace('"leading","set_aside":false', '"watching","set_aside":true')]);
  expect(await database(page, { events: setAside(before.events), summaries: setAside(before.summaries) })).not.toEqual(before);
  await page.reload();
  await expect.poll(() => database(page)).toEqual(before);
});

test("a Werewolf game that has begun replaces a set-up", async ({ page, newDevice }) => {
  const begun = readFileSync("tests/samples/werewolf-record-v1.json", "utf8");
  const record = JSON.parse(begun);
  const game = JSON.parse(record.game);
  const setUp = JSON.stringify({ ...record, game: JSON.stringify({ ...game, steps: game.steps.slice(0, 1) }), notes: { ...record.notes, told: 0, holder: null } });
  const other = await newDevice();
  for (const [device, save] of [[page, begun], [other, setUp]]) {
    await device.goto("./");
    await expect(button(device, "Open a file")).toBeVisible();
    await database(device, { saves: [["werewolf/game", save]] });
  }
  await openFile(other, (await backUp(page)).text);
  await expect(sheet(other).getByRole("listitem")).toHaveText([/takes the place of the set-up/]);
  await button(other, "Restore").click();
  await expect.poll(async () => (await database(other)).saves).toEqual([["werewolf/game", begun]]);
});

test("a long restore shows its progress, goes on behind another sheet, and leaves that open", async ({ page }) => {
  const { id, entries } = JSON.parse(sample("event-file-v1.json"));
  const event = JSON.stringify({ id, marks: {}, entries });
  const events = Array.from({ length: 400 }, (_, number) => JSON.parse(event.replaceAll(id, String(number).padStart(16, "0"))));
  await openFile(page, JSON.stringify({ format: "turnierwart-backup", version: 1, people: [], saves: [], events }));
  await button(page, "Restore").click();
  // In the page, so that it happens between two steps of the work however fast that is.
  const shareThen = await page.evaluate(async () => {
    const share = () => document.querySelector("dialog progress").value;
    while (share() === 0) await new Promise(requestAnimationFrame);
    const then = share();
    [...document.querySelectorAll("main button")].find((button) => button.textContent.includes("Open a file")).click();
    return then;
  });
  expect(shareThen).toBeLessThan(1);
  await expect(page.getByText("The backup is restored.")).toBeVisible({ timeout: 60_000 });
  await expect(button(sheet(page), "Choose a file")).toBeVisible();
  expect((await database(page)).events).toHaveLength(400);
});

test("a shared backup counts only once it has arrived", async ({ page }) => {
  await fakeShareSheet(page);
  await page.goto("./#/settings");
  const share = async (outcome) => {
    await button(page, "Share").click();
    await endShare(page, outcome);
  };
  await button(page, /^Back up everything/).click();
  await share("cancel");
  await share("finish");
  await button(page, "No, try again").click();
  await share("finish");
  await expect(sheet(page)).toContainText("Did the file arrive");
  await expect(page.getByText("No backup yet")).toBeVisible();
  await button(page, "Yes, it is there").click();
  await expect(page.getByText(/^Last backup:/)).toBeVisible();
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
  await openPerson(page, "Tom");
  await mergeWith(page, "Tommy");
  await openPerson(page, "Guest3");
  await fromPersonMenu(page, "Remove");
  await openRoster(page);
  await expect(roster(page)).toHaveText(["Guest5", "Tom"]);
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

for (const [isPersistent, quietDay, dueDay] of [[true, 13, 15], [false, 0.2, 7]]) {
  test(`${isPersistent ? "with" : "without"} the browser's promise, a finished event's reminder is back on day ${dueDay}, and ends with a backup`, async ({ page }) => {
    await page.addInitScript((answer) => (navigator.storage.persist = navigator.storage.persisted = async () => answer), isPersistent);
    const start = Date.now();
    const reminder = page.getByText("Time for a backup?");
    const expectOnDay = async (day, count) => {
      await page.clock.setFixedTime(start + day * DAY);
      await page.reload();
      await saved(page);
      await expect(reminder).toHaveCount(count);
    };
    await startEvent(page, { players: ["Eva", "Uwe"] });
    await openTab(page, "Standings");
    await expectOnDay(0, 0);
    await openTab(page, "Round");
    await playToTheEnd(page);
    await expectOnDay(0, 1);
    await expect(button(page, "Install")).toHaveCount(isPersistent ? 0 : 1);
    await expectAccessible(page);
    await button(page, "Later").click();
    await expectOnDay(quietDay, 0);
    await expectOnDay(dueDay, 1);
    await button(page, "Back up").click();
    expect(JSON.parse((await download(page)).text).events).toHaveLength(1);
    await expect(reminder).toHaveCount(0);
    await expectOnDay(100, 0);
  });
}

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
