import { button, createEvent, expectAccessible, fromMenu, openTab, report, saved, sheet, startEvent, tables } from "./support/app.js";
import { database, download, drop, endShare, expectResults, exportAs, fakeShareSheet, handOver, openFile, plain, sample } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

const namesAtTables = (page) => page.locator("main .table .player").allTextContents();
const linesUnder = async (page, heading) => (await sheet(page).locator(".steps", { hasText: heading }).getByRole("listitem").allTextContents()).map(plain);
const rosterOf = async (page) =>
  (await database(page)).players
    .map(([, record]) => JSON.parse(record).person)
    .map(({ name, aliases }) => `${Object.values(name).join(" ")} +${aliases.length}`)
    .sort();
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
  expect(await linesUnder(page, "Only on this device")).toEqual([`Round 1: ${c} – ${d} 2:1`]);
  expect(await linesUnder(page, "Only in the file")).toEqual([`Round 1: ${a} – ${b} 0:2`]);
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

test("only the conflict is shown, and no later file of the rejected copy replaces the chosen one", async ({ page, newDevice }) => {
  await startEvent(page);
  const phone = await newDevice();
  await openFile(phone, (await exportAs(page, "Event file")).text);
  await button(phone, "Lead here").click();
  for (const [table, ours, theirs] of [[0, "2:0", "2:0"], [1, "2:1", "2:1"], [2, "2:0", "0:2"]]) {
    await report(page, table, ours);
    await report(phone, table, theirs);
  }
  const [e, f] = (await namesAtTables(page)).slice(4);
  const first = await exportAs(phone, "Event file");
  await report(phone, 3);
  const later = await handOver(phone);

  await openFile(page, first.text);
  await expect(sheet(page).getByRole("listitem")).toHaveCount(1);
  expect(await linesUnder(page, "Different here")).toEqual([`Round 1\nHere: ${e} – ${f} 2:0\nFile: ${e} – ${f} 0:2`]);
  await button(page, "Go on with my copy").click();
  await expectResults(page, ["2:0", "2:1", "2:0", ""]);
  for (const file of [later, first, later]) {
    await openFile(page, file.text);
    await expect(sheet(page)).toContainText("the copy that you decided against");
    await expect(sheet(page).locator(".ways button")).toHaveText(["Go on with the file", "Go on with my copy"]);
    await button(page, "Go on with my copy").click();
    await expectResults(page, ["2:0", "2:1", "2:0", ""]);
    await expect(button(tables(page).nth(3), "2:0")).toBeEnabled();
  }
  expect((await database(page)).events).toHaveLength(2);

  const counting = async () => (await database(page)).events.filter(([, head]) => /"set_aside":false.*"deleted":false/.test(head)).map(([id]) => id);
  const [chosen] = await counting();
  await fromMenu(page, "Delete event");
  await expect(eventsListed(page)).toHaveCount(1);
  await expect(eventsListed(page)).not.toContainText("second copy");
  await button(page, "Bring back").click();
  await expect.poll(counting).toEqual([chosen]);
});

for (const [clocks, minutes, answer] of [["ahead", -7], ["behind", 60, "Just now"]]) {
  test(`with the sender's clock ${clocks}, the round keeps its time`, async ({ page, newDevice }) => {
    const start = new Date("2026-03-06T19:00:00+01:00").getTime();
    await page.clock.setFixedTime(start);
    await startEvent(page);
    await button(page, "Start the clock").click();
    await page.clock.setFixedTime(start + 10 * 60_000);
    const phone = await newDevice();
    await phone.clock.setFixedTime(start + (10 + minutes) * 60_000);
    await openFile(phone, (await handOver(page)).text);
    if (answer) {
      await expect(phone.getByRole("radio", { name: "60 minutes ago Time is up" })).toBeChecked();
      await phone.getByRole("radio", { name: `${answer} 40 minutes left` }).check();
    } else await expect(sheet(phone)).toContainText("The time left is corrected.");
    await button(phone, "Take over").click();
    await expect(phone.getByText("40:00")).toBeVisible();
  });
}

test("a running called draft travels with the hand-over", async ({ page, newDevice }) => {
  const start = 1_772_820_890_000;
  await page.clock.setFixedTime(start + 10_000);
  await openFile(page, sample("hand-over-v2.json"));
  await button(page, "Take over").click();
  await page.clock.setFixedTime(start + 15_000);
  const phone = await newDevice();
  await phone.clock.setFixedTime(start - 300_000);
  await openFile(phone, (await handOver(page)).text);
  await button(phone, "Take over").click();
  await saved(phone);
  await phone.goto(phone.url().replace(/round$/, "draft"));
  await expect(phone.getByRole("timer")).toHaveText(/^(0:)?25$/);
});

test("a rename on the other device comes back to the roster", async ({ page, newDevice }) => {
  await startEvent(page, { players: ["Eva", "Uwe"] });
  const phone = await newDevice();
  await openFile(phone, (await handOver(page)).text);
  await button(phone, "Take over").click();
  await openTab(phone, "Players");
  await button(phone, /^Uwe/).click();
  await button(phone, /^Rename/).click();
  await phone.getByLabel("Last name").fill("Roth");
  await button(phone, "Save").click();
  await openFile(page, (await handOver(phone)).text);
  await button(page, "Take over").click();
  await expect.poll(() => rosterOf(page)).toEqual(["Eva +0", "Uwe Roth +0"]);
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
  await phone.getByRole("group", { name: /Who is “.Bert.”/ }).getByRole("radio", { name: /Bert Meier.*Earlier/ }).check();
  await button(phone, "Take over").click();
  await saved(phone);
  await expect.poll(() => rosterOf(phone)).toEqual(["Bert Meier +1", "Mira +0", "Mira Koch +0", "Tom +0", "anna bauer +1"]);
});

test("with a share sheet the file goes as text, and a cancelled share keeps the lead and Undo", async ({ page }) => {
  await fakeShareSheet(page);
  await startEvent(page);
  await report(page, 0);
  await saved(page);
  const before = await database(page);
  const role = async () => JSON.parse((await database(page)).events[0][1]).local.role;
  await fromMenu(page, "Hand over");
  await button(page, "Share").click();
  await page.waitForFunction(() => window.shares.length > 0);
  expect(await role()).toBe("handed_over");
  const { name, type, text } = await endShare(page, "cancel");
  expect([name.split(".").pop(), type, JSON.parse(text).hands_over]).toEqual(["txt", "text/plain", true]);
  await expect.poll(() => database(page)).toEqual(before);
  await page.keyboard.press("Escape");
  await button(page, "Undo").first().click();
  await expectResults(page, ["", "", "", ""]);

  await fromMenu(page, "Hand over");
  await button(page, "Share").click();
  const sent = await endShare(page, "finish");
  await expect(sheet(page)).toBeHidden();
  await expect(page.getByText("Handed over. This device only watches.")).toBeVisible();
  await saved(page);
  expect((await database(page)).entries.map(([, entry]) => JSON.parse(entry))).toEqual(JSON.parse(sent.text).entries);
});
