// What a table of Werewolf players does, as steps for the tests. They need `page.clock` installed.
import { readFileSync } from "node:fs";
import { button, numbered } from "./app.js";
import { expect } from "./fixtures.js";

export const ADDRESS = "./#/games/werewolf";
export const SEVEN = ["Mira", "Jonas", "Aylin", "Tom", "Lena", "Noah", "Zoë"];
/** Long enough for every least time of a turn. */
const A_WHILE = 4000;

export const cover = (page) => page.locator(".ww-name");
export const secrets = (page) => page.locator(".ww-secrets");
export const tile = (page, name) => page.locator(".ww-tile").getByText(name, { exact: true });
export const nextStep = (page) => page.locator(".next-step > .button").last();

/** As a tag: a sentence of the game, which isolates each name in it. */
export const said = (parts, ...names) => String.raw(parts, ...names.map((name) => `\u2068${name}\u2069`));

export async function seat(page, names) {
  const field = page.getByLabel("Find or add a name");
  for (const name of names) {
    await field.fill(name);
    await field.press("Enter");
  }
}

/** Holds the button until the cover lifts, and returns the name that it showed. */
export async function lift(page) {
  const name = await cover(page).innerText();
  await page.locator(".hold-button").hover();
  await page.mouse.down();
  await page.clock.fastForward(700);
  await expect(cover(page)).toHaveCount(0);
  await page.mouse.up();
  return name;
}

/** Waits out the least time, then takes the next step. */
export async function goOn(page) {
  if (await page.locator(".next-step .blocked").count()) await page.clock.fastForward(A_WHILE);
  await nextStep(page).click();
}

export async function pick(page, ...names) {
  for (const name of names) {
    await tile(page, name).click();
    await goOn(page);
  }
}

/** Answers the current question with the first name on offer. */
export async function pickAnybody(page) {
  await page.locator(".ww-tile:enabled").first().click();
  await goOn(page);
}

/** Passes the phone round once, and returns each name's role. */
export async function learnRoles(page, count) {
  const roles = {};
  while (Object.keys(roles).length < count) {
    const name = await lift(page);
    roles[name] = await page.locator(".ww-role").innerText();
    await goOn(page);
  }
  return roles;
}

export async function fromGameMenu(page, name) {
  await button(page, "Game menu").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Reads all saves as an object, after writing `value` as the game's if it is given. */
export function saves(page, value) {
  return page.evaluate(async (value) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("turnierwart"));
    const store = database.transaction("saves", "readwrite").objectStore("saves");
    if (value !== undefined) store.put(value, "werewolf/game");
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, value);
}

export const savedNotes = async (page) => JSON.parse((await saves(page))["werewolf/game"] ?? "{}").notes ?? {};

export async function openWithSave(page, text) {
  await page.goto(ADDRESS);
  await expect(page.locator(".ww")).toBeVisible();
  await saves(page, text);
  await page.reload();
  await expect(page.locator(".ww")).toBeVisible();
}

const GAME = JSON.parse(readFileSync("core/werewolf/tests/samples/save-v1.json", "utf8"));
/** Frozen: every later release must read it. It stands at the first midnight of that game. */
export const RECORD_V1 = readFileSync("tests/samples/werewolf-record-v1.json", "utf8");
/** Moments of the core's frozen game, as steps played and public events told. */
const MOMENTS = { lobby: [11, 0], reveal: [12, 1], dusk: [18, 2], midnight: [21, 2], dawn: [24, 2], morning: [26, 2], vote: [27, 4], verdict: [30, 5], end: [36, 14] };

function record(steps, notes) {
  const frozen = JSON.parse(RECORD_V1);
  return JSON.stringify({ ...frozen, game: JSON.stringify({ ...GAME, steps }), notes: { ...frozen.notes, ...notes } });
}

/** Jörg is a villager, Mira cupid, Aylin the witch, Tom the wolf, Lena the seer and Zoë the hunter. */
export function recordAt(moment, notes = {}) {
  const [steps, told] = MOMENTS[moment];
  return record(GAME.steps.slice(0, steps), { told, ...notes });
}

/** Twenty players, five of them werewolves, at their first midnight, and then the `later` steps. */
export function recordOfTwenty(notes = {}, later = []) {
  const list = [...Array(5).fill("werewolf"), ...Array(15).fill("villager")];
  const steps = [
    ...numbered(20).map((value) => ({ action: "add", value })),
    { action: "start", value: "1", list },
    ...list.map((_, index) => ({ action: "confirm", player: index + 1 })),
    ...later,
  ];
  return record(steps, notes);
}

/** Counts taps, tones and vibrations in `window.counted`. */
export function countSignals(page) {
  return page.addInitScript(() => {
    const counted = (window.counted = { taps: 0, tones: 0, vibrations: 0 });
    addEventListener("pointerdown", () => counted.taps++, true);
    const create = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () {
      counted.tones++;
      return create.call(this);
    };
    navigator.vibrate = () => ++counted.vibrations > 0;
  });
}
