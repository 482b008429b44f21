// Playing the adventure, as steps for the tests.
import { readFileSync } from "node:fs";
import { button, saved, sheet } from "./app.js";
import { database } from "./files.js";
import { expect } from "./fixtures.js";

export const ADDRESS = "./#/games/adventure";

const ofEngine = (path) => readFileSync(`core/adventure/tests/${path}`, "utf8");
/** In the coach house, with the generator running. The terminal game's tests load the same file. */
export const FROZEN_SAVE = ofEngine("samples/save-v1.json");
export const walkthrough = (language) => ofEngine(`walkthroughs/last_waltz.${language}.txt`).trim().split("\n");

export const place = (page) => page.locator("main h1");
export const answer = (page) => page.locator(".turn").last();
export const commandLine = (page) => page.locator(".prompt input");
export const savedGames = (page) => sheet(page).locator(".saved-game");

export async function newGame(page) {
  await page.goto(ADDRESS);
  await button(page, /^(New game|Neues Spiel)$/).click();
  await saved(page);
}

/** Puts a save in the autosave's place, beside `others` with their keys, and continues it. */
export async function continueFrom(page, save, others = []) {
  await page.goto(ADDRESS);
  await expect(page.locator(".title-menu")).toBeVisible();
  await database(page, { saves: [["adventure/auto", save], ...others] });
  await page.reload();
  await button(page, /^(Continue|Weiterspielen)/).click();
  await saved(page);
}

/** Sends commands from the command line. One call for all of them keeps a long way quick. */
export async function type(page, ...commands) {
  await commandLine(page).evaluate(async (input, commands) => {
    for (const command of commands) {
      input.value = command;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.form.requestSubmit();
      await Promise.resolve();
    }
  }, commands);
  await saved(page);
}

function target(step) {
  if (step.startsWith("[")) return `.transcript [role=button]:text-is("${step.slice(1, -1)}")`;
  if (step.startsWith("@")) return `dialog button:has(.caption:text-is("${step.slice(1)}"))`;
  return `:is(.game-controls, .goal, .turn:last-child) button:has(span:not(.detail):text-is("${step}"))`;
}

/** Touches what a script names, between commas or line ends: a `[word]` of the story, `@Room` on the map, or a button. */
export async function tap(page, script) {
  for (const step of script.trim().split(/\s*[,\n]\s*/)) await page.locator(target(step)).last().tap({ timeout: 15_000 });
}

export async function fromGameMenu(page, name) {
  await button(page, "Game menu").click();
  await sheet(page).getByRole("button", { name }).click();
}
