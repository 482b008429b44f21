import { button, createEvent, fromMenu, numbered, reportAll } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { advance, pairings, standings } from "./support/play.js";
import { addressOf, cells, expectAccessibleInBothThemes, field, firstRound, openResults } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const paper = (page) => page.locator(".paper");

async function preview(page, name) {
  await button(page, name).click();
  await expect(paper(page).getByRole("heading").first()).toHaveText(name);
  return cells(paper(page));
}

async function sheetsOf(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("each paper of an evening shows the event as it stands, or says why it is empty", async ({ page, context }) => {
  await createEvent(page, { players: field(7) });
  const printing = await context.newPage();
  await printing.addInitScript(() => (window.print = () => (document.title = "printed")));
  await printing.goto(addressOf(page, "print"));
  const seated = await page.locator(".seat span").allTextContents();
  expect(await preview(printing, "Seats")).toEqual(seated.map((name, index) => [`${index + 1}`, name]));
  for (const name of ["Pairings by name", "Pairings by table", "Result slips", "Standings", "Bracket"]) {
    await button(printing, name).click();
    await expect(printing.locator(".empty")).toContainText(name === "Bracket" ? "as soon as it is drawn" : "once round 1 has started");
    await expect(button(printing, "Print")).toHaveCount(0);
  }

  await advance(page, "Start round 1", "Round 1");
  const tables = (await pairings(page)).map((pair, index) => [`${index + 1}`, ...pair]);
  expect(await preview(printing, "Pairings by table")).toEqual([...tables.map((row) => [...row, ""]), ["–", seated[6], "Bye", ""]]);
  const byName = tables.flatMap(([table, a, b]) => [[a, b, table], [b, a, table]]);
  expect(await preview(printing, "Pairings by name")).toEqual([...byName, [seated[6], "Bye", "–"]].sort());
  const slips = await preview(printing, "Result slips");
  expect(slips.map(([name]) => name)).toEqual(tables.flatMap(([, a, b]) => [a, b, "Games drawn"]));
  await expectAccessibleInBothThemes(printing);

  await reportAll(page);
  const ranked = await standings(page);
  await fromMenu(page, "Start the top 2 now");
  await preview(printing, "Bracket");
  await expect(printing.locator(".tree-node")).toContainText(`1 ${ranked[0].name} 2 ${ranked[1].name}`);
  const printed = (await preview(printing, "Standings")).map(([, name, status, note, ...figures]) => [name, status, note, figures.map(Number)]);
  expect(printed).toEqual(ranked.map(({ name, note, figures }, index) => [name, index < 2 ? "Final" : "", note, figures]));
  await button(printing, "Print").click();
  await expect(printing).toHaveTitle("printed");
});

test("60 players print in black on white without the app around them, on as few sheets in A4 as in Letter", async ({ page }) => {
  await openResults(page, "Open", firstRound(field(60), ",,"));
  await fromMenu(page, "Print");
  for (const [name, sheets] of [["Pairings by name", 2], ["Pairings by table", 1], ["Result slips", 6], ["Standings", 2]]) {
    await preview(page, name);
    expect([name, await sheetsOf(page, "A4"), await sheetsOf(page, "Letter")]).toEqual([name, sheets, sheets]);
  }
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("button:visible, a:visible")).toHaveCount(0);
  await expect(paper(page)).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("a bracket of 64 fits on one sheet, with its table numbers", async ({ page }) => {
  await createEvent(page, { players: field(64), mode: "Knockout", format: "Constructed" });
  await button(page, "Draw the bracket").click();
  await fromMenu(page, "Print");
  await preview(page, "Bracket");
  await expect(paper(page).locator(".tree-table")).toHaveText(Array.from({ length: 32 }, (_, index) => `Table ${index + 1}`));
  expect([await sheetsOf(page, "A4"), await sheetsOf(page, "Letter")]).toEqual([1, 1]);
});

test("10,000 players are put on paper in many steps with their progress shown, and none is missing", async ({ page }) => {
  test.slow();
  await openResults(page, "Open", firstRound(numbered(10_000), ",,"));
  await page.evaluate(() => {
    window.steps = new Map();
    const look = () => {
      const progress = document.querySelector(".paper-progress progress");
      if (progress) window.steps.set(progress.value, document.querySelector(".next-step button") !== null);
      requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(addressOf(page, "print"));
  for (const [subject, piece, count] of [["Pairings by name", "tbody tr", 10_000], ["Result slips", ".slip", 5_000]]) {
    await page.locator(".chip", { hasText: subject }).click();
    await expect(paper(page).locator("h2")).toHaveText(subject);
    await expect(page.locator(".next-step button")).toHaveText("Print", { timeout: 90_000 });
    await expect(paper(page).locator(piece)).toHaveCount(count);
    const couldPrint = await page.evaluate(() => [...window.steps.values()]);
    expect(couldPrint.length).toBeGreaterThan(20);
    expect(couldPrint).not.toContain(true);
    await page.evaluate(() => window.steps.clear());
  }
});

test("the preview of a long list shows its beginning, and the printer gets all of it", async ({ page }) => {
  await openResults(page, "Open", firstRound(numbered(300), ",,"));
  await page.goto(addressOf(page, "print"));
  await expect(page.getByText("The preview shows the beginning")).toBeVisible();
  await expect(page.locator(".next-step button")).toHaveText("Print");
  await expect(paper(page).locator("tbody tr:visible")).toHaveCount(256);
  await page.emulateMedia({ media: "print" });
  await expect(paper(page).locator("tbody tr:visible")).toHaveCount(300);
});
