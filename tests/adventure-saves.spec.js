import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { ADDRESS, continueFrom, fromGameMenu, FROZEN_SAVE, newGame, place, savedGames, type } from "./support/adventure.js";
import { button, saved, sheet } from "./support/app.js";
import { backUp, database, download, openFile, pick, sample } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

const load = (page, name) => savedGames(page).getByRole("button", { name: new RegExp(`^${name}`) }).click();
const notice = (page) => page.locator(".notice");

function terminalGame(options, input) {
  const command = ["target/release/turnierwart", "target/debug/turnierwart"].find(existsSync);
  if (!command) throw new Error("This test needs the command: cargo build -p turnierwart-cli");
  return execFileSync(command, ["adventure", "--language", "en", ...options], { input, encoding: "utf8" });
}

test("saves are listed with name, room, turns and time, and reach another device in the backup", async ({ page, newDevice }) => {
  await page.clock.setFixedTime("2026-03-06T20:15:00+01:00");
  await newGame(page);
  await type(page, "show report", "north");
  await fromGameMenu(page, "Save game");
  await page.getByLabel("Name of the save").fill("<i>Before Stoll</i>");
  await button(sheet(page), "Save").click();
  await expect(notice(page)).toContainText("The game is saved.");
  await type(page, "west");

  const other = await newDevice({ serviceWorkers: "block" });
  await openFile(other, (await backUp(page)).text);
  await expect(sheet(other)).toContainText("2 saved games");
  await button(sheet(other), /^Restore/).click();
  await expect(notice(other)).toContainText("The backup is restored.");
  await other.goto(ADDRESS);
  await button(other, "Load game").click();
  await expect(savedGames(other)).toHaveText([/^Autosave.*Dining room · 3 turns/, /^<i>Before Stoll<\/i>.*Hall · 2 turns · .*2026, 0?8:15/]);
  await load(other, "<i>Before");
  await expect(place(other)).toHaveText("Hall");
});

test("a save moves to the terminal game and back as a file", async ({ page }, { outputDir }) => {
  await newGame(page);
  await type(page, "show report", "north", "restore");
  const file = await download(page, "Export as a file: Autosave");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/${file.name}`, file.text);
  const screen = terminalGame(["--data", outputDir, "--load", `${outputDir}/${file.name}`], "west\ntake herring\nsave Fish\n");
  expect(screen).toContain("Hall · 0 gold · turn 2");

  await pick(page, "Import a file", readFileSync(`${outputDir}/thirteen-minutes-to-midnight/save-fish.json`));
  await load(page, "Fish");
  await expect(place(page)).toHaveText("Dining room");
  await button(page, "Bag").click();
  await expect(page.locator(".game-panel .chip")).toHaveText(["Fault report", "Torch", "Herring"]);
});

test("a damaged, foreign or too new save is refused, and the other saves stay", async ({ page }) => {
  await continueFrom(page, FROZEN_SAVE, [["adventure/named/1", FROZEN_SAVE.slice(0, 200)]]);
  const before = await database(page);
  await fromGameMenu(page, "Load game");
  for (const [content, cause] of [
    [FROZEN_SAVE.replace('"room":"coach"', '"room":"moon"'), "is damaged"],
    [sample("event-file-v1.json"), "not a saved game"],
    [FROZEN_SAVE.replace("ohmsruh", "shed"), "another story"],
    [Buffer.from([0xff, 0xfe, 0, 1]), "not a saved game"],
    [FROZEN_SAVE.replace('"version":1', '"version":2'), "newer version"],
    [" ".repeat(200_001), "too large"],
  ]) {
    await pick(page, "Import a file", content);
    await expect(notice(page)).toContainText(cause);
  }
  await expect(savedGames(page)).toHaveText([/Coach house/, /Cannot be loaded/]);
  await load(page, "Without a name");
  await expect(notice(page)).toContainText("This saved game is damaged. Your other saves are unchanged.");
  await expect(place(page)).toHaveText("Coach house");
  expect(await database(page)).toEqual(before);
});

test("a new game keeps the one before it, and a deleted save can be brought back", async ({ page }) => {
  await continueFrom(page, FROZEN_SAVE);
  await fromGameMenu(page, "Title screen");
  await button(page, "New game").click();
  await saved(page);
  await fromGameMenu(page, "Load game");
  await button(page, "Delete: Previous game").click();
  await expect(savedGames(page)).toHaveCount(1);
  await button(page, "Bring back").click();
  await load(page, "Previous game");
  await expect(place(page)).toHaveText("Coach house");
});

test("no progress is overwritten by two new games, or by loading, moving and loading", async ({ page }) => {
  await continueFrom(page, FROZEN_SAVE);
  for (const commands of [["show report"], ["show report", "north", "save as Nr. 2", "west", "load nr. 2"]]) {
    await fromGameMenu(page, "Title screen");
    await button(page, "New game").click();
    await type(page, ...commands);
  }
  await expect(place(page)).toHaveText("Hall");
  await type(page, "load Nr. 3");
  await expect(notice(page)).toContainText("No save is called “Nr. 3”.");
  const rows = (await savedGames(page).allInnerTexts()).map((row) => row.split(" · ").slice(0, 2).join(" ").replace(/\s+/g, " "));
  expect(rows.sort()).toEqual([
    "Autosave Hall 2 turns", "Nr. 2 Hall 2 turns", expect.stringMatching(/^Previous game Coach house/),
    "Previous game Dining room 3 turns", expect.stringMatching(/^Previous game .* 1 turn$/),
  ]);
});

test("a name that is taken asks whether to keep both, and Back closes the map but not the game", async ({ page }) => {
  await newGame(page);
  await type(page, "show report", "save Evening", "save evening", "north", "save Evening");
  await button(sheet(page), /^Keep both/).click();
  await type(page, "west", "save Evening");
  await button(sheet(page), /^Replace/).click();
  await fromGameMenu(page, "Load game");
  await expect(savedGames(page)).toHaveText([/^Autosave/, /^Evening.*Dining room/, /^Evening 2.*Hall/]);
  await button(sheet(page), "Close").click();

  await button(page, "Map").click();
  await expect(sheet(page)).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state)).toBe("step");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(place(page)).toHaveText("Dining room");
});
