// Fields, pages and past events for the tests of the room, and for tools/make-pictures.
import { button, expectAccessible, fromMenu, saved } from "./app.js";
import { openRunning } from "./files.js";
import { expect } from "./fixtures.js";

const FIRST_NAMES = "Anna Bert Carla Dario Elif Finn Greta Hannes Ines Jörg Katharina Lena Mira Noah Özge Paul Rosa Sebastian Tom Yuki".split(" ");
const LAST_NAMES = "Bauer Conti Demir Engel Fischer Graf Hoffmann Ito Jung Krause".split(" ");

/** Up to 200 different full names. */
export const field = (count) => LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`)).slice(0, count);

/** Rows of a results CSV in which each two neighbours have that score. */
export const firstRound = (names, score = "2,0,0") => names.flatMap((name, index) => (index % 2 ? `1,${names[index - 1]},${name},${score}` : []));

/** The address of another page of the event that is open. */
export const addressOf = (page, tab) => page.url().replace(/[^/]+$/, tab);

/** Opens an event from rows of `round,player,opponent,wins,losses,draws`. */
export async function openResults(page, title, rows) {
  await openRunning(page, `${title}.csv`, ["round,player,opponent,wins,losses,draws", ...rows].join("\n"));
  await expect(page.locator("main h1")).toHaveText(title);
}

/** A finished event on that day, as `2026-03-06`. The page's clock stays there. */
export async function pastEvent(page, title, day, rows) {
  await page.clock.setFixedTime(`${day}T19:00:00+01:00`);
  await openResults(page, title, rows);
  await fromMenu(page, "Finish now");
  await expect(page.locator(".champion")).toBeVisible();
  await saved(page);
}

export async function openExample(page) {
  await page.goto("./");
  await button(page, "Try an example").click();
  await saved(page);
}

/** The text of each cell, row by row. */
export const cells = (scope) =>
  scope.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, " "))));

export async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}
