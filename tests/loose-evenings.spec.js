import { button, createEvent, fromMenu, numbered, openTab, playToTheEnd, report, reportAll, saved, setNumber, sheet, startEvent, tables } from "./support/app.js";
import { listen, passTo, startClock } from "./support/clock.js";
import { exportAs, handOver, openFile } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { addPlayer, advance, choose, nextStep, notice, openPlayer, option, pairings, showRound, standings, tableOf } from "./support/play.js";
import { addressOf, cells } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const SIX = ["Ada", "Bert", "Cem", "Dario", "Eva", "Finn"];
const seats = (page) => page.locator(".seat span").allInnerTexts();
const score = (page) => page.locator(".scoreboard .score");
const verdict = (page) => page.locator(".team-verdict");

/** Enters a result in the teams' grid. Without a winner it is a draw. */
async function enter(page, first, second, winner) {
  await button(page, new RegExp(`^${first} – ${second}: `)).click();
  const left = await sheet(page).locator(".player").first().innerText();
  await button(sheet(page), winner ? (winner === left ? "2:1" : "1:2") : "Draw").click();
  await expect(sheet(page)).toBeHidden();
}

test("a pod goes on by itself with its own clock and call, also after a hand-over, and the cut waits for all", async ({ page, context, newDevice }) => {
  await listen(page);
  await startEvent(page, { players: numbered(14) });
  await startClock(page);
  await passTo(page, 20);
  for (const position of [4, 5, 6]) await report(page, position);
  await expect(nextStep(page)).toContainText("Waiting for tables 1, 2, 3 and 4");
  await advance(page, "Pod 2: pair round 2", "Pod 2 · Round 2 of 3");
  await expect(tables(page).locator(".place")).toHaveText(["Table 5", "Table 6", "Table 7"]);
  await startClock(page);
  await passTo(page, 41);
  await expect(notice(page)).toContainText("Pod 1: Ten minutes left");
  await expect(page.locator(".pod-switcher .chip")).toHaveText(["Pod 1 Round 1 · 09:00", "Pod 2 Round 2 · 29:00"]);

  const screen = await context.newPage();
  await screen.setViewportSize({ width: 1920, height: 1080 });
  await screen.goto(addressOf(page, "display"));
  await expect(screen.locator(".display-pods")).toHaveText(/Pod 1: Round 1.*09:00.*Pod 2: Round 2.*29:00/);
  await expect(screen.locator("td[data-column=pod]")).toHaveCount(14);
  await screen.goto(addressOf(page, "print"));
  await expect(screen.locator(".paper header")).toContainText("Pod 1: Round 1 · Pod 2: Round 2");
  await screen.close();

  const other = await newDevice({ serviceWorkers: "block" });
  await listen(other);
  await other.goto("./");
  await passTo(other, 41);
  await openFile(other, (await handOver(page)).text);
  await button(sheet(other), "Take over").click();
  await button(other, /^Pod 2 Round 2 · 29:00/).click();
  for (const position of [0, 1, 2]) await report(other, position);
  await advance(other, "Pod 2: pair round 3", "Pod 2 · Round 3 of 3");
  for (const position of [0, 1, 2]) await report(other, position);
  await expect(nextStep(other)).toHaveText("Round 1: Waiting for tables 1, 2, 3 and 4");
  await button(other, /^Pod 1 Round 1/).click();
  await expect(tables(other)).toHaveCount(4);
  await playToTheEnd(other);
  expect((await standings(other)).filter((row) => /^\d–\d/.test(row.note) && Number(row.note[0]) + Number(row.note[2]) === 3)).toHaveLength(14);
});

test("a correction pairs only its own pod again", async ({ page }) => {
  await startEvent(page, { players: numbered(14) });
  const [, loser] = (await pairings(page))[0];
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2 of 3");
  await report(page, 5, "2:1");
  const before = await pairings(page);
  await showRound(page, "Round 1");
  await report(page, 0, "1:2");
  await button(page, "Pair again").click();
  await expect(notice(page)).toContainText("Pod 1: round 2 drawn again");
  await expect(button(tables(page).nth(5), "2:1")).toHaveAttribute("aria-pressed", "true");
  const after = await pairings(page);
  expect(after.slice(4)).toEqual(before.slice(4));
  expect(after.slice(0, 2).flat()).toContain(loser);
});

test("two who have finished start the next round early, and the draw keeps their match and its result", async ({ page }) => {
  await startEvent(page, { mode: "Swiss" });
  const [[first], [second]] = await pairings(page);
  await report(page, 0);
  await expect(page.locator(".early-offers")).toHaveCount(0);
  await report(page, 1);
  await button(page, new RegExp(`^(${first} and ${second}|${second} and ${first}) can start round 2 now`)).click();
  await expect(page.getByRole("heading", { name: "Begun early: Round 2" })).toBeVisible();
  await report(page, 4, "2:1");
  await saved(page);
  await page.reload();
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2 of 3");
  await expect(tables(page)).toHaveCount(4);
  await expect(tableOf(page, first)).toContainText(second);
  await expect(button(tableOf(page, first), "2:1")).toHaveAttribute("aria-pressed", "true");
  await playToTheEnd(page);
});

