import { button, createEvent, expectAccessible, fromMenu, report, saved, sheet, startEvent, tables } from "./support/app.js";
import { database, download, drop, expectResults, exportAs, handOver, openFile, sample } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

const namesAtTables = (page) => page.locator("main .table .player").allTextContents();
const eventsListed = (page) => page.getByRole("link", { name: /Friday Cube/ });

test("an event goes to another device with its running clock, and comes back", async ({ page: laptop, newDevice }) => {
  const start = new Date("2026-03-06T19:00:00+01:00").getTime();
  await laptop.clock.setFixedTime(start);
  await startEvent(laptop);
  await button(laptop, "Start the clock").click();
  await report(laptop, 0, "2:1");
  const there = await handOver(laptop);
  expect(there.name).toBe("Friday-Cube-2026-03-06-hand-over.json");
  await laptop.reload();
  await expect(button(tables(laptop).nth(1), "2:0")).toBeDisabled();
  await expectAccessible(laptop);
  await button(laptop, "Send again").click();
  expect(await download(laptop)).toEqual(there);

  const phone = await newDevice();
  await phone.clock.setFixedTime(start + 12 * 60_000);
  await openFile(phone, `\ufeff${there.text.replaceAll("\n", "\r\n")}`, "DOC-0042.bin");
  await expect(sheet(phone)).toContainText("Round 1 of 3 · 8 players");
  await expectAccessible(phone);
  expect((await database(phone)).events).toEqual([]);
  await button(phone, "Take over").click();
  await expectResults(phone, ["2:1", "", "", ""]);
  expect(await namesAtTables(phone)).toEqual(await namesAtTables(laptop));
  await expect(phone.getByText("38:00")).toBeVisible();
  await expect(button(phone, "Undo")).toBeDisabled();
  await report(phone, 1, "0:2");

  await drop(laptop, ["back.json", (await handOver(phone)).text]);
  await expect(sheet(laptop)).toContainText("The file continues your copy by 2 steps.");
  await button(laptop, "Take over").click();
  await report(laptop, 2, "Draw");
  await saved(laptop);
  await laptop.reload();
  await expectResults(laptop, ["2:1", "0:2", "Draw", ""]);
  const { events, players } = await database(laptop);
  expect([events.length, players.length, (await database(phone)).players.length]).toEqual([1, 8, 8]);
});

test("a plain export gives nothing up, and an older file never overwrites", async ({ page, newDevice }) => {
  await startEvent(page);
  const older = await exportAs(page, "Event file");
  await report(page, 0);
  const newer = await exportAs(page, "Event file");

  const watcher = await newDevice();
  for (const [file, expected] of [[older, ""], [newer, "2:0"]]) {
    await openFile(watcher, file.text);
    await button(watcher, "Watch here").click();
    await expectResults(watcher, [expected, "", "", ""]);
    await expect(button(tables(watcher).nth(1), "2:0")).toBeDisabled();
    await saved(watcher);
  }
  const before = await database(watcher);
  await openFile(watcher, older.text);
  await expect(sheet(watcher)).toContainText("The file is older than your copy");
  await button(watcher, "Open the event").click();
  await expectResults(watcher, ["2:0", "", "", ""]);
  expect(await database(watcher)).toEqual(before);
});

