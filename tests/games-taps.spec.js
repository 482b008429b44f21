// In both games one tap does one thing, and typing before Back or a reload stops nothing.
import { answer, commandLine, fromGameMenu, newGame, place, savedGames, type, walkthrough } from "./support/adventure.js";
import { button, EIGHT, sheet, startEvent } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { doubleTap, middleOf, rest } from "./support/taps.js";
import { ADDRESS, cover, lift, nextStep, openWithSave, recordAt, savedNotes, tile } from "./support/werewolf.js";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

const seats = (page) => page.locator(".ww-seat p");
const turns = (page) => page.locator(".turn");

test.describe("with the pause after a tap", () => {
  test.use({ tapPause: true });

  test("Werewolf's set-up seats, moves and removes one person for a double tap", async ({ page }) => {
    await startEvent(page);
    await page.goto(ADDRESS);
    for (const name of EIGHT.slice(0, 4)) await doubleTap(page, button(page, name));
    await expect(seats(page)).toHaveText(EIGHT.slice(0, 4));
    await doubleTap(page, button(page, "Move Dario up"));
    await expect(seats(page)).toHaveText(["Anna Bauer", "Anna Meier", "Dario", "Bert"]);
    await doubleTap(page, button(page, "Remove Anna Bauer"));
    await expect(seats(page)).toHaveText(["Anna Meier", "Dario", "Bert"]);
  });

  test("a double tap skips no Werewolf screen, and lifts no cover", async ({ page }) => {
    await page.clock.install();
    await openWithSave(page, recordAt("morning"));
    await doubleTap(page, button(page, "Begin the discussion"));
    await expect.poll(async () => (await savedNotes(page)).told).toBe(4);
    const { deadline } = await savedNotes(page);
    await doubleTap(page, button(page, "1 minute more"));
    await expect.poll(async () => (await savedNotes(page)).deadline).toBe(deadline + 60_000);
    await doubleTap(page, button(page, "Vote now"));
    await doubleTap(page, button(page, "Secret vote"));
    await doubleTap(page, button(page, "Hold to reveal"));
    await page.clock.fastForward(1000);
    expect(await lift(page)).toBe("Jörg");
    await doubleTap(page, tile(page, "Tom"));
    await doubleTap(page, nextStep(page));
    await page.clock.fastForward(1000);
    await expect(cover(page)).toHaveText("Mira");
  });

  test("a double tap on a word, a verb, a tool, an exit or a room plays one command", async ({ page }) => {
    await newGame(page);
    const playsOne = async (target) => {
      const before = await turns(page).count();
      await doubleTap(page, target);
      await expect(turns(page)).toHaveCount(before + 1);
    };
    await playsOne(button(page, "Hint"));
    await expect(answer(page)).not.toContainText("fault report");
    await playsOne(button(page, "Look"));
    // From the second time on, the panel is open already and nothing moves.
    for (let time = 0; time < 2; time++) await playsOne(button(turns(page).nth(2), "front door").first());
    await playsOne(button(page, "Knock"));
    await type(page, "show report", "north", "west");
    await playsOne(button(page, /^East/));
    await expect(place(page)).toHaveText("Hall");
    await playsOne(button(page, /^West/));
    await expect(place(page)).toHaveText("Dining room");
    await doubleTap(page, button(page, "Map"));
    await playsOne(button(sheet(page), /^Hall/));
    await expect(place(page)).toHaveText("Hall");
    await playsOne(button(page, "Undo"));
    await expect(place(page)).toHaveText("Dining room");
  });

  test("the keypad takes quick taps on one key, but none after its last", async ({ page }) => {
    await newGame(page);
    const commands = walkthrough("en");
    await type(page, ...commands.slice(0, commands.findIndex((command) => command.includes("1899"))), "x safe");
    await rest(page);
    const key = (label) => button(page.locator(".keypad"), label);
    await doubleTap(page, key("1"));
    await page.mouse.click(...(await middleOf(key("1"))));
    await expect(page.locator(".slot")).toHaveText(["1", "1", "1", ""]);
    const before = await turns(page).count();
    await doubleTap(page, key("1"));
    await expect(turns(page)).toHaveCount(before + 1);
    await expect(page.locator(".slot", { hasText: "1" })).toHaveCount(0);
  });

  test("a notice moves none of the adventure's controls", async ({ page }) => {
    await newGame(page);
    const before = await commandLine(page).boundingBox();
    await type(page, "save Evening");
    await expect(page.locator(".notice")).toBeInViewport({ ratio: 1 });
    expect(await commandLine(page).boundingBox()).toEqual(before);
  });
});

for (const [way, leave] of Object.entries({
  Back: async (page) => {
    await page.goBack();
    await expect(place(page)).toHaveText("Games");
    await page.goForward();
  },
  "a reload": (page) => page.reload(),
})) {
  test(`typing and then ${way} stops neither game`, async ({ page }) => {
    await page.goto("./#/games");
    await page.getByRole("link", { name: /Werewolf/ }).click();
    for (const label of ["Find or add a name", "Werewolves", "Minutes of discussion"]) {
      await page.locator("summary").click();
      await page.getByLabel(label, { exact: true }).pressSequentially("1");
      await leave(page);
    }
    await page.getByLabel("Find or add a name").fill("Mira");
    await page.keyboard.press("Enter");
    await expect(seats(page)).toHaveText(["Mira"]);

    await page.goBack();
    await page.getByRole("link", { name: /adventure/ }).click();
    await button(page, "New game").click();
    const leaveAndGoOn = async () => {
      await leave(page);
      if (way !== "Back") await button(page, /^Continue/).click();
    };
    await commandLine(page).pressSequentially("x va");
    await leaveAndGoOn();
    await expect(commandLine(page)).toHaveValue(way === "Back" ? "x va" : "");
    for (const [entry, label] of [["Save game", "Name of the save"], ["Settings", "Volume"]]) {
      await fromGameMenu(page, entry);
      await page.getByLabel(label, { exact: true }).pressSequentially("1");
      if (way === "Back") await page.goBack();
      else await leaveAndGoOn();
      await expect(sheet(page)).toBeHidden();
      await expect(commandLine(page)).toBeVisible();
    }
    await type(page, "show report", "north", "restore");
    await expect(savedGames(page)).toHaveText([/^Autosave.*Hall/]);
  });
}
