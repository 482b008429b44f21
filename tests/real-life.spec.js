import { button, createEvent, fromMenu, openTab, report, reportAll, saved, setNumber, sheet, startEvent, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { addPlayer, advance, choose, expectPairs, nextStep, notice, openMore, openPlayer, pairings, playerWithBye, pointsOf, showRound, standings, startClock, tableOf } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const FOUR = ["Ada", "Bert", "Cem", "Dario"];
const FIVE = [...FOUR, "Eva"];

/** a has beaten b, and c has beaten d; now a plays c, and b plays d. */
async function secondRound(page) {
  await startEvent(page, { players: FOUR });
  const names = (await pairings(page)).flat();
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2 of 3");
  return names;
}

test("a swap into a rematch asks first and marks the tables", async ({ page }) => {
  const [a, b, c, d] = await secondRound(page);
  const swap = async () => {
    await openMore(page, 0);
    await sheet(page).getByText("Change the pairing").click();
    await choose(page, `Swap ${c}`);
    await choose(page, `${b} · Table 2`);
    await expect(sheet(page)).toContainText(`${c} and ${d} have already played each other`);
  };
  await swap();
  await choose(page, "Cancel");
  await expectPairs(page, [[a, c], [b, d]]);
  await swap();
  await choose(page, "Go ahead");
  await expectPairs(page, [[a, b], [c, d]]);
  await expect(tables(page).locator(".badge")).toHaveText(["Rematch", "Rematch"]);
  await fromMenu(page, "Pair again");
  await expectPairs(page, [[a, c], [b, d]]);
  await openMore(page, 0);
  await expect(sheet(page)).toContainText("Both had the same points");
});

test("each correction of the previous round offers a new draw", async ({ page }) => {
  const [a, b, c, d] = await secondRound(page);
  const offer = page.getByText("An earlier result has changed");
  await showRound(page, "Round 1");
  await report(page, 0, "2:1");
  await button(page, "Keep the pairings").click();
  await expect(offer).toHaveCount(0);
  await expectPairs(page, [[a, c], [b, d]]);
  await openTab(page, "Standings");
  await openTab(page, "Round");
  await saved(page);
  await page.reload();
  await expectPairs(page, [[a, c], [b, d]]);
  await expect(offer).toHaveCount(0);
  await showRound(page, "Round 1");
  await report(page, 0, "0:2");
  await button(page, "Pair again").click();
  await expectPairs(page, [[b, c], [a, d]]);
  await expect(offer).toHaveCount(0);
});

test("round 1 of a draft is drawn again only if that changes it", async ({ page }) => {
  await startEvent(page, { players: FIVE });
  await fromMenu(page, "Pair again");
  await expect(notice(page)).toContainText("Round 1 follows the seats");
  await addPlayer(page, "Zoe");
  await sheet(page).getByRole("switch").uncheck();
  await choose(page, "Enter the event");
  await openTab(page, "Round");
  await expect(tables(page)).toHaveCount(2);
  await fromMenu(page, "Pair again");
  await expect(tables(page)).toHaveCount(3);
});

test("a round is taken back after naming the results that go", async ({ page }) => {
  await secondRound(page);
  const [[x, y]] = await pairings(page);
  await report(page, 0);
  await fromMenu(page, "Pair again");
  await expect(notice(page)).toContainText("A result is already in.");
  await fromMenu(page, "Take the round back");
  await expect(sheet(page)).toContainText(`This clears the result of ${x} – ${y} (Round 2).`);
  await choose(page, "Go ahead");
  await expect(nextStep(page)).toHaveText("Pair round 2");
});

test("undo and redo survive a reload, and the history tells it with times", async ({ page }) => {
  await page.clock.setFixedTime(Date.parse("2026-03-06T19:05:00+01:00"));
  await startEvent(page, { players: FOUR });
  const [[a, b], [c, d]] = await pairings(page);
  await page.clock.setFixedTime(Date.parse("2026-03-06T19:42:00+01:00"));
  await report(page, 0, "2:1");
  await report(page, 1, "0:2");
  await saved(page);
  await page.reload();
  await button(page, "Undo").click();
  await expect(notice(page)).toContainText(`Undone: Round 1: ${c} – ${d} 0:2`);
  await page.keyboard.press("Control+z");
  await expect(nextStep(page)).toHaveText("Start the clock");
  await expect(tables(page).locator('[aria-pressed="true"]')).toHaveCount(0);
  await saved(page);
  await page.reload();
  await fromMenu(page, "Redo");
  await expect(nextStep(page)).toHaveText("Waiting for table 2");
  await fromMenu(page, "What happened");
  const [first, second] = [`Round 1: ${a} – ${b} 2:1`, `Round 1: ${c} – ${d} 0:2`];
  const lines = [`Redone: ${first}`, `Undone: ${first}`, `Undone: ${second}`, second, first, "Round 1 drawn", "Event created"];
  await expect(page.locator(".log span")).toHaveText(lines);
  await expect(page.locator(".log time")).toHaveText([...Array(5).fill(/7:42/), /7:05/, /7:05/]);
});

test("a latecomer takes on the player who has the bye", async ({ page }) => {
  await startEvent(page, { players: FIVE });
  const waiting = await playerWithBye(page);
  await addPlayer(page, "Zoe");
  await expect(sheet(page).getByRole("switch", { name: `Play ${waiting} now` })).toBeChecked();
  await choose(page, "Enter the event");
  expect(await pointsOf(page, waiting)).toBe(0);
  await openTab(page, "Round");
  expect((await pairings(page))[2]).toEqual([waiting, "Zoe"]);
});

test("a player leaves after their match, and comes back when their name is typed again", async ({ page }) => {
  await startEvent(page, { players: FOUR });
  const [[leaver]] = await pairings(page);
  await openPlayer(page, leaver);
  await choose(page, "Drop");
  await choose(page, "Leave after this match");
  await openTab(page, "Round");
  await startClock(page);
  await expect(nextStep(page)).toHaveText("Waiting for tables 1 and 2");
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2 of 3");
  await expect(tables(page)).toHaveCount(1);
  await reportAll(page);
  await addPlayer(page, leaver.toLowerCase());
  await sheet(page).getByRole("switch").uncheck();
  await sheet(page).getByRole("radio", { name: "Bye" }).check();
  await choose(page, "Enter the event");
  await expect(page.getByText("4 players", { exact: true })).toBeVisible();
  expect(await pointsOf(page, leaver)).toBe(6);
  await advance(page, "Pair round 3", "Round 3 of 3");
  await expect(tableOf(page, leaver)).toHaveCount(1);
});

test("an awarded bye and a fixed table hold when the round is drawn", async ({ page }) => {
  await createEvent(page, { players: FIVE });
  await openPlayer(page, "Ada");
  await setNumber(page, "Byes in the next rounds", 1);
  await page.keyboard.press("Escape");
  await openPlayer(page, "Bert");
  await choose(page, "Fixed table");
  await setNumber(page, "Table number", 7);
  await choose(page, "Save");
  await openTab(page, "Round");
  await advance(page, "Start round 1", "Round 1 of 3");
  expect(await playerWithBye(page)).toBe("Ada");
  await expect(tableOf(page, "Bert").locator(".place")).toHaveText("Table 7");
  await startClock(page);
  await expect(nextStep(page)).toHaveText("Waiting for tables 1 and 7");
});

test("an event gets one more round, whose rematch is marked, and is finished and reopened", async ({ page }) => {
  await startEvent(page, { players: ["Ada", "Bert"] });
  await report(page, 0);
  await fromMenu(page, "Add a round");
  await expect(tables(page).locator(".badge")).toHaveText("Rematch");
  const [[leader, other]] = await pairings(page);
  await report(page, 0, "Draw");
  await button(page, "Finish the event").click();
  await expect(page.locator(".champion b")).toHaveText(leader);
  await openTab(page, "Round");
  await expect(button(page, "2:0")).toBeDisabled();
  await fromMenu(page, "Reopen the event");
  await showRound(page, "Round 1");
  await report(page, 0, "0:2");
  expect((await standings(page))[0].name).toBe(other);
});

test("what is impossible is refused with its reason and changes nothing", async ({ page }) => {
  await page.goto("./#/new");
  await expect(nextStep(page)).toHaveText("Pick at least 2 players");
  const prepare = async () => {
    await setNumber(page, "Players in the cut", 8);
    await button(sheet(page), "Done").click();
    await button(page, "Start with 5 players").click();
    await expect(notice(page)).toContainText("A top 8 needs 8 players, and there are only 5.");
    await button(page, /^Plan/).click();
    await setNumber(page, "Players in the cut", 2);
  };
  await startEvent(page, { players: FIVE, prepare });
  await report(page, 0);
  for (const request of ["Finish now", "Start the top 2 now"]) {
    await fromMenu(page, request);
    await expect(notice(page)).toContainText("A result is still missing in round 1: table 2.");
  }
  await fromMenu(page, "Event settings");
  await page.getByRole("radio", { name: "Knockout" }).click();
  await expect(notice(page)).toContainText("The mode cannot change once play has begun.");
  await expect(page.getByRole("radio", { name: "Swiss + top cut" })).toBeChecked();
  await button(page, "Back").click();
  await fromMenu(page, "What happened");
  await expect(page.locator(".log span")).toHaveCount(3);
});

test("the floor is changed in a running event, and the event finishes early", async ({ page }) => {
  await startEvent(page, { players: FOUR });
  await reportAll(page);
  await fromMenu(page, "Event settings");
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: "1/3" }).check();
  await button(page, "Back").click();
  await fromMenu(page, "Finish now");
  await expect(page.locator(".champion")).toBeVisible();
  expect((await standings(page))[0].figures).toEqual([3, 33.3, 100, 33.3]);
});
