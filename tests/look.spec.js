// What fits where: a phone, its system bars, and a desktop.
import { EIGHT, button, createEvent, fromMenu, openTab, playToTheEnd, reportAll, sheet, startEvent, tables } from "./support/app.js";
import { startClock } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { advance, nextStep } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const edges = (target) => target.evaluate((element) => element.getBoundingClientRect().toJSON());

async function speakGerman(page) {
  await page.evaluate(() => localStorage.setItem("turnierwart.language", '"de"'));
  await page.reload();
}

for (const players of [EIGHT, EIGHT.slice(1)]) {
  test(`each round of ${players.length} fits one phone screen with its clock`, async ({ page }) => {
    await startEvent(page, { players });
    for (const round of [1, 2, 3]) {
      await startClock(page);
      const [header, dock] = [await edges(page.locator("header")), await edges(page.locator(".dock"))];
      await expect(page.getByRole("timer")).toBeInViewport({ ratio: 1 });
      expect((await edges(tables(page).first())).top).toBeGreaterThanOrEqual(header.bottom);
      expect((await edges(page.locator("main :is(.table, .byes)").last())).bottom).toBeLessThanOrEqual(dock.top);
      await reportAll(page);
      if (round < 3) await advance(page, `Pair round ${round + 1}`, `Round ${round + 1}`);
    }
  });
}

test("at 320 px the header is whole, with a long German title and a clock beside it", async ({ page }) => {
  const title = "Donnerstagabendwürfelmeisterschaft im Hinterzimmer 42";
  await startEvent(page, { title });
  await startClock(page);
  await openTab(page, "Standings");
  await page.setViewportSize({ width: 320, height: 640 });
  await speakGerman(page);
  await expect(page.locator(".titles")).toHaveText(`${title}Runde 1 von 3 gespeichert`);
  await expect(page.locator(".clock-chip")).toBeInViewport({ ratio: 1 });
  const overflow = (parts) => parts.map((part) => [part.scrollWidth - part.clientWidth, getComputedStyle(part).overflow]);
  expect(await page.locator("html, .titles > *").evaluateAll(overflow)).toEqual(Array(3).fill([0, "visible"]));
});

test("titles, main buttons, tabs and sheets keep clear of the system's bars", async ({ page, context }) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 48, bottom: 34 } });
  const expectClear = async (...targets) => {
    for (const target of targets) {
      await expect.poll(async () => (await edges(target)).top).toBeGreaterThanOrEqual(48);
      await expect.poll(async () => (await edges(target)).bottom).toBeLessThanOrEqual(844 - 34);
    }
  };
  const [title, mainButton] = [page.locator("h1"), nextStep(page).locator(".button").last()];
  await startEvent(page);
  await expectClear(title, mainButton, page.getByRole("navigation").getByRole("link").first());
  await button(page, "Event menu").click();
  await expectClear(sheet(page).locator(".row").last());
  for (const address of ["./#/new", "./#/games/werewolf"]) {
    await page.goto(address);
    await expectClear(title, mainButton);
  }
});

test("a desktop shows clock, tables and standings side by side", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await startEvent(page);
  const [clock, table, standings] = await Promise.all([".clock", ".tables", ".side table"].map((part) => edges(page.locator(part))));
  expect([clock.right < table.left, table.right < standings.left]).toEqual([true, true]);
  await expect(page.locator(".side tbody tr")).toHaveCount(8);
  await expect(page.locator(".side tbody tr").last()).toBeInViewport({ ratio: 1 });
});

test("no menu of an event has more than six entries", async ({ page }) => {
  async function expectShortMenus(submenus) {
    for (const submenu of [undefined, ...submenus]) {
      await button(page, "Event menu").click();
      if (submenu) await button(sheet(page), new RegExp(`^${submenu}`)).click();
      await expect(sheet(page).getByRole("heading")).toHaveText(submenu ?? "Event menu");
      expect(await sheet(page).locator(".row").count()).toBeLessThanOrEqual(6);
      await page.keyboard.press("Escape");
    }
  }
  await createEvent(page);
  await expectShortMenus(["Share or print", "More"]);
  await advance(page, "Start round 1", "Round 1");
  await reportAll(page);
  // With something to redo, the menu is at its longest.
  await button(page.locator("header"), "Undo").click();
  await expectShortMenus(["Change the rounds", "Share or print", "More"]);
  await playToTheEnd(page);
  await fromMenu(page, "Reopen the event");
  await button(page.locator("header"), "Undo").click();
  await expectShortMenus(["Share or print", "More"]);
  // Without a cut, a finished event can also draft again.
  await startEvent(page, { players: EIGHT.slice(0, 4) });
  await playToTheEnd(page);
  await expectShortMenus(["More"]);
});
