import { button, EIGHT, numbered, sheet, startEvent } from "./support/app.js";
import { backUp, openFile } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import {
  ADDRESS, countSignals, cover, fromGameMenu, goOn, learnRoles, lift, nextStep, openWithSave, pick,
  pickAnybody, RECORD_V1, recordAt, said, savedNotes, saves, seat, secrets, SEVEN, tile,
} from "./support/werewolf.js";

test.beforeEach(({ page }) => page.clock.install());

const main = (page) => page.getByRole("main");
const message = (page) => page.locator(".ww-message p");
const seats = (page) => page.locator(".ww-seat p");

/** The whole document, but for the two things that a cover may say: a name and a count. */
async function coverWithoutName(page) {
  const name = await cover(page).innerText();
  // The shield of the last tap goes by itself, a frame later.
  await expect(page.locator(".ww-picture, .ww-secrets, .ww-tile, .tap-shield")).toHaveCount(0);
  expect(await page.locator("body").textContent()).not.toMatch(/villager|wolf|pack|seer|crystal|witch|hunter|cupid|love/i);
  return (await page.content()).replaceAll(name, "").replace(/\d to go|Last one/, "");
}

/** One pass. `picks` has the answers of those roles that matter. Returns what each player was told. */
async function pass(page, roles, living, picks, after = async () => {}) {
  const turns = [];
  const told = {};
  for (const expected of living) {
    const blank = await coverWithoutName(page);
    await page.evaluate(() => Object.assign(window.counted, { taps: 0, tones: 0, vibrations: 0 }));
    expect(await lift(page)).toBe(expected);
    const answers = picks[roles[expected]];
    if (answers) await pick(page, ...answers);
    else while (await page.locator(".ww-tile").count()) await pickAnybody(page);
    told[expected] = await secrets(page).innerText();
    // The last tap may begin the morning, whose tune is public.
    const counted = await page.evaluate(() => ({ ...window.counted }));
    await goOn(page);
    turns.push({ cover: blank, ...counted, taps: await page.evaluate(() => window.counted.taps) });
    await after(expected);
  }
  for (const turn of turns) expect(turn).toEqual({ ...turns[0], tones: 0, vibrations: 0 });
  return { told, taps: turns[0].taps };
}

