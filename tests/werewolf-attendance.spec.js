import { readFileSync } from "node:fs";
import { button, expectAccessible, sheet } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { cover, fromGameMenu, goOn, learnRoles, lift, openWithSave, recordAt, said, savedNotes, secrets } from "./support/werewolf.js";

test.beforeEach(({ page }) => page.clock.install());

const main = (page) => page.getByRole("main");
/** Frozen. It is day: Zoë has left, Jörg is dead, Noah has joined, and ghost mode is on. */
const RECORD_V2 = readFileSync("tests/samples/werewolf-record-v2.json", "utf8");

async function fromAttendance(page, ...entries) {
  await fromGameMenu(page, "Somebody is missing or late");
  for (const name of entries) await sheet(page).getByRole("button", { name, exact: true }).click();
}

test("dealing goes on without an absent player, and a latecomer joins in the morning", async ({ page }) => {
  await openWithSave(page, recordAt("reveal"));
  await fromAttendance(page, "Somebody leaves the game", "Jörg", "Leave for good");
  await expect(page.locator(".ww-death")).toContainText(said`${"Jörg"} has left the village.`);
  await goOn(page);
  await fromAttendance(page, "A latecomer joins");
  await page.getByLabel("Find or add a name").fill("Noah");
  await page.keyboard.press("Enter");
  expect(Object.keys(await learnRoles(page, 5))).toEqual(["Mira", "Aylin", "Tom", "Lena", "Zoë"]);
  await button(page, "Begin the night").click();
  for (let pass = 0; pass < 3; pass++) {
    await expect(cover(page)).toHaveText("Mira");
    await fromAttendance(page, "Go on without the rest");
    await sheet(page).locator(".actions .danger").click();
  }
  await expect(main(page)).toContainText(said`${"Noah"} arrives`);
  await goOn(page);
  await expect(page.locator(".ww-villager .hint")).toHaveText(["Villager · left", "", "", "", "", "", ""]);
});

test("a game of version 2 shows on the first screen, and a ghost sees everything, which the table is told", async ({ page }) => {
  await openWithSave(page, RECORD_V2);
  await page.goto("./");
  await page.reload();
  await page.getByRole("link", { name: /A game is under way/ }).click();
  await expect(page.locator(".ww-villager .hint")).toHaveText(["Villager · dead", "", "", "", "", "Hunter · left", ""]);
  await expect(main(page)).toContainText(said`${"Jörg"}’s ghost has seen everything.`);
  await fromGameMenu(page, "Look at my role again");
  await sheet(page).getByRole("button", { name: "Jörg" }).click();
  await lift(page);
  await expect(page.locator(".ww-villager .hint")).toHaveText(["Villager · dead", "Cupid", "Witch", "Werewolf", "Seer", "Hunter · left", "Villager"]);
  await expectAccessible(page);
  await goOn(page);
  await expect(secrets(page)).toHaveCount(0);

  await fromAttendance(page, "Somebody leaves the game", "Tom", "Leave for good");
  await goOn(page);
  await expect(page.locator(".ww-recap")).toContainText(said`${"Noah"}’s role was looked at.`);
  await button(page, "Another game").click();
  await expect(page.locator(".ww-seat p")).toHaveText(["Jörg", "Mira", "Aylin", "Lena", "Noah"]);
  await expect.poll(async () => (await savedNotes(page)).told).toBe(0);
  await page.reload();
  await button(page, "What happened in the last game").click();
  await expect(sheet(page)).toContainText("The village wins");
});

test("a werewolf in love with a villager reads that they win together", async ({ page }) => {
  await openWithSave(page, recordAt("morning", { told: 4, deadline: 9e12 }));
  await fromGameMenu(page, "Look at my role again");
  await sheet(page).getByRole("button", { name: "Tom" }).click();
  await lift(page);
  await expect(page.locator(".ww-card .ww-pill")).toHaveText("You win with your love, as the last two");
});
