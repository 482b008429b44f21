// The way to round 1, and the home screen that it starts from.
import { EIGHT, button, createEvent, fromMenu, numbered, playToTheEnd, reportAll, saved, sheet, startEvent, tables } from "./support/app.js";
import { startClock, travelTo } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { nextStep } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const plan = (page) => button(page, /^Plan/);

async function finishedEvening(page, options) {
  await startEvent(page, options);
  await reportAll(page);
  await fromMenu(page, "Finish now");
  await expect(link(page, "Share the result")).toBeVisible();
  await saved(page);
}

/** Counts what reaches the page from a finger, from the home screen to a round 1 whose clock runs. */
async function tapsToRoundOne(page, choose) {
  await page.goto("./#/");
  await page.reload();
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, true);
    addEventListener("keydown", () => (window.taps += 100), true);
  });
  await choose();
  for (const step of ["Start with 8 players", "Start round 1", "Start the clock"]) await button(nextStep(page), step).click();
  await expect(nextStep(page)).toHaveText("Waiting for tables 1, 2, 3 and 4");
  await expect(button(page, "Pause the clock")).toBeVisible();
  await saved(page);
  return page.evaluate(() => window.taps);
}

test("eight regulars reach a timed round 1 in four taps from Same again, and in twelve from nothing", async ({ page }) => {
  await finishedEvening(page, { title: "Friday Cube 41" });
  expect(await tapsToRoundOne(page, () => link(page, "Same again").click())).toBe(4);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday Cube 42");

  const fromNothing = async () => {
    await link(page, "New event").click();
    for (const name of EIGHT) await button(page, name).click();
  };
  expect(await tapsToRoundOne(page, fromNothing)).toBe(12);
  await expect(tables(page)).toHaveCount(4);
});

test("home leads with the running event and its clock, then the next evening, then the winners", async ({ page }) => {
  await startEvent(page, { title: "Sunday Pauper 17", players: ["Ada", "Bert"] });
  await playToTheEnd(page);
  const winner = await page.locator(".champion b").innerText();
  await startEvent(page);
  await startClock(page);
  await page.goto("./#/");
  await expect(page.locator("main h2")).toHaveText(["Friday Cube", "Sunday Pauper 18", "Lately"]);
  await expect(page.locator(".running .clock-time")).toHaveText(/^(50:00|49:\d\d)$/);
  await expect(page.getByRole("link", { name: /Sunday Pauper 17/ })).toContainText(`Won by ${winner}`);
  await expect(page.locator("main .banner")).toHaveCount(0);
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Events", "Club", "Games", "Settings"]);
});

test("regulars come first, a search is in the alphabet's order, and the last mode is remembered", async ({ page }) => {
  await finishedEvening(page, { players: ["Ada", "Mara", "Zora"] });
  await finishedEvening(page, { players: ["Zora", "Mara"] });
  await finishedEvening(page, { players: ["Zora", "Lara"] });
  await createEvent(page, { players: ["Ada", "Lara"], mode: "Round robin" });
  await page.goto("./#/new");
  await expect(page.locator(".chip bdi")).toHaveText(["Zora", "Mara", "Lara", "Ada"]);
  await expect(plan(page)).toContainText("Round robin");
  await page.getByLabel("Find or add a name").fill("a");
  await expect(page.locator(".chip bdi")).toHaveText(["Ada", "Lara", "Mara", "Zora"]);
});

test("from twelve players a draft starts as pods, and Same again keeps them", async ({ page }) => {
  await createEvent(page, { players: numbered(16) });
  await expect(page.locator(".seating")).toHaveCount(2);
  await button(page, "Start round 1").click();
  await reportAll(page);
  await fromMenu(page, "Finish now");
  await fromMenu(page, "Same again");
  await expect(plan(page)).toContainText("2 draft pods · 3 rounds, top 4");
  await plan(page).click();
  await expect(sheet(page).getByRole("switch", { name: /^Look ahead/ })).toBeHidden();
  await page.getByRole("radio", { name: "One pod" }).check();
  await button(sheet(page), "Done").click();
  await expect(plan(page)).toContainText("Draft · 4 rounds, top 4");
});

test("the day of a finished event can be changed, and is the same in another time zone", async ({ newDevice }) => {
  const page = await newDevice({ timezoneId: undefined });
  await travelTo(page, "Pacific/Auckland");
  await finishedEvening(page, { players: ["Ada", "Bert"] });
  await fromMenu(page, "Event settings");
  await page.getByLabel("Played on").fill("2025-03-14");
  await saved(page);
  await page.goto("./#/");
  await expect(page.getByRole("link", { name: /Friday Cube/ })).toContainText("Mar 14, 2025");
  await travelTo(page, "Pacific/Honolulu");
  await page.reload();
  await expect(page.getByRole("link", { name: /Friday Cube/ })).toContainText("Mar 14, 2025");
});
