// Both games save through the app's one store, and so share its guards.
import * as adventure from "./support/adventure.js";
import { button, openTab, sheet } from "./support/app.js";
import { database } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { asksBeforeLeaving, clearDatabase, deafen, fillStorage, secondWindow } from "./support/storage.js";
import * as werewolf from "./support/werewolf.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const seats = (page) => page.locator(".ww-seat p");
const stored = async (page, key) => Object.fromEntries((await database(page)).saves)[key] ?? "";

/** How each game is opened, makes one move, and shows and stores that move. */
const GAMES = {
  Werewolf: {
    hash: "#/games/werewolf",
    begin: (page) => expect(page.locator(".ww-setup")).toBeVisible(),
    move: (page) => werewolf.seat(page, ["Mira"]),
    expectMove: (page) => expect(seats(page)).toHaveText(["Mira"]),
    isStored: async (page) => (await stored(page, "werewolf/game")).includes("Mira"),
  },
  "Text adventure": {
    hash: "#/games/adventure",
    begin: async (page) => {
      await button(page, "New game").click();
      await expect(page.locator("[data-saving=saved]")).toBeVisible();
    },
    move: async (page) => {
      await adventure.commandLine(page).fill("show report. north");
      await page.keyboard.press("Enter");
    },
    expectMove: (page) => expect(adventure.place(page)).toHaveText("Hall"),
    isStored: async (page) => (await stored(page, "adventure/auto")).includes('"room":"hall"'),
  },
};

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name}: a failed write is named on every page, holds back leaving and an update, and is tried again`, async ({ page, newSite }) => {
    test.slow();
    const site = await newSite();
    await page.goto(site.url + game.hash);
    await waitUntilOfflineReady(page);
    await game.begin(page);
    site.publish();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, "Update")).toBeVisible({ timeout: 60_000 });
    expect(await asksBeforeLeaving(page)).toBe(false);

    const makeRoom = await fillStorage(page);
    await game.move(page);
    await game.expectMove(page);
    const failure = page.getByRole("alert");
    await expect(failure).toContainText(`“${name}” is not saved. The device’s storage is full.`);
    await expect(button(page, "Update")).toBeHidden();
    expect(await asksBeforeLeaving(page)).toBe(true);
    await page.goto(`${site.url}#/settings`);
    await button(failure, "Try again").click();
    await expect(page.locator(".notice")).toContainText("Saving has failed again.");
    expect(await game.isStored(page)).toBe(false);

    await makeRoom();
    await button(failure, "Try again").click();
    await expect(failure).toBeHidden();
    expect(await game.isStored(page)).toBe(true);
    expect(await asksBeforeLeaving(page)).toBe(false);
    await expect(button(page, "Update")).toBeVisible();
    await page.goBack();
    await game.expectMove(page);
  });
}

test.describe("without the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the adventure's saves are not read before it is opened", async ({ page }) => {
    await page.addInitScript(() => {
      window.rangesRead = [];
      const { bound } = IDBKeyRange;
      IDBKeyRange.bound = (lower, ...rest) => {
        window.rangesRead.push(lower);
        return bound(lower, ...rest);
      };
    });
    const read = () => page.evaluate(() => window.rangesRead);
    await page.goto("./");
    await openTab(page, "Games");
    await expect.poll(read).toContain("werewolf/game");
    expect(await read()).not.toContain("adventure/");
    await page.getByRole("link", { name: /adventure/ }).click();
    await expect.poll(read).toContain("adventure/");
  });

  test("both games go on after a change of language, even if nothing could be saved", async ({ page }) => {
    await page.goto("./");
    await fillStorage(page);
    await page.goto(werewolf.ADDRESS);
    await GAMES.Werewolf.move(page);
    await page.goto(adventure.ADDRESS);
    await button(page, "New game").click();
    await GAMES["Text adventure"].move(page);
    await page.goto("./#/settings");
    await page.getByRole("radio", { name: "Deutsch" }).check();
    await page.goto(adventure.ADDRESS);
    await expect(adventure.place(page)).toHaveText("Halle");
    await page.goto(werewolf.ADDRESS);
    await expect(adventure.place(page)).toHaveText("Werwolf");
    await expect(seats(page)).toHaveText(["Mira"]);
  });

  test("of two Werewolf moves at once the first holds, and the other window says so", async ({ page, context }) => {
    await deafen(context);
    await page.goto(werewolf.ADDRESS);
    const second = await secondWindow(page);
    await GAMES.Werewolf.move(page);
    await expect.poll(() => GAMES.Werewolf.isStored(page)).toBe(true);
    await werewolf.seat(second, ["Tom"]);
    await expect(second.locator(".notice")).toContainText("Another window changed this first.");
    await expect(seats(second)).toHaveText(["Mira"]);
    expect(await stored(page, "werewolf/game")).not.toContain("Tom");
  });

  test("a second window lists the adventure's saves as they come, and keeps the game that it pushes aside", async ({ page }) => {
    await page.goto(adventure.ADDRESS);
    const second = await secondWindow(page);
    await button(second, "New game").click();
    await adventure.fromGameMenu(second, "Load game");
    await button(page, "New game").click();
    await adventure.type(page, "show report", "north");
    await expect(adventure.savedGames(second)).toHaveText([/^Autosave.*Hall · 2 turns/]);
    await button(sheet(second), "Close").click();
    await adventure.type(second, "show report");
    await adventure.fromGameMenu(page, "Load game");
    await expect(adventure.savedGames(page)).toHaveText([/^Autosave.* 1 turn /, /^Previous game.*Hall · 2 turns/]);
  });

  test("a database that is cleared under a Werewolf game gets it back with the next move", async ({ page }) => {
    await page.goto(werewolf.ADDRESS);
    await GAMES.Werewolf.move(page);
    await expect.poll(() => GAMES.Werewolf.isStored(page)).toBe(true);
    await clearDatabase(page);
    await werewolf.seat(page, ["Tom"]);
    await expect.poll(() => stored(page, "werewolf/game").catch(() => "")).toMatch(/Mira.*Tom/);
    await page.reload();
    await expect(seats(page)).toHaveText(["Mira", "Tom"]);
  });
});
