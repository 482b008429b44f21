// Reading tables and standings, and the steps that the tests of play share.
import { button, openTab, sheet, tables } from "./app.js";
import { expect } from "./fixtures.js";

export const notice = (page) => page.locator(".notice");
export const nextStep = (page) => page.locator(".next-step");
export const option = (page, name) => page.getByRole("switch", { name });
export const tableOf = (page, name) => tables(page).filter({ has: page.getByText(name, { exact: true }) });
export const rowOf = (page, name) => page.locator("main tbody tr").filter({ has: button(page, name) });

/** The two names at each table that is shown. */
export const pairings = (page) =>
  tables(page).evaluateAll((cards) => cards.map((card) => [...card.querySelectorAll(".player")].map((name) => name.textContent)));

/** Pairs as sorted texts, to compare them whatever their order. */
export const unordered = (pairs) => pairs.map((pair) => pair.toSorted().join(" – ")).sort();

export const expectPairs = (page, pairs) => expect.poll(async () => unordered(await pairings(page))).toEqual(unordered(pairs));

/** Opens the standings and reads them. `figures` are points, OMW%, GW% and OGW%. */
export async function standings(page) {
  await openTab(page, "Standings");
  const figures = option(page, "Show points and tiebreakers");
  if (await figures.isVisible()) await figures.check();
  return page.locator("main table:not(.by-record) tbody tr").evaluateAll((rows) =>
    rows.map((row) => ({
      name: row.querySelector("button").textContent,
      note: row.querySelector("small").textContent,
      figures: [...row.querySelectorAll("td")].slice(1).map((cell) => Number(cell.textContent)),
    })),
  );
}

export async function pointsOf(page, name) {
  return (await standings(page)).find((row) => row.name === name).figures[0];
}

/** Presses the main button and waits for the round that it leads to. */
export async function advance(page, label, round) {
  await button(nextStep(page), label).click();
  await expect(page.locator(".titles p")).toContainText(round);
  await expect(tables(page).first()).toBeVisible();
}

/** Until the clock runs or a result is in, the main button does not say what it waits for. */
export const startClock = (page) => button(nextStep(page), "Start the clock").click();

export async function showRound(page, name) {
  await button(page, name).click();
  await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
}

export async function openMore(page, position) {
  await button(tables(page).nth(position), "More").click();
  await expect(sheet(page)).toBeVisible();
}

/** Presses the button of the open sheet that begins with this text. */
export const choose = (page, start) => sheet(page).getByRole("button", { name: new RegExp(`^${start}`) }).click();

export async function openPlayer(page, name) {
  await openTab(page, "Players");
  await page.locator("main .row").filter({ has: page.getByText(name, { exact: true }) }).click();
}

export async function typeName(scope, name) {
  const field = scope.getByLabel("Find or add a name");
  await field.fill(name);
  await field.press("Enter");
}

export async function addPlayer(page, name) {
  await openTab(page, "Players");
  await button(page, "Add a player").click();
  await typeName(sheet(page), name);
}

export async function playerWithBye(page) {
  const row = await page.locator(".byes .row").first().innerText();
  return row.split(" · ")[0];
}
