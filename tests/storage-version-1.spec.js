// tests/samples/database-v1.json is a whole database of version 1, as the crash page saves it. Never change it.
import { readFileSync } from "node:fs";
import { button, report, saved, sheet, tables } from "./support/app.js";
import { backUp, database, expectResults, openFile } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";

const FILE = readFileSync("tests/samples/database-v1.json", "utf8");
const { stores } = JSON.parse(FILE);
const TEN_MINUTES_IN = new Date("2026-03-13T19:10:00+01:00");

test.use({ serviceWorkers: "block" });

async function start(page, records) {
  await page.goto("./");
  await expect(page.getByText("Ready for draft night")).toBeVisible();
  await database(page, records);
  await page.reload();
}

async function restore(page, file) {
  await openFile(page, file);
  await button(page, "Restore and lead").click();
  await expect(page.getByText("The backup is restored.")).toBeVisible();
}

async function expectEverything(page) {
  await page.clock.setFixedTime(TEN_MINUTES_IN);
  const open = async (name) => {
    await page.goto("./#/");
    await page.getByRole("main").getByRole("link", { name }).click();
  };
  await open(/^Tonight.*second copy/);
  await expectResults(page, ["0:2", ""]);
  await expect(button(tables(page).nth(1), "2:0")).toBeDisabled();
  await open(/^Tonight(?!.*second copy)/);
  await expect(page.getByText("40:00")).toBeVisible();
  await report(page, 1);
  await expectResults(page, ["2:1", "2:0"]);
  await saved(page);
  await open(/^Friday Cube/);
  await expect(page.locator(".champion")).toContainText("Anna M");
  await open("Deleted events");
  await expect(button(page, /^Mistake/)).toBeVisible();

  // Tommy was merged into Tom, and Uwe removed.
  await page.goto("./#/players");
  await expect(page.locator("main .row")).toHaveText(["Anna Bauer", "Anna Meier", "Eva", "Ida", "Jörg Weiß", "Mira", "Ole", "Tom"]);
  await page.goto("./#/season");
  await expect(page.locator("tbody tr")).toContainText([/Anna Meier\s*9/, /Jörg Weiß\s*7/, "Tom", "Anna Bauer", "Mira"]);

  await page.goto("./#/games/werewolf");
  await expect(page.getByRole("main")).toContainText(/Mira\s*5 to go/);
  await page.goto("./#/games/adventure");
  await button(page, "Load game").click();
  await button(sheet(page), /^At the gate/).click();
  await expect(page.getByRole("main")).toContainText("turn 1");
}

test("a database of version 1 opens with its events, players and games", async ({ page }) => {
  await start(page, stores);
  await expect(page.getByRole("link", { name: /^Given away.*watching/ })).toBeVisible();
  expect(await database(page)).toEqual(stores);
  await expectEverything(page);
});

test("lost or garbled summaries are made anew", async ({ page }) => {
  const [key] = stores.summaries.find(([key]) => key.startsWith("shelf/finished/"));
  await start(page, { ...stores, summaries: [[key, "garbled"]] });
  await expect(page.getByRole("main").getByRole("link")).toContainText(["Tonight", "Tonight", "Given away", "Friday Cube", "Deleted events"]);
});

test("the crash page's file of version 1 restores it all", async ({ page }) => {
  await restore(page, FILE);
  await expectEverything(page);
});

test("a backup carries it all to a device whose adventure has begun already", async ({ page, newDevice }) => {
  await start(page, stores);
  const backup = await backUp(page);
  const other = await newDevice();
  await other.goto("./#/games/adventure");
  await button(other, "New game").click();
  await expect.poll(async () => (await database(other)).saves).toHaveLength(1);
  const texts = (saves) => saves.map(([, text]) => text).sort();
  const both = texts([...stores.saves, ...(await database(other)).saves]);

  await restore(other, backup.text);
  expect(texts((await database(other)).saves)).toEqual(both);
  await openFile(other, backup.text);
  await expect(sheet(other)).toContainText("There is nothing to restore.");
  await button(other, "OK").click();
  await other.reload();
  await expectEverything(other);
});