test("seven play all six roles to the end offline, with a reload at night, equal turns and blank covers", async ({ page, context }) => {
  test.slow();
  await countSignals(page);
  await page.goto("./#/games");
  await waitUntilOfflineReady(page);
  await context.setOffline(true);
  await page.getByRole("link", { name: /Werewolf/ }).click();
  await seat(page, SEVEN);
  for (const name of [/^Witch/, /^Hunter/, /^Cupid/]) await page.getByRole("switch", { name }).check();
  await button(page, "Deal the roles").click();
  await button(page, "Look at the roles").click();
  const roles = await learnRoles(page, 7);
  expect(Object.values(roles).sort()).toEqual(["Cupid", "Hunter", "Seer", "Villager", "Villager", "Werewolf", "Witch"]);
  const all = (role) => SEVEN.filter((name) => roles[name] === role);
  const [wolf, seer, witch, hunter, cupid] = ["Werewolf", "Seer", "Witch", "Hunter", "Cupid"].flatMap(all);
  const lovers = all("Villager");

  await button(page, "Begin the night").click();
  expect((await pass(page, roles, SEVEN, { Cupid: lovers })).taps).toBe(6);
  const reloadAfterThird = async (name) => {
    if (name !== SEVEN[2]) return;
    await lift(page);
    await expect.poll(async () => (await savedNotes(page)).holder).toBeNull();
    await page.reload();
  };
  const midnight = await pass(page, roles, SEVEN, { Werewolf: [hunter], Seer: [wolf] }, reloadAfterThird);
  expect(midnight.taps).toBe(4);
  const whoRead = (told, text) => SEVEN.filter((name) => told[name]?.includes(text));
  expect(whoRead(midnight.told, said`The crystal ball shows ${wolf}: Werewolf`)).toEqual([seer]);
  expect(whoRead(midnight.told, "are in love")).toEqual(lovers);
  const dawn = await pass(page, roles, SEVEN, { Witch: ["Nobody", "Nobody"] });
  expect(dawn.taps).toBe(6);

  await expect(page.locator(".ww-death")).toContainText(hunter);
  expect(await page.evaluate(() => window.counted.tones)).toBeGreaterThan(0);
  await goOn(page);
  await pick(page, cupid);
  await expect(main(page)).toContainText(said`${hunter} shoots ${cupid}.`);
  await button(page, "Begin the discussion").click();
  await button(page, "Vote now").click();
  await button(page, "Secret vote").click();
  for (let voters = 5; voters > 0; voters--) {
    await coverWithoutName(page);
    await pick(page, (await lift(page)) === lovers[0] ? "Abstain" : lovers[0]);
  }
  await expect(main(page)).toContainText(said`Votes: ${lovers[0]} (4)`);
  await expect(main(page)).toContainText(said`${lovers[1]} was in love`);
  await goOn(page);

  await button(page, "Begin the night").click();
  const left = SEVEN.filter((name) => [wolf, seer, witch].includes(name));
  await pass(page, roles, left, { Werewolf: [witch] });
  await pass(page, roles, left, { Witch: [witch, "Nobody"] });
  await expect(page.locator(".ww-death")).toHaveCount(0);
  await button(page, "Begin the discussion").click();
  await button(page, "Vote now").click();
  await button(page, "Show of hands").click();
  await pick(page, wolf);
  await goOn(page);

  await expect(page.getByRole("heading", { name: "The village wins" })).toBeVisible();
  await expect(page.locator(".ww-recap")).toContainText(new RegExp(said`Night 1.*attack ${hunter}.*Night 2.*healing potion goes to ${witch}`));
  await button(page, "Another game").click();
  await expect(seats(page)).toHaveText(SEVEN);
  await expect(page.getByRole("switch", { name: /^Witch/ })).toBeChecked();
  await button(page, "What happened in the last game").click();
  await expect(sheet(page).locator(".ww-recap")).toContainText(said`healing potion goes to ${witch}`);
});

