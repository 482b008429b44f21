// tests/samples/database-v2.json is a whole database of version 2, with every kind of record. Once released, never change it.
import { readFileSync } from "node:fs";
import { button } from "./support/app.js";
import { openPerson, storedNames } from "./support/club.js";
import { database } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { expectEverything, restore, start } from "./support/frozen-database.js";

const FILE = readFileSync("tests/samples/database-v2.json", "utf8");
const { stores } = JSON.parse(FILE);

test.use({ serviceWorkers: "block" });

async function expectMerge(page) {
  await openPerson(page, "Eva");
  await button(page, "Separate Evi").click();
  await expect.poll(() => storedNames(page)).toEqual(expect.arrayContaining(["Eva", "Evi"]));
}

test("a database of version 2 opens unchanged, with its events, players, games and form", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-13T19:45:00+01:00");
  await start(page, stores);
  await expect(page.getByRole("link", { name: /Given away/ })).toContainText("watching");
  await page.goto("./#/season");
  await expect(page.locator("tbody tr")).toHaveCount(5);
  expect(await database(page)).toEqual(stores);
  await page.goto("./#/new");
  await expect(button(page, "Start with 2 players")).toBeVisible();
  await expectEverything(page);
  await expectMerge(page);
});

test("the crash page's file of version 2 restores it all", async ({ page }) => {
  await restore(page, FILE);
  await expectEverything(page);
  await expectMerge(page);
});
