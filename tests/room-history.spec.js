import { button, createEvent, fromMenu, openTab, reportAll, saved, setNumber } from "./support/app.js";
import { download } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { typeName } from "./support/play.js";
import { cells, expectAccessibleInBothThemes, pastEvent } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const listed = (page) => page.locator("main .row-text > span");

test("finished events add up to a searchable history, a season and a page for each player", async ({ page }) => {
  await pastEvent(page, "Winter Cube", "2025-12-31", ["1,Anna Bauer,Jörg Weiß,2,0,0"]);
  await pastEvent(page, "Spring Chaos", "2026-03-06", ["1,Anna Bauer,Bert Krause,2,1,0", "1,Mira Roth,Tom Lang,1,1,0"]);
  await page.getByText("By record, for prizes").click();
  expect(await cells(page.locator(".by-record"))).toEqual([
    ["1–0", "Anna", "1"],
    ["0–0–1", expect.stringMatching(/Mira, Tom|Tom, Mira/), "2"],
    ["0–1", "Bert", "1"],
  ]);
  await expectAccessibleInBothThemes(page);

  await page.goto("./#/history");
  await expect(listed(page)).toHaveText(["Spring Chaos", "Winter Cube"]);
  await expectAccessibleInBothThemes(page);
  for (const [query, titles] of [["jorg", ["Winter Cube"]], ["anna chaos", ["Spring Chaos"]], ["zebra", []]]) {
    await page.getByLabel("Find an event or a player").fill(query);
    await expect(listed(page)).toHaveText(titles);
  }
  await expect(page.getByText("No finished event matches.")).toBeVisible();

  await page.getByRole("link", { name: "Season" }).click();
  const leader = async () => (await cells(page))[0];
  await expect.poll(leader).toEqual(["1", "Anna Bauer", "6", "2–0", "2", "2", "0", "–", "1531"]);
  await expectAccessibleInBothThemes(page);
  await button(page, "Dates").click();
  await page.getByLabel("Until").fill("2025-12-30");
  await expect(page.locator(".empty")).toContainText("No finished event in these days");
  await button(page, "2025").click();
  await expect.poll(leader).toEqual(["1", "Anna Bauer", "3", "1–0", "1", "1", "0", "–", "1516"]);
  await button(page, "Share").click();
  const file = await download(page, "Save the table as CSV");
  expect(file.name).toBe("season_2025-01-01_2025-12-31.csv");
  expect(file.text.trim().split("\n").slice(1)).toEqual([expect.stringMatching(/Anna Bauer.*1516/), expect.stringMatching(/Jörg Weiß.*1484/)]);

  await page.getByRole("link", { name: "Anna Bauer" }).click();
  await expect(page.locator(".tiles > div")).toHaveText(["Rating1531", "Record2–0", "Win rate100%", "Trophies0", "Titles2", "Events2"]);
  expect((await cells(page)).sort()).toEqual([["Bert Krause", "1", "0", "0"], ["Jörg Weiß", "1", "0", "0"]]);
  const chart = page.getByRole("img", { name: "The rating went from 1500 to 1531" });
  expect((await chart.locator("svg").boundingBox()).width).toBeGreaterThan(300);
  await expectAccessibleInBothThemes(page);
  await page.getByRole("link", { name: "Jörg Weiß" }).click();
  await expect(page.locator(".tiles > div").first()).toHaveText("Rating1484");
});

test("without a finished event, history, season and a player's page say what to do", async ({ page }) => {
  await page.goto("./#/history");
  await expect(page.locator(".empty")).toContainText("Finish one, and it appears here");
  await page.goto("./#/season");
  await expect(page.locator(".empty")).toContainText("Finish one, and it appears here");
  await page.goto("./#/players");
  await typeName(page, "Anna");
  await page.locator("main .row", { hasText: "Anna" }).click();
  await expect(page.locator("main h1")).toHaveText("Anna");
  await expect(page.locator(".empty")).toContainText("after this player’s first one");
});

test("same again starts an event with an earlier one's settings and players", async ({ page }) => {
  const players = ["Anna", "Bert", "Carla", "Dario"];
  await createEvent(page, { players, title: "Prerelease", format: "Sealed", prepare: () => setNumber(page, "Swiss rounds", 2) });
  await button(page, "Start round 1").click();
  await reportAll(page);
  await fromMenu(page, "Finish now");
  await expect(page.locator(".champion")).toBeVisible();
  await saved(page);
  await page.goto("./#/history");
  await page.getByRole("link", { name: /^Prerelease/ }).click();
  await fromMenu(page, "Same again");
  await expect(button(page, /^Plan/)).toContainText("Sealed");
  await button(page, "Start with 4 players").click();
  await button(page, "Start round 1").click();
  await expect(page.locator(".titles")).toContainText("PrereleaseRound 1 of 2");
  await openTab(page, "Players");
  await expect(page.locator("main .row-text > span")).toHaveText(players);
});
