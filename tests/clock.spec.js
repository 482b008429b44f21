import { button, createEvent, openTab, report, reportAll, setNumber, sheet, startEvent, tables } from "./support/app.js";
import { START, listen, passTo, startClock, travelTo } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { advance, openMore, option } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const timer = (page) => page.getByRole("timer");
const TEN_MINUTES = ["880 Hz for 0.9 s", "880 Hz for 0.9 s"];
const OVERTIME = ["523 Hz for 0.6 s", "523 Hz for 0.6 s", "523 Hz for 0.6 s", "spoken word"];
const heardAt = (time, sounds) => sounds.map((sound) => `${time} ${sound}`);

test("two long beeps sound at ten minutes left, three lower ones and the word at zero", async ({ page }) => {
  const heard = await listen(page);
  await startEvent(page);
  await expect(timer(page)).toHaveText("50:00");
  await startClock(page);
  await expect(page.locator(".clock-status")).toHaveText(/ends 0?7:50/);
  await passTo(page, 39, 59);
  await expect(timer(page)).toHaveText("10:01");
  await passTo(page, 40);
  await expect.poll(() => heard).toEqual(heardAt("19:40:00", TEN_MINUTES));
  await passTo(page, 49, 59);
  await passTo(page, 50);
  await expect.poll(() => heard.length).toBe(6);
  await passTo(page, 52, 15);
  await expect(timer(page)).toHaveText("+02:15");
  expect(heard).toEqual([...heardAt("19:40:00", TEN_MINUTES), ...heardAt("19:50:00", OVERTIME)]);
});

test("the clock runs on through a reload, repeats no call, and gives a missed one at the next tap", async ({ page }) => {
  const heard = await listen(page);
  await startEvent(page);
  await startClock(page);
  await passTo(page, 41);
  await expect.poll(() => heard.length).toBe(2);
  await page.reload();
  await expect(timer(page)).toHaveText("09:00");
  await page.getByText("tap to enable sound").click();
  await passTo(page, 42);
  await page.reload();
  await passTo(page, 55);
  await expect(timer(page)).toHaveText("+05:00");
  await page.getByText("tap to enable sound").click();
  await expect.poll(() => heard).toEqual([...heardAt("19:41:00", TEN_MINUTES), ...heardAt("19:55:00", OVERTIME)]);
});

test("the last result stops the clock in silence, and undo resumes it toward its deadline", async ({ page }) => {
  const heard = await listen(page);
  await startEvent(page);
  await startClock(page);
  await passTo(page, 30);
  await reportAll(page);
  await passTo(page, 45);
  await expect(page.locator(".clock")).toContainText("20:00all results are in");
  expect(heard).toEqual([]);
  await button(page, "Undo").click();
  await expect(timer(page)).toHaveText("05:00");
  await report(page, 3);
  await advance(page, "Pair round 2", "Round 2 of 3");
  await expect(page.locator(".clock")).toContainText("50:00not started");
});

test("the clock pauses, takes minutes, and is seen and heard on other screens", async ({ page }) => {
  const heard = await listen(page);
  await startEvent(page);
  await startClock(page);
  await passTo(page, 20);
  await button(page, "Pause the clock").click();
  await passTo(page, 60);
  await button(page, "Adjust the clock").click();
  for (const change of ["−5 min", "+1 min"]) await button(sheet(page), change).click();
  await page.keyboard.press("Escape");
  await expect(timer(page)).toHaveText("26:00");
  await startClock(page);
  await button(page, "Back").click();
  await openTab(page, "Settings");
  await passTo(page, 76);
  await expect(page.locator(".clock-chip")).toHaveText("10:00");
  await expect.poll(() => heard).toEqual(heardAt("20:16:00", TEN_MINUTES));
});

test("a table with extra time counts down to its own end", async ({ page }) => {
  await listen(page);
  await startEvent(page);
  await startClock(page);
  await openMore(page, 1);
  await setNumber(page, "Extra minutes for this table", 7);
  await page.keyboard.press("Escape");
  await passTo(page, 52);
  await expect(tables(page).locator(".badge")).toHaveText(["+7 min · 05:00"]);
});

test("a running clock keeps the screen awake unless the settings say no", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { released: false, release: async () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await startEvent(page);
  await expectLocks(0);
  await startClock(page);
  await expectLocks(1);
  await reportAll(page);
  await expectLocks(0);
  await button(page, "Undo").click();
  await expectLocks(1);
  await page.goto("./#/settings");
  await option(page, "Keep the screen awake").uncheck();
  await expectLocks(0);
});

test("the settings test both sounds and set the round time of new events", async ({ page }) => {
  const heard = await listen(page);
  await page.goto("./#/settings");
  await button(page, "Ten minutes").click();
  await expect.poll(() => heard.length).toBe(2);
  await button(page, "Overtime").click();
  await expect.poll(() => heard).toEqual(heardAt("19:00:00", [...TEN_MINUTES, ...OVERTIME]));
  await setNumber(page, "Minutes per round in new events", 40);
  await page.reload();
  await createEvent(page);
  await expect(page.locator(".clock")).toContainText("25:00Deck building");
  await advance(page, "Start round 1", "Round 1");
  await expect(timer(page)).toHaveText("40:00");
});

test("a device's time that is set back is named, and one tap takes it off the clock", async ({ page }) => {
  await listen(page);
  await startEvent(page);
  await startClock(page);
  await passTo(page, 20);
  await passTo(page, 20 - 60);
  await expect(page.locator(".banner")).toContainText("the clock shows 60 min too much");
  await button(page, "Take 60 min off").click();
  await expect(timer(page)).toHaveText("30:00");
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("a time that was set back while the app was closed is named too", async ({ page }) => {
  await listen(page);
  await startEvent(page);
  await startClock(page);
  const round = page.url();
  await page.goto("about:blank");
  await page.clock.setFixedTime(START - 3_600_000);
  await page.goto(round);
  await button(page, "Take 60 min off").click();
  await expect(timer(page)).toHaveText("50:00");
});

test("the round's end and the evening's follow a change of time zone", async ({ newDevice }) => {
  const page = await newDevice({ timezoneId: undefined });
  await travelTo(page, "Europe/Berlin");
  await listen(page);
  await startEvent(page, { mode: "Swiss" });
  await startClock(page);
  await expect(page.getByText(/you finish around 0?9:40/)).toBeVisible();
  await travelTo(page, "Europe/London");
  await expect(page.locator(".clock-status")).toHaveText(/ends 0?6:50/);
  await expect(page.getByText(/you finish around 0?8:40/)).toBeVisible();
});
