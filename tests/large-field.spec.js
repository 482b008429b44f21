import { button, numbered, openTab, reportAll, startEvent, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { advance, nextStep, notice, pairings, startClock, tableOf } from "./support/play.js";

test.use({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });

const SIXTY = [...numbered(59), "Jörg Weiß"];
const startSixty = (page) => startEvent(page, { players: SIXTY, prepare: () => page.getByRole("radio", { name: "One pod" }).check() });
const search = (page) => page.getByLabel("Name or table");
const entered = (table) => table.locator('[aria-pressed="true"]');

test("among 60 players a name or a table is found by typing, and its result entered by keys", async ({ page }) => {
  await startSixty(page);
  await startClock(page);
  await expect(nextStep(page)).toHaveText("Waiting for 30 tables");
  // No waiting between the keys: a practised scorekeeper does not wait either.
  await page.keyboard.type("/27\n2" + "3\n5");
  await expect(nextStep(page)).toHaveText("Waiting for 28 tables");
  await expect(search(page)).toBeFocused();
  await expect(notice(page)).toContainText(/Table 3: .* · 0:2/);
  for (const [table, result] of [["27", "2:1"], ["3", "0:2"]]) {
    await search(page).fill(table);
    await expect(tables(page).locator(".place")).toHaveText([`Table ${table}`]);
    await expect(entered(tables(page))).toHaveText(result);
  }
  await search(page).fill("weiss");
  await expect(tables(page)).toHaveCount(1);
  await expect(tableOf(page, "Jörg")).toBeVisible();
  await search(page).fill("nobody");
  await expect(page.getByText("No table matches.")).toBeVisible();

  for (const tab of ["Standings", "Players"]) {
    await openTab(page, tab);
    await page.getByLabel("Find a name").fill("jorg");
    await expect(page.locator("main tbody tr, main .list .row")).toHaveText([/Jörg/]);
  }
});

test("a pile of 30 results is typed straight down the list", async ({ page }) => {
  await startSixty(page);
  await page.keyboard.type("/\n" + "12345".repeat(6));
  await expect(nextStep(page)).toHaveText("Pair round 2");
  await expect(entered(tables(page))).toHaveText(Array(6).fill(["2:0", "2:1", "Draw", "1:2", "0:2"]).flat());
});

test("only the open tables are shown, until none is left", async ({ page }) => {
  await startSixty(page);
  const [, , third] = await pairings(page);
  await button(page, "Only open").click();
  await page.keyboard.type("/\n11");
  await expect.poll(async () => (await pairings(page))[0]).toEqual(third);
  await expect(tables(page).first()).toBeFocused();
  await page.keyboard.type("1".repeat(28));
  await expect(page.getByText("No table is open.")).toBeVisible();
  await advance(page, "Pair round 2", "Round 2 of 6");
  await reportAll(page);
});
