import { button, createEvent, fromMenu, playToTheEnd, report, reportAll } from "./support/app.js";
import { START, startClock } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { advance, pairings, standings } from "./support/play.js";
import { addressOf, cells, expectAccessibleInBothThemes, field, firstRound, openResults } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const TV = { width: 1920, height: 1080 };

test("the big screen opens in a second window and follows the evening from seats to winner", async ({ page }) => {
  await page.clock.setFixedTime(START);
  await createEvent(page);
  const opened = page.waitForEvent("popup");
  await fromMenu(page, "Big screen");
  const screen = await opened;
  await screen.setViewportSize(TV);
  await expect(screen.locator(".seat")).toHaveText(await page.locator(".seat").allTextContents());
  for (const [subject, advice] of [["Pairings", "once round 1 has started"], ["Standings", "once round 1 has started"], ["Bracket", "No bracket yet"]]) {
    await button(screen, subject).click();
    await expect(screen.locator(".display-stage")).toContainText(advice);
  }
  await button(screen, "Automatic").click();

  await advance(page, "Start round 1", "Round 1");
  await startClock(page);
  const byName = (await pairings(page)).flatMap(([a, b], index) => [[a, b, `${index + 1}`], [b, a, `${index + 1}`]]).sort();
  await expect.poll(() => cells(screen)).toEqual(byName);
  await page.clock.setFixedTime(START + 52 * 60_000);
  await expect(screen.locator("main header")).toContainText("Round 1 of 3 · Overtime+02:00");
  await report(page, 0);
  await expect(screen.locator("tr.done")).toHaveCount(2);
  await expectAccessibleInBothThemes(screen);

  await reportAll(page);
  const ranked = (await standings(page)).map((row) => row.name);
  await expect(screen.locator(".ranks tbody .name")).toHaveText(ranked);
  await fromMenu(page, "Start the top 4 now");
  await expect(screen.locator(".tree-node").first()).toContainText(`1 ${ranked[0]} 4 ${ranked[3]}`);
  await expectAccessibleInBothThemes(screen);
  await playToTheEnd(page);
  await expect(screen.locator("tr.winner .name")).toHaveText(await page.locator(".champion b").innerText());
});

/** The names on the screen, and whatever is too small, cut short or out of place. */
const readBoard = (page) =>
  page.locator(".display-stage").evaluate((stage) => {
    const room = stage.getBoundingClientRect();
    const names = [...stage.querySelectorAll("tbody .name")];
    const isFlawed = (cell) => {
      const box = cell.getBoundingClientRect();
      const isSmall = cell.matches(".name") && parseFloat(getComputedStyle(cell).fontSize) < 28;
      return isSmall || cell.scrollWidth > cell.clientWidth || box.right > room.right + 1 || box.bottom > room.bottom + 1;
    };
    const flawed = [...stage.querySelectorAll("tbody tr > *")].filter(isFlawed);
    return { names: names.map((name) => name.textContent), flawed: flawed.map((cell) => cell.textContent) };
  });

for (const [players, mostPages] of [[8, 1], [60, 2], [200, 4]]) {
  test(`${players} players are all readable at 1920 × 1080, on at most ${mostPages} pages that turn by themselves`, async ({ page }) => {
    let now = START;
    await page.clock.setFixedTime(now);
    await openResults(page, "Open", firstRound(field(players)));
    await page.setViewportSize(TV);
    await page.goto(addressOf(page, "display"));
    for (const [subject, list] of [["Pairings", ".pairings"], ["Standings", ".ranks"]]) {
      await button(page, subject).click();
      await expect(page.locator(list).first()).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      const label = page.locator("main footer > p");
      const pages = Number(/of (\d+)/.exec(await label.textContent())?.[1] ?? 1);
      expect(pages).toBeLessThanOrEqual(mostPages);
      const seen = [];
      for (let number = 1; number <= pages; number++) {
        await expect(label).toHaveText(pages > 1 ? `Page ${number} of ${pages}` : "");
        const { names, flawed } = await readBoard(page);
        expect(flawed).toEqual([]);
        seen.push(...names);
        await page.clock.setFixedTime((now += 10_000));
      }
      expect([seen.length, new Set(seen).size]).toEqual([players, players]);
    }
  });
}
