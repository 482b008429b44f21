// The club's list of players and a player's page, as steps for the tests.
import { button, sheet } from "./app.js";
import { database } from "./files.js";
import { expect } from "./fixtures.js";
import { choose, typeName } from "./play.js";

/** The names on the roster, without the removed ones. */
export const roster = (page) => page.locator("main .content > .people .row-text > span");

export async function openRoster(page) {
  await page.goto("./#/players");
  await expect(page.getByRole("group", { name: "Club" }).getByRole("link", { name: "Players" })).toHaveAttribute("aria-current", "page");
}

/** The names that the database holds, sorted. */
export async function storedNames(page) {
  const names = (await database(page)).players.map(([, text]) => JSON.parse(text).person.name);
  return names.map(({ first, last }) => [first, last].filter(Boolean).join(" ")).sort();
}

export async function addPeople(page, names) {
  await openRoster(page);
  for (const name of names) await typeName(page, name);
  await expect.poll(() => storedNames(page)).toEqual(expect.arrayContaining(names));
}

export async function openPerson(page, name) {
  await openRoster(page);
  await page.locator("main .row").filter({ has: page.getByText(name, { exact: true }) }).click();
  await expect(page.locator("main h1")).toHaveText(name);
}

export async function fromPersonMenu(page, entry) {
  await button(page, "Player menu").click();
  await choose(page, entry);
}

export async function saveName(page, first, last = "") {
  await sheet(page).getByLabel("First name").fill(first);
  await sheet(page).getByLabel("Last name").fill(last);
  await choose(page, "Save");
}

/** On a player's page. */
export async function mergeWith(page, other) {
  await fromPersonMenu(page, "Merge");
  await sheet(page).locator(".row").filter({ has: page.getByText(other, { exact: true }) }).click();
}
