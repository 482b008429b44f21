import { button, createEvent, reportAll, setNumber, startEvent } from "./support/app.js";
import { listen, passTo, startClock } from "./support/clock.js";
import { launchOptions } from "./support/chromium.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { advance, expectPairs, option } from "./support/play.js";
import { addressOf, expectAccessibleInBothThemes } from "./support/room.js";

// The headless shell has no notifications.
test.use({ launchOptions });

const timer = (page) => page.getByRole("timer");
const dial = (page) => page.locator(".draft-countdown");
const pitches = (heard) => heard.splice(0).map((sound) => Number(sound.split(" ")[1]));

test("the seating picture runs clockwise, names the passing directions, and round 1 goes across it", async ({ page }) => {
  await createEvent(page);
  await expect(page.locator(".seating")).toContainText(/Packs 1 and 3 go left.*Pack 2 goes right/);
  const seats = await page.locator(".seat").evaluateAll((all) =>
    all.map((seat) => ({ name: seat.querySelector("span").textContent, ...seat.getBoundingClientRect().toJSON() })),
  );
  const steps = seats.slice(1).map((seat, index) => [seat.x - seats[index].x, seat.y - seats[index].y].map(Math.sign));
  const [down, left, up] = [[0, 1], [-1, 0], [0, -1]];
  expect(steps).toEqual([down, down, down, left, up, up, up]);
  await expectAccessibleInBothThemes(page);
  await advance(page, "Start round 1", "Round 1");
  await expectPairs(page, [0, 1, 2, 3].map((seat) => [seats[seat].name, seats[seat + 4].name]));
});

test("a called draft times and sounds each pick, survives a reload, and ends in deck building", async ({ page }) => {
  const heard = await listen(page);
  await createEvent(page);
  await page.getByRole("link", { name: "Called draft" }).click();
  await setNumber(page, "Packs per player", 2);
  await setNumber(page, "Cards per pack", 13);
  await expect(dial(page)).toContainText("Open the pack and count 13 cards");
  await expectAccessibleInBothThemes(page);

  await button(page, "Start the first pick").click();
  for (const [second, shown, sounds] of [
    [0, "Pick 135Take one of 13 cards", [659, 880]],
    [25, "Pick 110Take one of 13 cards", [1047, 1047]],
    [33, "Pick 12Take one of 13 cards", [1047]],
    [35, "Pass to the left", [392]],
    [40, "Pick 230Take one of 12 cards", [659, 880]],
  ]) {
    await passTo(page, 0, second);
    await expect(dial(page)).toContainText(shown);
    await expect.poll(() => heard.length).toBe(sounds.length);
    expect(pitches(heard)).toEqual(sounds);
  }
  await button(page, "Pause").click();
  await passTo(page, 5);
  await page.reload();
  await expect(timer(page)).toHaveText("30");
  await button(page, "Resume").click();

  await passTo(page, 10);
  await expect(dial(page)).toContainText("Take the last card");
  await button(page, "Go on").click();
  await expect(dial(page)).toContainText("60Look through your picks");
  await button(page, "Skip ahead").click();
  await expect(dial(page)).toContainText(/Pack 2 of 2.*This pack goes right/);
  await button(page, "Start the first pick").click();
  await passTo(page, 20);
  await button(page, "Go on").click();
  await button(page, "Start deck building").click();
  await expect(button(page, "Pause the clock")).toBeVisible();
  await passTo(page, 21);
  await expect(timer(page)).toHaveText("24:00");
});

test("the big screen shows the call of a running draft before the clock for deck building, and then that clock", async ({ page, context }) => {
  await listen(page);
  await createEvent(page);
  const screen = await context.newPage();
  await screen.goto(addressOf(page, "display"));
  await page.getByRole("link", { name: "Called draft" }).click();
  await button(page, "Start the first pick").click();
  await expect(screen.locator("main header")).toContainText("Pack 1 of 3 · Pick 1 · Take one of 15 cards40");
  await button(page, "Back").click();
  await startClock(page);
  await expect(screen.locator("main header")).toContainText(/Take one of 15 cards40.*Deck building\s· ends 0?7:25.*25:00/);
  await expect(timer(screen)).toHaveText("40");
  await passTo(page, 10);
  await expect(screen.locator("main header")).toContainText(/Deck building\s· ends 0?7:25.*15:00.*Take the last card/);
  await expect(timer(screen)).toHaveText("15:00");
});

test("the expected end counts the rounds to come, and moves up when one ends early", async ({ page }) => {
  await listen(page);
  await startEvent(page);
  await startClock(page);
  // 50 minutes, then two Swiss rounds and two of the top 4 at 55 each.
  await expect(page.getByText(/you finish around 11:30/)).toBeVisible();
  await passTo(page, 30);
  await reportAll(page);
  await expect(page.getByText(/you finish around 11:10/)).toBeVisible();
});

test("the background alarm hums and notifies only once it is switched on", async ({ page, context }) => {
  await context.grantPermissions(["notifications"]);
  const heard = await listen(page);
  await page.addInitScript(() => {
    window.notified = [];
    ServiceWorkerRegistration.prototype.showNotification = async (title, { body }) => window.notified.push(`${title}: ${body}`);
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
      return play.call((window.hum = this));
    };
    Object.defineProperties(document, { visibilityState: { get: () => (window.isAway ? "hidden" : "visible") }, hidden: { get: () => !!window.isAway } });
  });
  const state = () => page.evaluate(() => ({ hums: window.hum?.paused === false, notified: window.notified }));
  const leave = (isAway) => page.evaluate((isAway) => (window.isAway = isAway), isAway);
  await startEvent(page);
  await waitUntilOfflineReady(page);
  await startClock(page);
  await leave(true);
  await passTo(page, 40);
  await expect.poll(() => heard.length).toBe(2);
  expect(await state()).toEqual({ hums: false, notified: [] });

  await leave(false);
  await page.goto("./#/settings");
  await expect(page.getByText(/pauses other apps’ music, and a locked phone may still stay silent/)).toBeVisible();
  await option(page, "Alarm in the background").check();
  await leave(true);
  await passTo(page, 50);
  await expect.poll(state).toEqual({ hums: true, notified: ["Friday Cube: Time is up"] });
  await option(page, "Alarm in the background").uncheck();
  await expect.poll(async () => (await state()).hums).toBe(false);
});

test.describe("with the pause after a tap", () => {
  test.use({ tapPause: true });

  test("a double tap pauses the called draft once, and a paused draft says so on both screens", async ({ page, context }) => {
    await listen(page);
    await createEvent(page);
    const screen = await context.newPage();
    await screen.goto(addressOf(page, "display"));
    await page.getByRole("link", { name: "Called draft" }).click();
    await button(page, "Start the first pick").dblclick({ delay: 50 });
    await expect(button(page, "Pause")).toBeVisible();
    await expect(dial(page)).not.toHaveClass(/paused/);
    await button(page, "Pause").dblclick({ delay: 50 });
    await expect(dial(page)).toContainText("paused");
    await expect(dial(page)).toHaveClass(/paused/);
    await expect(screen.locator("main header")).toContainText("Take one of 15 cards · paused");
  });
});
