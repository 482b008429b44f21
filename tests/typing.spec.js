// Back, a reload or a change of language in mid-typing stops nothing and loses nothing.
import { readFileSync } from "node:fs";
import { EIGHT, button, createEvent, fromMenu, openTab, saved, sheet, startEvent } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { nextStep, openMore, openPlayer, typeName } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const picked = (page) => page.locator('.chip[aria-pressed="true"] bdi');
const unfold = (page) => sheet(page).locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

const FORMS = {
  "a new event's plan": async (page) => {
    await page.goto("./#/new");
    await button(page, /^Plan/).click();
  },
  "the event's settings": (page) => fromMenu(page, "Event settings"),
  "the clock's sheet": (page) => button(page, "Adjust the clock").click(),
  "a table's games": (page) => openMore(page, 0),
  "a fixed table": async (page) => {
    await openPlayer(page, "Bert");
    await unfold(page);
    await button(sheet(page), /^Fixed table/).click();
  },
  "the called draft": (page, round) => page.goto(round.replace(/round$/, "draft")),
};

for (const [form, open] of Object.entries(FORMS)) {
  test(`Back in mid-typing leaves the app running: ${form}`, async ({ page }) => {
    await page.goto("./");
    await startEvent(page);
    const round = page.url();
    const fields = page.locator(":is(body:not(:has(dialog[open])) main, dialog[open]) input:is([type=text], [inputmode=numeric])");
    for (let index = 0, count = 1; index < count; index++) {
      await page.goto("./#/");
      await page.goto(round);
      await open(page, round);
      await expect(fields.first()).toBeAttached();
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      count = await fields.count();
      await fields.nth(index).selectText();
      await page.keyboard.type("2");
      await page.goBack();
      await expect(page.locator("main h1")).toBeVisible();
      await expect(sheet(page)).toBeHidden();
    }
    await page.goto(round);
    await openTab(page, "Players");
    await saved(page);
  });
}

test("a title that is being typed is kept by Back", async ({ page }) => {
  await startEvent(page);
  await fromMenu(page, "Event settings");
  await page.getByLabel("Event name").fill("Vintage Cube");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vintage Cube");
});

test("a half-filled new event survives Back, a reload and a change of language, until it starts", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "New event" }).click();
  for (const name of ["Ada", "Bert", "Cem"]) await typeName(page, name);
  await button(page, /^Plan/).click();
  await page.getByRole("radio", { name: "Round robin" }).check();
  await page.getByLabel("Event name").fill("Pauper");
  await page.goBack();
  await page.getByRole("link", { name: "New event" }).click();
  await expect(picked(page)).toHaveText(["Ada", "Bert", "Cem"]);

  await page.getByLabel("Find or add a name").fill("Dor");
  await page.goto("./#/settings");
  await page.getByRole("radio", { name: "Deutsch" }).click();
  await page.goto("./#/new");
  await page.reload();
  await expect(page.getByLabel("Name suchen oder neu")).toHaveValue("Dor");
  await expect(button(page, /^Ablauf/)).toContainText("Pauper Draft · Jeder gegen jeden");
  await button(page, "Mit 4 Spielern starten").click();
  await saved(page);
  await page.goto("./#/new");
  await expect(nextStep(page)).toHaveText("Wähl mindestens 2 Spieler");
});

test("a form of version 1 opens on its evening, and not a week later", async ({ page }) => {
  const sample = readFileSync("tests/samples/new-event-form-v1.json", "utf8");
  await page.clock.setFixedTime(JSON.parse(sample).changed_at + 60_000);
  await page.goto("./#/new");
  await expect(nextStep(page)).toHaveText("Pick at least 2 players");
  await page.evaluate(async (record) => {
    const outcome = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await outcome(indexedDB.open("turnierwart"));
    await outcome(database.transaction("summaries", "readwrite").objectStore("summaries").put(record, "form/new-event"));
    database.close();
  }, sample);
  await page.reload();
  await expect(picked(page)).toHaveText(["Anna Bauer", "Bert"]);
  await expect(button(page, /^Plan/)).toContainText("Friday Cube 42 Draft · 2 rounds · 40 min");
  await page.clock.setFixedTime(JSON.parse(sample).changed_at + 7 * 24 * 3_600_000);
  await page.reload();
  await expect(nextStep(page)).toHaveText("Pick at least 2 players");
});

test("a name that is typed without Enter plays too", async ({ page }) => {
  await page.goto("./#/new");
  for (const name of ["Ada", "Bert"]) await typeName(page, name);
  await page.getByLabel("Find or add a name").fill("Cem");
  await button(page, "Start with 3 players").click();
  await expect(page.locator(".seat")).toHaveCount(3);
  await expect(page.locator(".seat", { hasText: "Cem" })).toBeVisible();
});

test("Enter picks the only Bert, asks between two Annas, and makes no second person", async ({ page }) => {
  await createEvent(page, { players: ["Bert Kol", ...EIGHT.slice(0, 2)] });
  await page.goto("./#/new");
  await typeName(page, "Bert");
  await typeName(page, "Anna");
  await expect(sheet(page).locator(".row")).toHaveText(["Anna Bauer", "Anna Meier", "Somebody new"]);
  await button(sheet(page), "Anna Meier").click();
  await expect(picked(page)).toHaveText(["Anna Meier", "Bert Kol"]);
  await expect(page.locator(".chip")).toHaveCount(3);

  await page.getByLabel("Find or add a name").fill("Bauer");
  await expect(page.getByText("Enter picks Anna Bauer.")).toBeVisible();
  await button(page, "Somebody new").click();
  await expect(picked(page)).toHaveText(["Bauer", "Anna Meier", "Bert Kol"]);
});