test("a second draft seats new pods by the standings and carries the points", async ({ page }) => {
  await startEvent(page, { players: numbered(12), mode: "Swiss", prepare: () => setNumber(page, "Swiss rounds", 1) });
  const winners = (await pairings(page)).map((pair) => pair[0]);
  await reportAll(page);
  await fromMenu(page, "Draft again");
  await expect(page.locator(".titles p")).toContainText("Draft 2");
  await expect(page.getByRole("timer")).toHaveText("25:00");
  const seated = await seats(page);
  expect(seated.slice(0, 6).sort()).toEqual(winners.sort());
  await advance(page, "Start round 2", "Round 2 of 4");
  expect((await pairings(page))[0]).toEqual([seated[0], seated[3]]);
  await playToTheEnd(page);
  await expect(page.locator(".champion .winners p")).toHaveText([/4–0/]);
  await expect(page.locator(".champion .kicker")).toHaveText("Winner");
});

test("a team draft is won by five of nine, with a stand-in, and its trophy goes to the team", async ({ page, context }) => {
  await createEvent(page, { players: SIX, mode: "Team draft" });
  await expect(page.getByRole("timer")).toHaveText("40:00");
  await button(page, "Teams by rating").click();
  await expect(notice(page)).toContainText("as even as they can be");
  await button(page, "Teams by lot").click();
  await expect(notice(page)).toContainText("Seats changed");
  for (const position of [0, 1]) await page.locator(".seat").nth(position).click();
  await saved(page);
  const [a1, b1, a2, b2, a3, b3] = await seats(page);
  await expect(page.getByRole("list", { name: "Team 1" }).getByRole("listitem")).toHaveText([a1, a2, a3]);
  await button(page, "Start playing").click();
  await button(page, "Start all 3").click();
  await expect(button(page, `${a1} – ${b2}: playing`)).toBeVisible();
  for (const [first, second, winner] of [[a1, b2, a1], [a2, b3, a2], [a3, b1, b1], [a1, b1, a1], [a2, b1, b1], [a3, b3, a3]]) await enter(page, first, second, winner);
  await expect(score(page)).toHaveText("4:2");
  await expect(verdict(page)).toHaveText(`One more win decides it for ${a1}, ${a2} and ${a3}.`);

  await openPlayer(page, b2);
  await choose(page, "Drop");
  await addPlayer(page, "Zoe");
  await expect(notice(page)).toContainText(`Zoe joined; plays in place of ${b2}`);
  await openTab(page, "Matches");
  await expect(score(page)).toHaveText("4:2");
  await enter(page, a2, "Zoe", a2);
  await saved(page);
  const screen = await context.newPage();
  await screen.goto(addressOf(page, "display"));
  await expect(score(screen)).toHaveText("5:2");
  await screen.goto(addressOf(page, "print"));
  await expect.poll(() => cells(screen.locator(".paper"))).toEqual([[a1, "2:1", "2:1", "·"], [a2, "1:2", "2:1", "2:1"], [a3, "1:2", "·", "2:1"]]);
  await screen.close();
  await button(page, "Finish the event").click();
  await expect(page.locator(".champion .kicker")).toHaveText("Team 1 wins 5:2");
  expect((await page.locator(".champion b").allInnerTexts()).sort()).toEqual([a1, a2, a3].sort());
  expect((await exportAs(page, "Chat")).text).toContain("Teams 5:2");
});

test("level teams send a player each to a deciding match", async ({ page }) => {
  await createEvent(page, { players: SIX, mode: "Team draft" });
  const [a1, b1, a2, b2, a3, b3] = await seats(page);
  await button(page, "Start playing").click();
  const winners = [a1, a1, a1, a2, b2, b3, b1, b2, undefined];
  for (const first of [a1, a2, a3]) for (const second of [b1, b2, b3]) await enter(page, first, second, winners.shift());
  await expect(verdict(page)).toHaveText("The teams are level.");
  await expect(button(page, "Finish as a draw")).toBeVisible();
  await button(page, "Deciding match").click();
  await sheet(page).getByRole("radio", { name: b2 }).check();
  await choose(page, "Start this match");
  await expect(tables(page).locator(".result")).toHaveText(["2:0", "2:1", "1:2", "0:2"]);
  await button(tables(page), (await pairings(page))[0][0] === b2 ? "2:0" : "0:2").click();
  await button(page, "Finish the event").click();
  await expect(page.locator(".champion .kicker")).toHaveText("Team 2 wins 5:4");
});

test("a table of four drafts Pick-Two and plays to its end", async ({ page }) => {
  await listen(page);
  await createEvent(page, { players: SIX.slice(0, 4) });
  await page.getByRole("link", { name: "Called draft" }).click();
  await option(page, "Pick-Two").check();
  await setNumber(page, "Packs per player", 1);
  await setNumber(page, "Cards per pack", 14);
  await button(page, "Start the first pick").click();
  await passTo(page, 0, 45);
  await page.reload();
  await expect(page.locator(".draft-countdown")).toContainText("Pick 230Take two of 12 cards");
  await passTo(page, 5);
  await expect(page.locator(".draft-countdown")).toContainText(/Pick 7.*Take the last two cards/);
  await button(page, "Go on").click();
  await button(page, "Start deck building").click();
  await advance(page, "Start round 1", "Round 1 of 3");
  await playToTheEnd(page);
});
