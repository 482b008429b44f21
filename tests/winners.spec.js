import { button, createEvent, fromMenu, openTab, reportAll, sheet, startEvent, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { advance, choose, expectPairs, nextStep, openPlayer, option, pairings, standings, tableOf } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const FOUR = ["Ada", "Bert", "Cem", "Dora"];
const notes = async (page) => (await standings(page)).map((row) => `${row.name}: ${row.note}`);

async function knockout(page, { thirdPlace = false } = {}) {
  const prepare = async () => {
    await option(page, "Seed in the order picked").check();
    if (!thirdPlace) return;
    await page.getByText("More options").click();
    await option(page, "Match for third place").check();
  };
  await createEvent(page, { players: FOUR, mode: "Knockout", format: "Constructed", prepare });
  await button(page, "Draw the bracket").click();
}

test("the losers of the semifinals play for third place beside the final", async ({ page }) => {
  await knockout(page, { thirdPlace: true });
  await reportAll(page);
  await advance(page, "Next: Final", "Final");
  await expectPairs(page, [["Ada", "Bert"], ["Cem", "Dora"]]);
  await expect(tableOf(page, "Dora")).toContainText("For third place");
  await expect(tableOf(page, "Ada")).not.toContainText("For third place");
  await button(tableOf(page, "Ada"), "2:0").click();
  await expect(nextStep(page)).toContainText("table 2");

  await openTab(page, "Bracket");
  await page.locator(".tree-third button").click();
  await expect(sheet(page).getByRole("heading")).toHaveText("Third place");
  await button(sheet(page), "2:1").click();
  await expect(page.locator(".tree-third .won")).toContainText("Dora");
  await page.reload();
  expect(await notes(page)).toEqual(["Ada: Winner", "Bert: Final", "Dora: Third place", "Cem: Semifinals"]);
});

test("an event that is finished before its final has no winner, and names who was still in", async ({ page }) => {
  await knockout(page);
  await reportAll(page);
  await fromMenu(page, "Finish now");
  await expect(page.locator(".champion.undecided")).toContainText("Still in: Ada, Bert");
});

test("whoever concedes keeps the game that they have won", async ({ page }) => {
  await startEvent(page, { players: FOUR });
  const [[leaver]] = await pairings(page);
  await openPlayer(page, leaver);
  await choose(page, "Drop");
  await choose(page, "Concede 1:2");
  await expect(page.getByText("3 of 4 players still in")).toBeVisible();
  await openTab(page, "Round");
  await expect(button(tables(page).first(), "1:2")).toHaveAttribute("aria-pressed", "true");
});

test("a drop from a round robin gives everyone the match by forfeit", async ({ page }) => {
  await createEvent(page, { players: FOUR, mode: "Round robin", format: "Constructed" });
  await nextStep(page).getByRole("button").first().click();
  await expect(page.locator(".titles p")).toContainText("0 of 6");
  await openPlayer(page, "Ada");
  await choose(page, "Drop");
  await expect(page.locator(".titles p")).toContainText("3 of 6");
  await openTab(page, "Matches");
  await page.getByText("All matches").click();
  await expect(page.locator("main .row").filter({ hasText: "0:2 · Forfeit" })).toHaveCount(3);
  expect((await standings(page)).map((row) => row.figures[0])).toEqual([3, 3, 3, 0]);
});
