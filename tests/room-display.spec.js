import { button, createEvent, fromMenu, playToTheEnd, report, reportAll, sheet, startEvent } from "./support/app.js";
import { START, startClock } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { advance, option, pairings, standings } from "./support/play.js";
import { addressOf, cells, expectAccessibleInBothThemes, field, firstRound, openResults, pastEvent } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const PHONE = { width: 360, height: 740 };
const TV = { width: 1920, height: 1080 };

/** Opens the big screen of the page's event in a second window. */
async function openScreen(page) {
  const screen = await page.context().newPage();
  await screen.setViewportSize(TV);
  await screen.goto(addressOf(page, "display"));
  return screen;
}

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
  await expect.poll(() => cells(screen)).toEqual(byName.map(([name, opponent, table]) => [table, name, opponent, ""]));
  await page.clock.setFixedTime(START + 52 * 60_000);
  await expect(screen.locator("main header")).toContainText("Round 1 of 3 · Overtime+02:00");
  await report(page, 0);
  await expect(screen.locator("tr.done")).toHaveText([/✓/, /✓/]);
  await expectAccessibleInBothThemes(screen);

  await reportAll(page);
  const ranked = (await standings(page)).map((row) => row.name);
  await expect(screen.locator(".ranks tbody .name")).toHaveText(ranked);
  await fromMenu(page, "Start the top 4 now");
  await expect(screen.locator(".tree-node").first()).toContainText(`1 ${ranked[0]} 4 ${ranked[3]}`);
  await expect(screen.locator(".tree-node")).toHaveText([/Table 1/, /Table 2/, /^(?!.*Table)/]);
  await expectAccessibleInBothThemes(screen);
  await playToTheEnd(page);
  const winner = await page.locator(".champion b").innerText();
  await expect(screen.locator("tr.winner .name")).toHaveText(winner);
  await expect(screen.locator(".display-winners")).toHaveText(winner);
  await expectAccessibleInBothThemes(screen);
});

/** The names on the screen, and whatever is too small, cut short or out of place. */
const readBoard = (page) =>
  page.locator(".display-stage").evaluate((stage) => {
    const room = stage.getBoundingClientRect();
    const names = [...stage.querySelectorAll("tbody .name")];
    const isFlawed = (cell) => {
      const box = cell.getBoundingClientRect();
      const isSmall = cell.matches(".name") && parseFloat(getComputedStyle(cell).fontSize) < 28;
      return isSmall || cell.textContent.includes("…") || cell.firstElementChild.getClientRects().length > 1 || cell.scrollWidth > cell.clientWidth || box.right > room.right + 1 || box.bottom > room.bottom + 1;
    };
    const flawed = [...stage.querySelectorAll("tbody tr > *")].filter(isFlawed);
    return { names: names.map((name) => name.textContent), flawed: flawed.map((cell) => cell.textContent) };
  });