test("after the lead is taken back, diverged copies show their difference and are both kept", async ({ page, newDevice }) => {
  await startEvent(page);
  const phone = await newDevice();
  await openFile(phone, (await handOver(page)).text);
  await button(phone, "Take over").click();
  await report(phone, 0, "0:2");

  await button(page, "Take the lead").click();
  await expect(sheet(page)).toContainText("Whatever was entered on the other device is missing here");
  await button(sheet(page), "Take the lead").click();
  await report(page, 1, "2:1");
  const [a, b, c, d] = await namesAtTables(page);

  const file = await handOver(phone);
  await openFile(page, file.text);
  const differences = sheet(page).locator(".steps");
  await expect(differences.filter({ hasText: "Only on this device" })).toContainText(`${c} – ${d} 2:1`);
  await expect(differences.filter({ hasText: "Only in the file" })).toContainText(`${a} – ${b} 0:2`);
  await expectAccessible(page);
  await button(page, "Go on with the file").click();
  await report(page, 3);
  await expectResults(page, ["0:2", "", "", "2:0"]);
  await saved(page);

  await openFile(page, file.text);
  await expect(sheet(page)).toContainText("older than your copy");
  await page.reload();
  await expect(eventsListed(page)).toHaveCount(2);
  await eventsListed(page).filter({ hasText: "second copy" }).click();
  await expectResults(page, ["", "2:1", "", ""]);
  await button(page, "Use this copy").click();
  await report(page, 0);
  await button(page, "Back").click();
  await eventsListed(page).filter({ hasText: "second copy" }).click();
  await expectResults(page, ["0:2", "", "", "2:0"]);
  await expect(button(tables(page).nth(1), "2:0")).toBeDisabled();
});

test("keeping this device's copy against a hand-over file leads here, where else nobody would", async ({ page, newDevice }) => {
  await startEvent(page);
  const phone = await newDevice();
  await openFile(phone, (await exportAs(page, "Event file")).text);
  await button(phone, "Lead here").click();
  await report(page, 0, "2:1");
  await handOver(page);
  await drop(page, ["back.json", (await handOver(phone)).text]);
  await button(page, "Go on with my copy").click();
  await report(page, 1, "0:2");
  await expectResults(page, ["2:1", "0:2", "", ""]);
});

test("a file that is accepted in two windows is stored once", async ({ page, context }) => {
  const windows = [page, await context.newPage()];
  for (const each of windows) await openFile(each, sample("event-file-v1.json"));
  await button(page, "Open the event").click();
  await saved(page);
  await button(windows[1], "Open the event").click();
  await expect(windows[1].getByText("The event has changed in the meantime.")).toBeVisible();
  expect((await database(page)).events).toHaveLength(1);
});

test("arriving players are matched by name, and the app asks where it is unsure", async ({ page, newDevice }) => {
  await createEvent(page, { players: ["Anna Bauer", "Bert", "Mira", "Tom"] });
  const phone = await newDevice();
  await createEvent(phone, { title: "Earlier", players: ["anna bauer", "Bert Meier", "Mira Koch"] });
  await openFile(phone, (await handOver(page)).text);
  await expect(sheet(phone)).toContainText("1 player was recognised by name. 1 player will be added");
  await expect(sheet(phone).getByRole("group")).toHaveCount(2);
  await phone.getByRole("group", { name: "Who is “Bert”?" }).getByRole("radio", { name: "Bert Meier" }).check();
  await button(phone, "Take over").click();
  await saved(phone);
  const roster = async () =>
    (await database(phone)).players
      .map(([, record]) => JSON.parse(record).person)
      .map(({ name, aliases }) => `${Object.values(name).join(" ")} +${aliases.length}`)
      .sort();
  await expect.poll(roster).toEqual(["Bert Meier +1", "Mira +0", "Mira Koch +0", "Tom +0", "anna bauer +1"]);
});

test("with a share sheet the file goes as text, and a cancelled share keeps the lead", async ({ page }) => {
  // Chromium on Linux has no share sheet.
  await page.addInitScript(() => {
    window.offered = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.offered.push([file.name.split(".").pop(), file.type, JSON.parse(await file.text()).hands_over]);
      if (window.offered.length === 1) throw new DOMException("cancelled", "AbortError");
    };
  });
  await startEvent(page);
  await fromMenu(page, "Hand over");
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => window.offered)).toEqual([["txt", "text/plain", true]]);
  await page.keyboard.press("Escape");
  await report(page, 0);
  await fromMenu(page, "Hand over");
  await button(page, "Share").click();
  await expect(sheet(page)).toBeHidden();
  await expect(page.getByText("Handed over. This device only watches.")).toBeVisible();
});
