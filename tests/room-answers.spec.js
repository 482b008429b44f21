import { button, fromMenu, openTab, report, reportAll, setNumber, sheet, startEvent } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { rowOf, standings } from "./support/play.js";
import { cells, expectAccessibleInBothThemes, field, openExample, openResults } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const ESTIMATE = expect.stringMatching(/^[~<>]\s\d+%$/);

test("a row says what separates it from its neighbours, and each opponent's share", async ({ page }) => {
  const rounds = ["1,Anna,Bert,2,1,0", "1,Carla,Dario,2,0,0", "1,Elif,,2,0,0", "2,Anna,Carla,2,0,0", "2,Elif,Bert,0,2,0", "2,Dario,,2,0,0"];
  await openResults(page, "Five", rounds);
  await openTab(page, "Standings");
  await rowOf(page, "Bert").click();
  await expect(sheet(page).getByRole("heading")).toHaveText("Bert: rank 2");
  await expect(page.locator(".answer")).toHaveText([/Anna has more match points than Bert: 6 against 3/, /ahead of Carla.*games: 60\.0\s% against 50\.0\s%/]);
  expect(await cells(sheet(page))).toEqual([["Anna Round 1", "1:2", "100.0", "80.0"], ["Elif Round 2", "2:0", "50.0", "50.0"]]);
  await expect(sheet(page).locator("tfoot td")).toHaveText(["75.0", "65.0"]);
  await expectAccessibleInBothThemes(page);

  await page.keyboard.press("Escape");
  await rowOf(page, "Elif").click();
  expect(await cells(sheet(page))).toEqual([["Bye Round 1", "2:0", "–", "–"], ["Bert Round 2", "0:2", "50.0", "60.0"]]);
});

test("the last Swiss round says who is safe, who is out and whose place depends, and is proven right", async ({ page }) => {
  await openExample(page);
  const ask = async () => {
    await button(page, "Can I draw in?").click();
    await expect(page.locator(".verdict")).not.toHaveCount(0);
    return cells(sheet(page));
  };
  const before = await ask();
  expect([before[0], before[4], before[5]]).toEqual([
    ["Bert 6 points", "Safe", "Safe", "Safe"],
    ["Mira 3 points", "Safe", ESTIMATE, "Out"],
    ["Tom 1 point", ESTIMATE, "Out", "Out"],
  ]);
  await expect(sheet(page)).toContainText("only an estimate");
  await expect(sheet(page)).toContainText("It expects tables 1 and 2 to agree on a draw.");
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");

  await report(page, 2);
  expect(await ask()).toContainEqual(["Mira 6 points", "Safe"]);
  await page.keyboard.press("Escape");
  await reportAll(page);
  await expect(button(page, "Can I draw in?")).toHaveCount(0);
  expect((await standings(page)).slice(0, 4).map((row) => row.name)).toEqual(expect.arrayContaining(["Bert", "Lena", "Mira"]));
});

test("in a large field the outlook shows its progress, takes typing meanwhile, and finds a player", async ({ page }) => {
  await startEvent(page, { players: field(40), format: "Constructed" });
  await expect(button(page, "Can I draw in?")).toHaveCount(0);
  await fromMenu(page, "Event settings");
  await setNumber(page, "Swiss rounds", 1);
  await button(page, "Back").click();
  // The page types in the task after the tap: a calculation in one piece would be over by then.
  const wasWorking = await button(page, "Can I draw in?").evaluate(async (ask) => {
    ask.click();
    await new Promise((resolve) => setTimeout(resolve));
    const search = document.querySelector("dialog input");
    search.value = "ozge";
    search.dispatchEvent(new Event("input", { bubbles: true }));
    return document.querySelector("dialog progress") !== null;
  });
  expect(wasWorking).toBe(true);
  await expect(sheet(page).locator("tbody .name")).toHaveText([/Özge/, /Özge/]);
  await sheet(page).getByRole("searchbox").fill("nobody");
  await expect(sheet(page).getByRole("table")).toHaveCount(0);
});
