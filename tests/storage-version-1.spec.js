// tests/samples/database-v1.json is a whole database of version 1, as the crash page saves it. Never change it.
import { readFileSync } from "node:fs";
import { button, sheet } from "./support/app.js";
import { backUp, database, openFile } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { expectEverything, restore, start } from "./support/frozen-database.js";

const FILE = readFileSync("tests/samples/database-v1.json", "utf8");
const { stores } = JSON.parse(FILE);

test.use({ serviceWorkers: "block" });

test("a database of version 1 opens with its events, players and games", async ({ page }) => {
  await start(page, stores);
  await expect(page.getByRole("link", { name: /Given away.*watching/ })).toBeVisible();
  // Only the summaries change, under their old keys.
  await page.goto("./#/deleted");
  const versions = async () => (await database(page)).summaries.map(([key, text]) => [key, JSON.parse(text).version]);
  await expect.poll(versions).toEqual(stores.summaries.map(([key]) => [key, key.startsWith("shelf/") ? 2 : undefined]));
  expect({ ...(await database(page)), summaries: [] }).toEqual({ ...stores, summaries: [] });
  await expectEverything(page);
});

test("summaries of version 1 are all made anew after the first start, and the next reads no journal", async ({ page }) => {
  const [key, summary] = stores.summaries.find(([key]) => key.startsWith("shelf/finished/"));
  const id = key.split("/").at(-1);
  const many = structuredClone(stores);
  for (let number = 10; number < 30; number++) {
    const copy = ([key, text]) => [key, text].map((part) => part.replaceAll(id, `00000000000000${number}`));
    for (const store of ["events", "entries"]) many[store].push(...stores[store].filter(([key]) => key.startsWith(id)).map(copy));
    many.summaries.push(copy([key, summary]));
  }
  await start(page, many);
  const finished = async () => (await database(page)).summaries.filter(([key]) => key.startsWith("shelf/finished/"));
  await expect.poll(async () => (await finished()).map(([, text]) => JSON.parse(text).version)).toEqual(Array(21).fill(2));

  await page.addInitScript(() => {
    window.storesRead = new Set();
    const getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function (...range) {
      window.storesRead.add(this.name);
      return getAll.apply(this, range);
    };
  });
  await page.goto("./#/season");
  await page.reload();
  await expect(page.locator(".titles")).toContainText("21 events");
  const read = await page.evaluate(() => [...window.storesRead]);
  expect(read).toContain("summaries");
  expect(read).not.toContain("entries");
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
