// Latecomers, stand-ins, no-shows, and changes that reach other people's tables.
import { readFileSync } from "node:fs";
import { button, createEvent, openTab, report, reportAll, sheet, startEvent, tables } from "./support/app.js";
import { openRunning } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { addPlayer, advance, choose, expectPairs, nextStep, notice, openMore, openPlayer, option, pairings, playerWithBye, pointsOf, standings, startClock, tableOf } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const FOUR = ["Ada", "Bert", "Cem", "Dario"];

const openCase = (page, name) => openRunning(page, name, readFileSync(`core/tournament/tests/cases/${name}`, "utf8"));

async function knockout(page, players) {
  await createEvent(page, { players, mode: "Knockout", format: "Constructed", prepare: () => option(page, "Seed in the order picked").check() });
  await button(page, "Draw the bracket").click();
}

test("a newcomer takes an absent player's place, who gets no bye and no points", async ({ page }) => {
  await openCase(page, "stand-in.csv");
  await addPlayer(page, "Zoe");
  await choose(page, "Take an absent player’s place");
  await expect(sheet(page).locator(".row")).toHaveText(["Cem · Table 2", "Dora · Table 2", "Eva · Table 3", "Finn · Table 3"]);
  await choose(page, "Dora");
  await expect(notice(page)).toContainText("Zoe plays in place of Dora; Dora dropped");
  await openTab(page, "Round");
  await expectPairs(page, [["Ada", "Bert"], ["Cem", "Zoe"], ["Eva", "Finn"]]);
  await expect(page.locator(".byes")).toHaveCount(0);
  expect((await standings(page)).map((row) => row.name)).not.toContain("Dora");
});

test("an arrival between rounds leaves the finished round and its bye alone", async ({ page }) => {
  await openCase(page, "between-rounds.csv");
  await addPlayer(page, "Zoe");
  await expect(option(sheet(page), "Play Dora now")).not.toBeChecked();
  await expect(sheet(page)).toContainText("Zoe plays from round 3.");
  await choose(page, "Enter the event");
  expect(await pointsOf(page, "Dora")).toBe(3);
  await advance(page, "Pair round 3", "Round 3");
  await expect(page.locator(".tables, .byes").getByText("Zoe")).toBeVisible();
});

test("a returning player meets their earlier opponent only when asked twice", async ({ page }) => {
  await openCase(page, "return-rematch.csv");
  await openPlayer(page, "Ada");
  await choose(page, "Re-enter");
  await expect(option(sheet(page), "Play Bert now That is a rematch.")).not.toBeChecked();
  await choose(page, "Enter the event");
  await openTab(page, "Round");
  await expectPairs(page, [["Cem", "Eva"], ["Dora", "Finn"]]);
  await button(page, "Ada · Came late, no table yet").click();
  await choose(page, "Play in this round");
  await choose(page, "Play Bert now");
  await expect(sheet(page)).toContainText("Ada and Bert have already played each other");
  await choose(page, "Go ahead");
  await expect(tableOf(page, "Ada").locator(".badge")).toHaveText("Rematch");
});

test("two latecomers play each other after a table has its result", async ({ page }) => {
  await startEvent(page, { players: FOUR });
  await report(page, 0);
  await addPlayer(page, "Yan");
  await choose(page, "Enter the event");
  await addPlayer(page, "Zoe");
  await expect(option(sheet(page), "Play Yan now")).toBeChecked();
  await choose(page, "Enter the event");
  await openTab(page, "Round");
  expect((await pairings(page))[2]).toEqual(["Yan", "Zoe"]);
  await expect(nextStep(page)).toHaveText("Waiting for tables 2 and 3");
});

test("a no-show is told and marked, and is back in when their result is entered", async ({ page }) => {
  await startEvent(page, { players: FOUR });
  const [[late, other]] = await pairings(page);
  await openMore(page, 0);
  await choose(page, `${late} did not show up`);
  await expect(notice(page)).toContainText(`${late} – ${other} 0:2; ${late} dropped`);
  await expect(tables(page).first().locator("small")).toHaveText(["0–0 · dropped", "0–0"]);
  await report(page, 0, "2:1");
  await expect(notice(page)).toContainText(`2:1; ${late} re-entered`);
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2");
  await expect(tableOf(page, late).locator("small")).toHaveText(["1–0", "1–0"]);
});

test("a swap that gives a second bye asks first", async ({ page }) => {
  await startEvent(page, { players: [...FOUR, "Eva"] });
  const first = await playerWithBye(page);
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2");
  await page.locator(".byes .row").click();
  await choose(page, "Swap with another player");
  await choose(page, first);
  await expect(sheet(page)).toContainText(`That gives ${first} a second bye.`);
  await choose(page, "Cancel");
  await expect(tableOf(page, first)).toBeVisible();
});

test("a drop from a bracket round whose clock runs is a concession, and the other table plays on", async ({ page }) => {
  await knockout(page, FOUR);
  await startClock(page);
  await openPlayer(page, "Cem");
  await choose(page, "Drop");
  await choose(page, "Concede now");
  await expect(notice(page)).toContainText("Cem dropped; Semifinals: Bert – Cem 2:0");
  await openTab(page, "Round");
  await expectPairs(page, [["Ada", "Dario"], ["Bert", "Cem"]]);
  await expect(nextStep(page)).toHaveText("Waiting for table 1");
});

test("a correction names the drawn semifinal that it changes", async ({ page }) => {
  await knockout(page, [...FOUR, "Eva"]);
  await reportAll(page);
  await advance(page, "Next: Semifinals", "Semifinals");
  await button(page, "Quarterfinals").click();
  await button(tables(page).first(), "0:2").click();
  await expect(sheet(page)).toContainText("Ada – Dario (Semifinals) will not be played.");
  await choose(page, "Go ahead");
  await button(page, "Semifinals").click();
  await expectPairs(page, [["Ada", "Eva"], ["Bert", "Cem"]]);
});
