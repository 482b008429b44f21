import { button, createEvent, fromMenu, numbered, openTab, playToTheEnd, report, reportAll, saved, setNumber, sheet, startEvent, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { addPlayer, advance, choose, expectPairs, nextStep, openPlayer, option, pairings, pointsOf, showRound, standings, tableOf, unordered } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const SIX = ["Ada", "Bert", "Cem", "Dario", "Eva", "Finn"];
const moreOptions = (page) => page.getByText("More options").click();
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const resultButtons = (page) => tables(page).first().locator(".result");

async function seededKnockout(page, players) {
  const prepare = () => option(page, "Seed in the order picked").check();
  await createEvent(page, { players, mode: "Knockout", format: "Constructed", prepare });
  await button(page, "Draw the bracket").click();
}

test("a Swiss Sealed of six plays five best-of-one rounds without a rematch", async ({ page }) => {
  const prepare = async () => {
    await setNumber(page, "Swiss rounds", 5);
    await moreOptions(page);
    await radio(page, "Best of 1").check();
  };
  await createEvent(page, { players: SIX, mode: "Swiss", format: "Sealed", prepare });
  await expect(page.getByRole("timer")).toHaveText("20:00");
  await expect(page.locator(".seat")).toHaveCount(0);
  const played = [];
  for (let round = 1; round <= 5; round++) {
    await advance(page, `${round === 1 ? "Start" : "Pair"} round ${round}`, `Round ${round} of 5`);
    played.push(...(await pairings(page)));
    await reportAll(page);
  }
  await expect(resultButtons(page)).toHaveText(["1:0", "Draw", "0:1"]);
  expect(new Set(unordered(played)).size).toBe(15);
  await playToTheEnd(page);
});

test("a knockout of six gives the top seeds byes and ends with a champion", async ({ page }) => {
  await seededKnockout(page, SIX);
  await expectPairs(page, [["Dario", "Eva"], ["Cem", "Finn"]]);
  await expect(page.locator(".byes .row")).toHaveText(["Ada · Bye", "Bert · Bye"]);
  await playToTheEnd(page);
  expect((await standings(page)).map((row) => `${row.name}: ${row.note}`)).toEqual([
    "Ada: Winner",
    "Bert: Final",
    "Cem: Semifinals",
    "Dario: Semifinals",
    "Eva: Quarterfinals",
    "Finn: Quarterfinals",
  ]);
});

test("a Swiss with a top 3 plays best of five to its end", async ({ page }) => {
  const prepare = async () => {
    await setNumber(page, "Swiss rounds", 1);
    await setNumber(page, "Players in the cut", 3);
    await moreOptions(page);
    await radio(page, "Best of 5").check();
  };
  await startEvent(page, { players: SIX, prepare });
  await expect(resultButtons(page)).toHaveText(["3:0", "3:1", "3:2", "Draw", "2:3", "1:3", "0:3"]);
  const [one, two, three] = (await pairings(page)).map((pair) => pair[0]);
  for (const position of [0, 1, 2]) await report(page, position, `3:${position}`);
  await advance(page, "Start the top 3", "Semifinals");
  await expectPairs(page, [[two, three]]);
  await playToTheEnd(page);
  await expect(page.locator(".champion b")).toHaveText(one);
});

test("a round robin shows who is free and what to play next, to its end", async ({ page }) => {
  await createEvent(page, { players: SIX.slice(0, 5), mode: "Round robin" });
  await button(page, "Start playing").click();
  await expect(nextStep(page)).toHaveText("10 matches to go");
  const played = [];
  for (let turn = 1; turn <= 5; turn++) {
    await button(page, "Start all 2").click();
    await expect(tables(page)).toHaveCount(2);
    const pairs = await pairings(page);
    const waiting = SIX.slice(0, 5).find((name) => !pairs.flat().includes(name));
    if (turn < 5) await expect(page.getByText(`Free: ${waiting}`, { exact: true })).toBeVisible();
    played.push(...pairs);
    for (const [name] of pairs) await button(tableOf(page, name), "2:0").click();
    await expect(tables(page)).toHaveCount(0);
  }
  expect(new Set(unordered(played)).size).toBe(10);

  await page.getByText("All matches").click();
  await button(page, /^Ada – Bert/).click();
  await button(sheet(page), "1:2").click();
  await page.keyboard.press("Escape");
  await button(page, "Finish the event").click();
  await expect(page.locator(".champion b")).toHaveText("Bert");
  expect((await standings(page)).map((row) => row.figures[0])).toEqual([12, 9, 6, 3, 0]);
});

test("22 players draft in three pods, with a latecomer and a corrected result", async ({ page }) => {
  await createEvent(page, { players: numbered(22), prepare: () => radio(page, "8 + 8 + 6").check() });
  await expect(page.locator(".seating")).toHaveCount(3);
  const pods = await page.locator(".seating").evaluateAll((all) => all.map((pod) => [...pod.querySelectorAll(".seat span")].map((seat) => seat.textContent)));
  expect(pods.map((pod) => pod.length)).toEqual([8, 8, 6]);
  await advance(page, "Start round 1", "Round 1 of 3");
  const [winner, loser] = (await pairings(page))[0];
  await reportAll(page);

  await addPlayer(page, "Zoe");
  await expect(sheet(page).getByRole("textbox", { name: "Pod" })).toHaveValue("3");
  await radio(sheet(page), "Loss").check();
  await choose(page, "Enter the event");
  pods[2].push("Zoe");
  await openTab(page, "Round");
  await advance(page, "Pair round 2", "Round 2 of 3");

  await showRound(page, "Round 1");
  await report(page, 0, "1:2");
  await button(page, "Pair again").click();
  await expect(button(page, "Round 2")).toHaveAttribute("aria-pressed", "true");
  const second = await pairings(page);
  expect(second.slice(0, 2).flat()).toContain(loser);
  expect(second.slice(2, 4).flat()).toContain(winner);
  expect(second.filter((pair) => pods.some((pod) => pair.every((name) => pod.includes(name))))).toHaveLength(11);
  await expect(page.locator(".byes .row")).toHaveCount(1);
  expect([await pointsOf(page, loser), await pointsOf(page, winner)]).toEqual([3, 0]);
  await button(page, "Pod 3").click();
  await expect(page.locator("main tbody tr")).toHaveCount(7);
  expect((await standings(page)).map((row) => row.name).sort()).toEqual(pods[2].sort());

  await openTab(page, "Round");
  await playToTheEnd(page);
  const final = await standings(page);
  expect([final.length, final.filter((row) => /Winner|inal/.test(row.note)).length]).toEqual([23, 8]);
});

test("pods are split and seats moved before round 1, and the rounds follow the pods", async ({ page }) => {
  await createEvent(page, { players: numbered(14) });
  await radio(page, "One pod").check();
  await expect(page.locator(".seating")).toHaveCount(1);
  await radio(page, "8 + 6").check();
  await expect(page.locator(".seating")).toHaveCount(2);
  const seats = page.locator(".seat span");
  const before = await seats.allInnerTexts();
  await seats.nth(0).click();
  await seats.nth(8).click();
  await expect(seats).toHaveText(before.with(0, before[8]).with(8, before[0]));
  await advance(page, "Start round 1", "Round 1 of 3");
  expect((await pairings(page))[0]).toEqual([before[8], before[4]]);
});

test("a top 8 that drafts again shows its seats and plays across the table", async ({ page }) => {
  const prepare = async () => {
    await setNumber(page, "Players in the cut", 8);
    await moreOptions(page);
    await option(page, "Top 8 by draft seats").check();
  };
  await startEvent(page, { players: numbered(10), prepare });
  await reportAll(page);
  await fromMenu(page, "Start the top 8 now");
  await page.getByText("Seats for the top 8 draft").click();
  const seats = await page.locator(".seat span").allInnerTexts();
  expect(await pairings(page)).toEqual([0, 2, 1, 3].map((seat) => [seats[seat], seats[seat + 4]]));
});

test("a drop in the bracket gives the best seed the bye, and entry is closed", async ({ page }) => {
  await seededKnockout(page, SIX.slice(0, 4));
  await openPlayer(page, "Cem");
  await choose(page, "Drop");
  await choose(page, "Leave now");
  await expect(sheet(page)).toContainText("Ada – Dario (Semifinals) will not be played.");
  await choose(page, "Go ahead");
  await expect(page.getByText("nobody can enter")).toBeVisible();
  await expect(button(page, "Add a player")).toHaveCount(0);
  await openTab(page, "Round");
  await expectPairs(page, [["Bert", "Dario"]]);
  await expect(page.locator(".byes .row")).toHaveText(["Ada · Bye"]);
});

test("a correction in the tree names the result that it clears, and clears no other", async ({ page }) => {
  await seededKnockout(page, SIX.slice(0, 4));
  await reportAll(page);
  await advance(page, "Next: Final", "Final");
  await reportAll(page);
  await openTab(page, "Bracket");
  await page.locator(".tree-node button").first().click();
  await button(sheet(page), "0:2").click();
  await expect(sheet(page)).toContainText("This clears the result of Ada – Bert (Final).");
  await choose(page, "Go ahead");
  await saved(page);
  await expect(page.locator(".tree .won > span")).toHaveText(["Dario", "Bert"]);
  await expect(nextStep(page)).toHaveText("Waiting for table 1");
});
