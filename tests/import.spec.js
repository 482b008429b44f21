// Bringing in a club's past. The layouts themselves are tested in the core.
import { readFileSync } from "node:fs";
import { button, expectAccessible, openTab, sheet } from "./support/app.js";
import { database, drop, pick, plain } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";

const SEASON = readFileSync("tests/samples/season.xlsx");
const evenings = (page) => page.locator(".import-evenings > *");
const blocked = (page) => page.locator(".next-step .blocked");
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function preview(page, content, name) {
  await page.evaluate(() => (location.hash = "#/import"));
  await pick(page, "Choose files", content, name);
  await expect(page.locator("h1")).toContainText(name);
}

async function stored(page) {
  const { summaries, players } = await database(page);
  const listed = summaries.filter(([key]) => key.startsWith("shelf/")).map(([, text]) => JSON.parse(text).summary);
  return { events: listed, people: players.map(([, text]) => JSON.parse(text).person.name.first).sort() };
}

test("a workbook imported twice, offline, gives each evening and person once, and the import can be undone", async ({ page, newSite }) => {
  const site = await newSite();
  await page.goto(site.url);
  await waitUntilOfflineReady(page);
  await site.close();

  await preview(page, SEASON, "Cube results.xlsx");
  await expect(page.locator("h1")).toHaveText("3 evenings in “Cube results.xlsx”");
  await expect(page.getByLabel("P2 W")).toHaveValue("losses");
  await expect(evenings(page)).toContainText([/Mar 14, 2025.*4 players · won by Anna Bauer/, /5 players · won by Mira Koch/, /won by Bert/]);
  await choose(page, "One person");
  await expect(evenings(page).nth(1)).toContainText("4 players");
  await page.getByLabel(/^Series/).fill("Fridays");
  expect(await stored(page)).toEqual({ events: [], people: [] });
  await button(page, "Import 3 evenings").dblclick();
  await expect(page.getByText("3 evenings imported.")).toBeVisible();
  const first = await stored(page);
  expect(first.people).toEqual(["Anna", "Bert", "Dario", "Mira"]);
  expect(first.events).toMatchObject(["2025-04-11", "2025-03-28", "2025-03-14"].map((day) => ({ day, phase: "finished", series: "Fridays", players: 4 })));
  expect(JSON.stringify(first.events[2].placings[0])).toMatch(/Anna.*Blink/);

  await page.reload();
  await preview(page, SEASON, "Copy.xlsx");
  await expect(evenings(page)).toContainText(Array(3).fill("Here already"));
  await expect(blocked(page)).toHaveText("Nothing new to import");
  expect(await stored(page)).toEqual(first);

  await button(page, "Start over").click();
  await button(page, "Undo the import").click();
  await button(sheet(page), "Undo the import").click();
  await expect(page.getByText("The import is undone.")).toBeVisible();
  expect(await stored(page)).toEqual({ events: [], people: [] });

  await preview(page, SEASON, "Once more.xlsx");
  await button(page, "Import 3 evenings").click();
  await page.getByRole("link", { name: /Mar 14, 2025/ }).click();
  await expect(page.locator(".champion")).toContainText("Anna");
  expect((await stored(page)).people).toEqual(first.people);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a corrected column is remembered, swappable dates are asked about, and a bad evening blocks no other", async ({ page }) => {
    const file = (...rows) => ["Date,Player,Opponent,Wins,Losses", ...rows].join("\n") + "\n";
    await page.goto("./");
    await drop(page, ["a.csv", file("03/04/2025,<b>Anna</b>,Bert,2,0")], ["b.csv", file("03/11/2025,Anna,Anna,2,0")]);
    await expect(page.locator("h1")).toHaveText("2 evenings in 2 files");
    await expect(page.locator(".problems")).toContainText("b.csv, line 2: Anna is both player and opponent.");
    await expect(blocked(page)).toHaveText("Say how the dates are written");
    await choose(page, "The month");
    await page.getByLabel(/^Wins/).selectOption("Losses");
    await page.getByLabel(/^Losses/).selectOption("Wins");
    await expect(evenings(page).first()).toContainText(/Mar 4, 2025.*won by Bert/);
    await expect(page.locator("main b")).toHaveCount(0);
    await expectAccessible(page);
    await button(page, "Import 1 evening").click();
    await expect(page.getByText("1 evening imported.")).toBeVisible();

    await preview(page, file("2025-05-02,Mira,Tom,2,1"), "c.csv");
    await expect(evenings(page)).toContainText(["won by Tom"]);
  });

  test("typed final records survive a reload, are asked for their date, and count without matches", async ({ page }) => {
    await page.goto("./#/import");
    await page.getByLabel(/^Or paste cells/).fill("Anna 3–0, Bert 2–1, Mira 1–2, Tom 0–3");
    await expect.poll(async () => (await database(page)).summaries.length).toBe(1);
    await page.reload();
    await button(page, "Read the text").click();
    await expect(blocked(page)).toHaveText("Give the date first");
    await page.getByLabel("When was it played?").fill("2026-01-09");
    await button(page, "Import 1 evening").click();
    await page.getByRole("link", { name: /Import/ }).first().click();
    await expect(page.locator(".champion")).toContainText("Anna");
    await expect(page.locator("tbody tr")).toContainText(["3–0", "2–1", "1–2", "0–3"]);
    await page.goto(page.url().replace(/standings$/, "round"));
    await expect(page.getByText("Only the final records of this evening are known.")).toBeVisible();
    await openTab(page, "Players");
    expect((await stored(page)).events).toMatchObject([{ day: "2026-01-09", encounters: [] }]);
  });

  test("reading can be cancelled, and what an earlier import left behind still opens", async ({ page }) => {
    await page.goto("./#/import");
    await expect(button(page, "Choose files")).toBeVisible();
    await database(page, { summaries: [["form/import", readFileSync("tests/samples/import-memory-v1.json", "utf8")]] });
    await page.reload();
    await expect(page.getByText("The last import brought 2 evenings.")).toBeVisible();
    await expect(page.getByLabel(/^Or paste cells/)).toHaveValue("Anna 3–0, Bert 0–3");
    const rows = Array.from({ length: 8000 }, (_, row) => `${row >> 2},A${row % 4},B${row % 4},2-1`);
    await pick(page, "Choose files", ["event,player,opponent,result", ...rows].join("\n"));
    await expect.poll(() => page.locator(".next-step progress").evaluate((bar) => bar.value), { timeout: 30_000 }).toBeGreaterThan(0);
    const readers = () => page.workers().filter((worker) => worker.url().endsWith("/reader.js")).length;
    expect(readers()).toBe(1);
    await button(page, "Cancel").click();
    await expect(button(page, "Choose files")).toBeVisible();
    await expect.poll(readers).toBe(0);
  });

  test("lines pasted into the name field are a list, which asks about a comma and counts who is new", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-write"]);
    await page.goto("./#/new");
    const field = page.getByLabel("Find or add a name");
    await field.fill("Mira");
    await field.press("Enter");
    await page.evaluate(() => navigator.clipboard.writeText("1. Mira ✅\n2. Anna, Bert\nWaiting list:\n1. Tom"));
    await field.press("Control+V");
    await expect(button(page, "Add 1 player")).toBeVisible();
    expect(plain(await sheet(page).innerText())).toMatch(/In already: Mira[^]*Tom”: Is a reserve/);
    await choose(page, "Two people");
    await button(page, "Add 2 players").click();
    await expect(button(page, "Start with 3 players")).toBeVisible();
  });
});