test("players come from an event and the roster, and the round clock stays visible and audible", async ({ page }) => {
  await countSignals(page);
  await startEvent(page);
  await button(page, "Start the clock").click();
  await page.goto(ADDRESS);
  await button(page, "From an event").click();
  await sheet(page).getByRole("button", { name: /Friday Cube/ }).click();
  await expect(seats(page)).toHaveCount(8);
  expect((await seats(page).allInnerTexts()).sort()).toEqual(EIGHT);
  await button(page, "Remove Bert").click();
  await button(page, "Bert").click();
  await button(page, "Move Bert up").click();
  await expect(seats(page).nth(6)).toHaveText("Bert");
  await expect(button(page, "Move Bert up")).toBeFocused();
  const order = await seats(page).allInnerTexts();
  await button(page, "Remove all").click();
  await expect(seats(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(seats(page)).toHaveText(order);

  await button(page, "Deal the roles").click();
  await goOn(page);
  await lift(page);
  await expect(page.locator(".clock-chip")).toBeVisible();
  const before = await page.evaluate(() => window.counted.tones);
  await page.clock.fastForward("01:00:00");
  await expect(page.locator(".clock-chip")).toContainText("+");
  await expect.poll(() => page.evaluate(() => window.counted.tones)).toBeGreaterThan(before);
});

test("the set-up says what blocks the deal, estimates the balance and offers one wolf fewer", async ({ page }) => {
  await page.goto(ADDRESS);
  await seat(page, ["<b>Tom</b>", "Mira", " mira "]);
  await expect(page.locator(".notice")).toContainText("already playing");
  await expect(seats(page)).toHaveText(["<b>Tom</b>", "Mira"]);
  await expect(nextStep(page)).toHaveText("Add 3 more players");
  await seat(page, numbered(3));
  for (const name of [/^Witch/, /^Hunter/, /^Cupid/]) await page.getByRole("switch", { name }).check();
  await button(page, "Increase: Werewolves").click();
  await expect(nextStep(page)).toHaveText("More roles than players");
  await seat(page, numbered(6).slice(3));
  await expect(main(page)).toContainText("about 23 in 100");
  await button(page, "One wolf fewer: 54 in 100").click();
  await expect(page.getByRole("textbox", { name: "Werewolves" })).toHaveValue("1");
  await seat(page, numbered(19).slice(6));
  await expect(page.locator(".notice")).toContainText("The village is full");
  await expect(seats(page)).toHaveCount(20);
});

test("a name that was typed without Enter is not left out of the deal", async ({ page }) => {
  await openWithSave(page, recordAt("lobby"));
  await page.getByLabel("Find or add a name").fill("Noah");
  await button(page, said`Add ${"Noah"}`).click();
  await expect(seats(page).last()).toHaveText("Noah");
  await expect(nextStep(page)).toHaveText("Deal the roles");
});

test("no menu has more than six entries", async ({ page }) => {
  const counts = [];
  for (const [moment, notes] of [["reveal"], ["midnight"], ["morning", { told: 4, deadline: 9e12 }], ["vote", { told: 5 }]]) {
    for (const narrated of [false, true]) {
      await openWithSave(page, recordAt(moment, { ...notes, narrated }));
      await button(page, "Game menu").click();
      await expect(sheet(page).getByRole("switch")).toBeVisible();
      counts.push(await sheet(page).locator(".row, .setting").count());
    }
  }
  expect(counts).toEqual([5, 6, 5, 4, 5, 6, 6, 6]);
});

test("the discussion's timer survives a reload, can be extended, and calls the vote", async ({ page }) => {
  await openWithSave(page, recordAt("morning"));
  await button(page, "Begin the discussion").click();
  await page.clock.fastForward("02:00");
  await expect.poll(async () => (await savedNotes(page)).told).toBe(4);
  const { deadline } = await savedNotes(page);
  await button(page, "1 minute more").click();
  await expect.poll(async () => (await savedNotes(page)).deadline).toBe(deadline + 60_000);
  await page.reload();
  await expect(page.locator(".ww-timer")).toHaveText(/^02:|^03:00/);
  await page.clock.fastForward("03:01");
  await expect(button(page, "Secret vote")).toBeVisible();
});

test("a player can look at the own role again by day, and not at night", async ({ page }) => {
  await openWithSave(page, recordAt("morning"));
  await goOn(page);
  await fromGameMenu(page, "Look at my role again");
  await sheet(page).getByRole("button", { name: "Lena" }).click();
  expect(await lift(page)).toBe("Lena");
  await expect(secrets(page)).toHaveText(said`The crystal ball shows ${"Tom"}: Werewolf`);
  await goOn(page);
  await expect(page.locator(".ww-timer")).toBeVisible();
  await expect(main(page)).toContainText(said`${"Lena"}’s role was looked at.`);
  await button(page, "Vote now").click();
  await expect(main(page)).toContainText(said`${"Lena"}’s role was looked at.`);
  await expect.poll(async () => (await saves(page))["werewolf/game"]).toContain("end-discussion");
  expect((await savedNotes(page)).told).toBe(4);

  await openWithSave(page, recordAt("midnight"));
  await button(page, "Game menu").click();
  await expect(sheet(page)).toContainText(said`Skip ${"Jörg"}`);
  await expect(sheet(page)).not.toContainText("my role");
});

test("an absent player is skipped, and the night goes on without them", async ({ page }) => {
  await openWithSave(page, recordAt("dawn"));
  await fromGameMenu(page, said`Skip ${"Jörg"} for now`);
  await expect(cover(page)).toHaveText("Mira");
  await fromGameMenu(page, "Somebody is missing or late");
  await button(sheet(page), "Go on without the rest").click();
  await expect(sheet(page)).toContainText("loses this turn");
  await button(sheet(page), "Go on without the rest").click();
  await expect(page.locator(".ww-death")).toContainText("Aylin");
});

test("a narrator sees every role and wakes only those who act", async ({ page }) => {
  await openWithSave(page, recordAt("midnight", { narrated: true }));
  expect(await lift(page)).toBe("the narrator");
  await expect(page.locator(".ww-villager .hint")).toHaveText(["Villager", "Cupid", "Witch", "Werewolf", "Seer", "Hunter"]);
  await expect(message(page)).toHaveText([said`Show ${"Jörg"}, ${"Tom"} without a word:`, /are in love/]);
  await expect(main(page)).toContainText(said`not the name: Seer (${"Lena"})`);
  await pick(page, "Mira");
  await expect(message(page)).toHaveText([said`Show ${"Lena"} without a word:`, said`The crystal ball shows ${"Mira"}: not a werewolf`]);
  await expect(tile(page, "Tom")).toBeDisabled();
  await pick(page, "Lena");
  await goOn(page);
  await expect(main(page)).toContainText(said`not the name: Witch (${"Aylin"})`);
  await expect(message(page)).toHaveText([/Aylin/, new RegExp(said`victim: ${"Lena"}`)]);
  await pick(page, "Nobody", "Mira");
  await goOn(page);
  await expect(page.locator(".ww-death")).toHaveText([/Mira/, /Lena/]);
  await expect(secrets(page)).toHaveCount(0);
});

test("a secret vote can turn into a show of hands, and nightfall follows its verdict", async ({ page }) => {
  await openWithSave(page, recordAt("vote", { told: 5 }));
  await fromGameMenu(page, "Show of hands");
  await pick(page, "Mira");
  await expect(page.locator(".ww-death")).toContainText("Role: Cupid");
  await goOn(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Night 2");
  await expect(nextStep(page)).toHaveText("Begin the night");
});

test("the frozen record is read, written again in its shape, and goes on from a backup on another device", async ({ page, newDevice }) => {
  await openWithSave(page, RECORD_V1);
  await lift(page);
  await pick(page, "Lena");
  await goOn(page);
  const parse = (text) => JSON.parse(text, (key, value) => (key === "game" ? JSON.parse(value) : value));
  const expected = { ...parse(RECORD_V1), version: 2, finished: null };
  Object.assign(expected.game, { version: 2, first_rules: true });
  expected.game.steps.push({ action: "night-decoy", player: 3, picks: [6] });
  await expect.poll(async () => parse((await saves(page))["werewolf/game"])).toEqual(expected);

  const other = await newDevice();
  await openFile(other, (await backUp(page)).text);
  await button(sheet(other), /^Restore/).click();
  await expect(other.getByText("The backup is restored.")).toBeVisible();
  await other.goto(ADDRESS);
  await expect(cover(other)).toHaveText("Mira");
});

test("abandoning a game asks first and keeps the players", async ({ page }) => {
  await openWithSave(page, recordAt("midnight"));
  await fromGameMenu(page, "Abandon the game");
  await button(sheet(page), "Abandon the game").click();
  await expect(seats(page)).toHaveText(["Jörg", "Mira", "Aylin", "Tom", "Lena", "Zoë"]);
});

for (const [kind, record, advice] of [
  ["a cut-off", recordAt("midnight").slice(0, 200), "It is damaged"],
  ["an impossible", recordAt("midnight", { holder: 99 }), "It is damaged"],
  ["a newer", '{"version":3}', "A newer version"],
]) {
  test(`${kind} save is named, and kept when a new game starts`, async ({ page }) => {
    await openWithSave(page, record);
    await expect(main(page)).toContainText(advice);
    await button(page, "Start a new game").click();
    await expect(nextStep(page)).toHaveText("Add 5 more players");
    expect(Object.values(await saves(page)).map((text) => JSON.parse(text).unreadable)).toEqual([record]);
  });
}

test("a second window follows the game", async ({ page, context }) => {
  await openWithSave(page, recordAt("reveal"));
  const second = await context.newPage();
  await second.goto(ADDRESS);
  await expect(cover(second)).toHaveText("Jörg");
  await learnRoles(page, 1);
  await expect(cover(second)).toHaveText("Mira");
});

test("when a write fails the game says so, goes on, and is saved with the next action", async ({ page }) => {
  await openWithSave(page, recordAt("reveal"));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await learnRoles(page, 1);
  await expect(page.getByRole("alert")).toBeVisible();
  await learnRoles(page, 1);
  await expect.poll(async () => (await saves(page))["werewolf/game"].match(/confirm/g)?.length).toBe(2);
});
