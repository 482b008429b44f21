// One tap does one thing.
import { button, createEvent, fromMenu, numbered, openTab, playToTheEnd, report, reportAll, saved, sheet, startEvent, tables } from "./support/app.js";
import { startClock } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { nextStep, notice, openMore } from "./support/play.js";
import { doubleTap, journalLength, middleOf, rest } from "./support/taps.js";

test.use({ serviceWorkers: "block", tapPause: true });

const entered = (page) => page.locator('main .result[aria-pressed="true"]');

async function expectSteps(page, count, act) {
  const before = await journalLength(page);
  await act();
  expect((await journalLength(page)) - before).toBe(count);
}

for (const gap of [80, 350]) {
  test(`a second tap after ${gap} ms hits nothing in the sheet that the first has opened`, async ({ page }) => {
    await startEvent(page);
    for (const position of [0, 1, 2, 3]) {
      await expectSteps(page, 0, () => doubleTap(page, button(tables(page).nth(position), "More"), { gap, stray: 24 }));
      await expect(sheet(page)).toContainText("They sat opposite each other");
      await page.keyboard.press("Escape");
    }
  });
}

test("a double tap enters no result for the table that moves up", async ({ page }) => {
  await startEvent(page, { players: numbered(20), format: "Constructed" });
  await button(page, "Only open").click();
  await expectSteps(page, 1, () => doubleTap(page, button(tables(page).first(), "2:0")));
  await expect(tables(page)).toHaveCount(9);
});

test("in a round robin a double tap starts one match and enters one result", async ({ page }) => {
  await createEvent(page, { players: numbered(6), mode: "Round robin", format: "Constructed" });
  await expectSteps(page, 1, () => doubleTap(page, button(page, "Start playing")));
  const suggested = page.locator("main .row:has(.icon-play)").first();
  await expectSteps(page, 1, () => doubleTap(page, suggested));
  await expectSteps(page, 1, () => doubleTap(page, suggested));
  await expect(tables(page)).toHaveCount(2);
  await expectSteps(page, 1, () => doubleTap(page, button(tables(page).first(), "2:1")));
  await expect(tables(page)).toHaveCount(1);
});

test("a double tap draws, starts, pauses and undoes once, and stops at the winner", async ({ page }) => {
  await createEvent(page, { players: numbered(2) });
  await doubleTap(page, button(page, "Start round 1"));
  await expect(nextStep(page)).toHaveText("Start the clock");
  await doubleTap(page, button(page, "Start the clock"));
  await doubleTap(page, button(page, "Pause the clock"));
  await expect(page.locator(".clock.paused")).toContainText("paused");
  await doubleTap(page, button(page, "Start the clock"));
  await expect(button(page, "Pause the clock")).toBeVisible();

  await report(page, 0, "2:0");
  await report(page, 0, "1:2");
  await doubleTap(page, button(page.locator("header"), "Undo"));
  await expect(entered(page)).toHaveText(["2:0"]);
  await doubleTap(page, button(page, "Finish the event"));
  await expect(page.locator(".champion")).toBeVisible();
});

test("a double tap leaves the called draft running", async ({ page }) => {
  await createEvent(page);
  await page.getByRole("link", { name: /Called draft/i }).click();
  await doubleTap(page, nextStep(page).getByRole("button"));
  await expect(nextStep(page)).toHaveText("Pause");
});

test("quick taps count on two resting controls, and on a stepper", async ({ page }) => {
  await startEvent(page);
  const places = [];
  for (const position of [0, 1, 2]) places.push(await middleOf(button(tables(page).nth(position), "2:1")));
  await rest(page);
  for (const place of places) await page.mouse.click(...place);
  await expect(entered(page)).toHaveCount(3);

  await openMore(page, 3);
  const more = button(sheet(page), /^Increase: Extra minutes/);
  if (!(await more.isVisible())) await sheet(page).locator("summary").last().click();
  await doubleTap(page, more);
  await expect(sheet(page).getByRole("textbox", { name: /^Extra minutes/ })).toHaveValue("2");
});

test("an offer to undo goes with the next step, instead of doing nothing", async ({ page }) => {
  await startEvent(page, { format: "Constructed", players: numbered(20) });
  await fromMenu(page, "Pair again");
  await expect(button(notice(page), "Undo")).toBeVisible();
  await report(page, 0);
  await expect(notice(page)).toHaveCount(0, { timeout: 1000 });
});

test("a message covers no result button and moves none, and an error goes with its cause", async ({ page }) => {
  await startEvent(page, { players: numbered(11) });
  await startClock(page);
  const buttons = () => page.locator(".result").evaluateAll((all) =>
    all.map((result) => {
      const { x, y, width, height } = result.getBoundingClientRect();
      return [y, document.elementFromPoint(x + width / 2, y + height / 2) === result];
    }));
  await rest(page);
  await page.evaluate(() => scrollTo(0, 0));
  const before = await buttons();
  await fromMenu(page, "Pair again");
  await expect(notice(page)).toContainText("Round 1 follows the seats");
  await rest(page);
  expect(await buttons()).toEqual(before);
  await report(page, 0);
  await expect(notice(page)).toHaveCount(0, { timeout: 1000 });
});

test("a paused clock looks paused on every screen, the games too", async ({ page }) => {
  await startEvent(page);
  await startClock(page);
  await button(page, "Pause the clock").click();
  await saved(page);
  await openTab(page, "Standings");
  for (const address of [page.url(), "./#/games/werewolf", "./#/games/adventure"]) {
    await page.goto(address);
    await expect(page.locator(".clock-chip.paused .icon-pause")).toBeVisible();
    await expect(page.locator(".clock-chip")).toContainText("paused");
  }
  await page.goto("./#/");
  await expect(page.locator(".running.paused")).toContainText("paused");
});

test("the arrow of a finished event leads to the list, however the event was reached", async ({ page }) => {
  await page.goto("./");
  await startEvent(page, { players: numbered(2) });
  await reportAll(page);
  await playToTheEnd(page);
  const standings = page.url();
  await page.getByRole("link", { name: "Share the result" }).click();
  await page.evaluate((address) => (location.href = address), standings.replace(/standings$/, "players"));
  await openTab(page, "Standings");
  await button(page, "Back").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Turnierwart");
});
