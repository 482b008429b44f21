// A series with decks, for the tests and for tools/make-pictures.
import { clubBackup } from "../bench/fields.js";
import { button, sheet } from "./app.js";
import { drop } from "./files.js";
import { expect } from "./fixtures.js";

/** That of "Friday Cube". */
export const SERIES_ID = "d50d221643aaded3";
export const eventId = (number) => (number * 2 ** 24).toString(16).padStart(16, "0");

/** Restores simulated evenings of "Friday Cube". `name` gives each person's whole name by their number. */
export async function restoreClub(page, { evenings, players, people = players, name }) {
  const inParts = (number) => {
    const [first, ...last] = name(number).split(" ");
    return { first, last: last.join(" ") };
  };
  await page.goto("./#/");
  await drop(page, ["backup.json", clubBackup(evenings, { players, people, name: inParts })]);
  await button(sheet(page), "Restore").click();
  await expect(page.locator("main .list .row").first()).toBeVisible();
}
