// What the frozen databases in tests/samples/ have in common.
import { button, report, saved, sheet, tables } from "./app.js";
import { roster } from "./club.js";
import { database, expectResults, openFile } from "./files.js";
import { expect } from "./fixtures.js";

const TEN_MINUTES_IN = new Date("2026-03-13T19:10:00+01:00");

export async function start(page, records) {
  await page.goto("./");
  await expect(page.getByText("Ready for draft night")).toBeVisible();
  await database(page, records);
  await page.reload();
}

export async function restore(page, file) {
  await openFile(page, file);
  await button(page, "Restore and lead").click();
  await expect(page.getByText("The backup is restored.")).toBeVisible();
}

export async function expectEverything(page) {
  await page.clock.setFixedTime(TEN_MINUTES_IN);
  const open = async (name) => {
    await page.goto("./#/");
    await page.getByRole("main").getByRole("link", { name }).click();
  };
  await open(/^Running Tonight.*second copy/i);
  await expectResults(page, ["0:2", ""]);
  await expect(button(tables(page).nth(1), "2:0")).toBeDisabled();
  await open(/^Running Tonight(?!.*second copy)/i);
  await expect(page.getByText("40:00")).toBeVisible();
  await report(page, 1);
  await expectResults(page, ["2:1", "2:0"]);
  await saved(page);
  await open(/^Friday Cube/);
  await expect(page.locator(".champion")).toContainText("Anna M");
  await open("Deleted events");
  await expect(button(page, /^Mistake/)).toBeVisible();

  // Tommy was merged into Tom, and Uwe removed.
  await page.goto("./#/players");
  await expect(roster(page)).toHaveText(["Anna Bauer", "Anna Meier", "Eva", "Ida", "Jörg Weiß", "Mira", "Ole", "Tom"]);
  await page.goto("./#/season");
  await expect(page.locator("tbody tr")).toContainText([/Anna Meier\s*9/, /Jörg Weiß\s*7/, "Tom", "Anna Bauer", "Mira"]);

  await page.goto("./#/games/werewolf");
  await expect(page.getByRole("main")).toContainText(/Mira\s*5 to go/);
  await page.goto("./#/games/adventure");
  await button(page, "Load game").click();
  await button(sheet(page), /^At the gate/).click();
  await expect(page.getByRole("main")).toContainText("turn 1");
}
