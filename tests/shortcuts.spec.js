// What saves an organizer a tap or a search.
import { button, createEvent, fromMenu, numbered, openTab, playToTheEnd, report, reportAll, saved, sheet, startEvent, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { advance, choose, nextStep, notice, openMore, pairings, standings } from "./support/play.js";

test.use({ serviceWorkers: "block" });

test("the first screen repeats an evening in three taps, and Back never leads to the old one", async ({ page }) => {
  await page.goto("./");
  await startEvent(page, { players: numbered(4) });
  await playToTheEnd(page);
  await fromMenu(page, "Same again");
  await button(page, "Start with 4 players").click();
  await saved(page);
  await button(page, "Back").click();

  await page.getByRole("link", { name: "Same again" }).click();
  await button(page, "Start with 4 players").click();
  await advance(page, "Start round 1", "Round 1");
  expect((await pairings(page)).flat().sort()).toEqual(numbered(4));
});

test("a player drops from the table at which their result was entered", async ({ page }) => {
  await startEvent(page);
  const [[, loser]] = await pairings(page);
  await report(page, 0, "2:1");
  await openMore(page, 0);
  await choose(page, `${loser} drops`);
  await expect(button(tables(page).first(), "2:1")).toHaveAttribute("aria-pressed", "true");
  expect((await standings(page)).filter((row) => row.note.includes("dropped")).map((row) => row.name)).toEqual([loser]);
});

test("22 players see the pods before the seats, the prizes before the table, and the final on a phone", async ({ page }) => {
  await createEvent(page, { players: numbered(22) });
  await expect(page.getByText("8 + 8 + 6")).toBeInViewport();
  await advance(page, "Start round 1", "Round 1");
  await reportAll(page);
  await fromMenu(page, "Finish now");
  await expect(page.getByText("By record, for prizes")).toBeInViewport();
  await button(notice(page), "Undo").click();

  await fromMenu(page, "Start the top 8 now");
  await playToTheEnd(page);
  await openTab(page, "Bracket");
  await expect(page.locator(".tree-node button").last()).toBeInViewport({ ratio: 0.99 });
});

test("a Sealed clock says whether it times the pools or the decks", async ({ page }) => {
  await createEvent(page, { format: "Sealed", mode: "Swiss" });
  await expect(page.locator(".clock")).toContainText("20:00Registering pools");
  await button(page, "Building: 30 min").click();
  await expect(page.locator(".clock")).toContainText("30:00Deck building");
  await fromMenu(page, "Print");
  await expect(page.locator(".chips .chip").last()).toHaveText("Standings");
});

test("on a laptop a sheet takes typing at once, and warns above a long list", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./#/new");
  await button(page, "Paste a list").click();
  await expect(sheet(page).getByRole("textbox")).toBeFocused();
  await page.keyboard.insertText([...numbered(60), "Player1"].join("\n"));
  await expect(sheet(page).locator(".banner")).toBeInViewport({ ratio: 1 });
  await button(sheet(page), "Add 61 players").click();
  await expect(nextStep(page)).toHaveText("Start with 61 players");
});