for (const [players, mostPages] of [[8, 1], [22, 1], [60, 2], [200, 4]]) {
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

const LOOKALIKES = ["Johannes-Maximilian", "Katharina-Elisabeth"].flatMap((first) => ["Bauer", "Baumann", "Meier", "Meyer"].map((last) => `${first} ${last}`));

/** Each text must be whole on the screen, and the gaps in it must leave only one of the names. */
async function expectToldApart(cells, names) {
  await expect(cells).toHaveCount(names.length);
  const read = async () => {
    const shown = await cells.evaluateAll((all) => all.map((cell) => (cell.scrollWidth > cell.clientWidth ? "overflows" : cell.textContent)));
    return shown.map((text) => names.filter((name) => new RegExp(`^${text.replaceAll("…", ".*")}$`).test(name)).join(" or ") || text).sort();
  };
  await expect.poll(read).toEqual(names.toSorted());
}

test("long names that begin alike are cut so that each still stands for one player, on any screen", async ({ page }) => {
  await startEvent(page, { players: LOOKALIKES });
  const screen = await openScreen(page);
  for (const size of [TV, { width: 1280, height: 720 }, PHONE]) {
    await screen.setViewportSize(size);
    for (const [subject, names] of [["Seats", ".seat span"], ["Pairings", ".pairings tbody .name"], ["Pairings", 'td[data-column="opponent"]'], ["Standings", ".ranks tbody .name"]]) {
      await button(screen, subject).click();
      await expectToldApart(screen.locator(names), LOOKALIKES);
    }
  }
  await expect(screen.locator("tbody .name").first()).toContainText("…");
});

test("the final list says why a worse record stands first, and marks who has dropped", async ({ page }) => {
  const swiss = ["1,Ada,Dora,2,0,0", "1,Bert,Cem,2,0,0", "1,Emil,Finn,2,1,0", "2,Ada,Bert,2,0,0", "2,Cem,Dora,2,0,0", "2,Emil,,2,0,0"];
  await openResults(page, "Cup", swiss);
  const screen = await openScreen(page);
  const status = async () => Object.fromEntries((await cells(screen)).map(([, name, status]) => [name, status]));
  await expect.poll(status).toEqual({ Ada: "", Bert: "", Cem: "", Dora: "", Emil: "", Finn: "dropped" });
  await expect(screen.locator(".display-note")).toHaveText("");

  await fromMenu(page, "Start the top 2 now");
  await report(page, 0, "0:2");
  await playToTheEnd(page);
  await expect.poll(async () => (await cells(screen)).slice(0, 2).map((row) => row.slice(0, 3))).toEqual([["1", "Emil", "Winner"], ["2", "Ada", "Final"]]);
  await expect(screen.locator(".display-note")).toContainText("The bracket decides first");
});

test("the big screen crowns whoever has won: nobody after an unplayed final, and both of two who are level", async ({ page }) => {
  const level = ["1,Ada,Cem,2,0,0", "1,Bert,Dora,2,0,0"];
  await pastEvent(page, "Level", "2026-03-06", level);
  let screen = await openScreen(page);
  await expect.poll(async () => (await screen.locator(".display-winners bdi").allTextContents()).sort()).toEqual(["Ada", "Bert"]);
  expect((await cells(screen)).map(([place, , status]) => [place, status])).toEqual([["1", "Winner"], ["1", "Winner"], ["3", ""], ["3", ""]]);

  await openResults(page, "Unplayed", ["1,Ada,Cem,2,0,0", "1,Bert,Dora,2,1,0", "1,Emil,Finn,2,1,0"]);
  await fromMenu(page, "Start the top 2 now");
  await fromMenu(page, "Finish now");
  screen = await openScreen(page);
  await expect(screen.locator("main header")).toContainText("Finished");
  await expect(screen.locator("tbody tr")).toHaveCount(6);
  await expect(screen.locator("tr.winner, .display-winners")).toHaveCount(0);
});

test("the match for third place is in the bracket with its table, and its winner is third in the list", async ({ page }) => {
  await createEvent(page, { players: ["Ada", "Bert", "Cem", "Dora"], mode: "Knockout", prepare: async () => {
    await sheet(page).getByText("More options").click();
    await option(page, /third place/i).check();
  } });
  await advance(page, "Draw the bracket", "Semifinals");
  const losers = (await pairings(page)).map(([, loser]) => loser);
  await reportAll(page);
  await advance(page, "Next: Final", "Final");
  const screen = await openScreen(page);
  await expect(screen.locator(".tree-third")).toHaveText(new RegExp(`^Third place.*${losers[0]}.*${losers[1]}.*Table 2$`));
  await playToTheEnd(page);
  await expect.poll(async () => (await cells(screen)).slice(2).map((row) => row.slice(0, 3))).toEqual([["3", losers[0], "Third place"], ["4", losers[1], "Semifinals"]]);
});

test("a paused clock looks paused on the big screen, and a deleted event leaves it", async ({ page }) => {
  await page.clock.setFixedTime(START);
  await startEvent(page);
  await startClock(page);
  const screen = await openScreen(page);
  const [timer, sign] = [screen.getByRole("timer"), screen.locator("main header .icon-pause")];
  await expect(timer).toHaveText("50:00");
  await expect(sign).toHaveCount(0);
  const running = await timer.evaluate((clock) => getComputedStyle(clock).color);
  await button(page, "Pause the clock").click();
  await expect(screen.locator("main header")).toContainText("paused");
  await expect(sign).toBeVisible();
  await expect(timer).not.toHaveCSS("color", running);

  await fromMenu(page, "Delete event");
  await expect(screen.locator("main")).toHaveText(/^This event is deleted\.\s*To the events$/);
  await expectAccessibleInBothThemes(screen);
  await button(page.locator(".notice"), "Bring back").click();
  await expect(screen.locator("tbody tr")).toHaveCount(8);
});
