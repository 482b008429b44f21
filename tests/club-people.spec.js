import { button, openTab, saved, sheet, startEvent } from "./support/app.js";
import { addPeople, fromPersonMenu, mergeWith, openPerson, openRoster, roster, saveName, storedNames } from "./support/club.js";
import { handOver } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { choose, notice, openPlayer, pairings, typeName } from "./support/play.js";
import { cells, expectAccessibleInBothThemes, pastEvent } from "./support/room.js";
import { deafen, secondWindow } from "./support/storage.js";

test.use({ serviceWorkers: "block" });

/** Tom has won one evening, and one more as Tommy. */
async function twoEvenings(page) {
  await pastEvent(page, "Winter Cube", "2026-01-09", ["1,Tom,Mira Roth,2,0,0"]);
  await pastEvent(page, "Spring Chaos", "2026-03-06", ["1,Tommy,Bert Krause,2,1,0"]);
}

/** The names and points of those who have any. */
async function expectSeason(page, expected) {
  await page.goto("./#/season");
  const scorers = async () => (await cells(page)).map(([, name, points]) => `${name} ${points}`).filter((line) => !line.endsWith(" 0"));
  await expect.poll(async () => (await scorers()).sort()).toEqual(expected);
}

const playing = (page) => async () => (await pairings(page)).flat().sort();

test("a merge is taken back at once, or from the player's page after a reload and a rename", async ({ page }) => {
  await twoEvenings(page);
  await openPerson(page, "Tom");
  await mergeWith(page, "Tommy");
  await expect(page.locator(".tiles")).toContainText("Titles2");
  await button(notice(page), "Undo").click();
  await expect(page.locator(".tiles")).toContainText("Titles1");
  await mergeWith(page, "Tommy");
  await fromPersonMenu(page, "Rename");
  await saveName(page, "Tom", "Lang");
  await expect.poll(() => storedNames(page)).toEqual(["Bert Krause", "Mira Roth", "Tom Lang"]);
  await page.reload();
  await expectSeason(page, ["Tom Lang 6"]);

  await openPerson(page, "Tom Lang");
  await expectAccessibleInBothThemes(page);
  await button(page, "Separate Tommy").click();
  await expect.poll(() => storedNames(page)).toEqual(["Bert Krause", "Mira Roth", "Tom Lang", "Tommy"]);
  await expectSeason(page, ["Tom Lang 3", "Tommy 3"]);
});

test("two who played in one event, finished or running, cannot be merged", async ({ page }) => {
  await twoEvenings(page);
  await startEvent(page, { title: "Tonight", players: ["Eva", "Uwe"] });
  const before = await storedNames(page);
  for (const [kept, other, title] of [["Tom", "Mira Roth", "Winter Cube"], ["Eva", "Uwe", "Tonight"]]) {
    await openPerson(page, kept);
    await mergeWith(page, other);
    await expect(notice(page)).toContainText(new RegExp(`both played in “.?${title}.?”, so they are two people`));
  }
  expect(await storedNames(page)).toEqual(before);
});

test("a removed duplicate can be found, brought back and merged", async ({ page }) => {
  await twoEvenings(page);
  await openPerson(page, "Tommy");
  await fromPersonMenu(page, "Remove");
  await button(page, "Bring back").click();
  await openRoster(page);
  await expect(roster(page)).toHaveText(["Bert Krause", "Mira Roth", "Tom", "Tommy"]);
  await openPerson(page, "Tommy");
  await fromPersonMenu(page, "Remove");
  await openRoster(page);
  await expect(roster(page)).toHaveText(["Bert Krause", "Mira Roth", "Tom"]);
  await page.getByText("1 removed player").click();
  await expect(page.getByRole("link", { name: /^Tommy/ })).toBeVisible();
  await openPerson(page, "Tom");
  await mergeWith(page, "Tommy");
  await expectSeason(page, ["Tom 6"]);
});

test("a rename reaches the history and the running events that this device leads", async ({ page }) => {
  await pastEvent(page, "Winter Cube", "2026-01-09", ["1,Bret,Mira,2,0,0"]);
  await startEvent(page, { title: "Given away", players: ["Bret", "Mira"] });
  const watched = page.url();
  await handOver(page);
  await startEvent(page, { title: "Tonight", players: ["Bret", "Mira"] });
  const led = page.url();
  await page.goto("./#/players");
  await page.reload();
  await openPerson(page, "Bret");
  await fromPersonMenu(page, "Rename");
  await saveName(page, "Bert");

  await page.goto("./#/history");
  await page.getByLabel("Find an event or a player").fill("bert");
  await expect(page.locator("main .row")).toHaveText([/Winter Cube.*Bert/]);
  await page.goto("./#/");
  await expect(page.getByRole("link", { name: /Winter Cube/ })).toContainText("Bert");
  await page.goto(led);
  await expect.poll(playing(page)).toEqual(["Bert", "Mira"]);
  await page.goto(watched);
  await expect(page.locator("main h1")).toHaveText("Given away");
  await expect.poll(playing(page)).toEqual(["Bret", "Mira"]);
});

test("a rename asks before it takes another entry's name", async ({ page }) => {
  await addPeople(page, ["Anna Bauer", "Anne"]);
  await openPerson(page, "Anne");
  for (const [answer, name] of [["Cancel", "Anne"], ["Rename", "anna bauer"]]) {
    await fromPersonMenu(page, "Rename");
    await saveName(page, "anna", "bauer");
    await expect(sheet(page)).toContainText("is another entry’s name");
    await choose(page, answer);
    await expect(page.locator("main h1")).toHaveText(name);
  }
});

test("the roster follows a rename in an event, its undo and its redo", async ({ page }) => {
  await startEvent(page, { players: ["Bret", "Mira"] });
  await openPlayer(page, "Bret");
  await choose(page, "Rename");
  await saveName(page, "Bert");
  await expect.poll(() => storedNames(page)).toEqual(["Bert", "Mira"]);
  await page.reload();
  await openTab(page, "Round");
  await button(page.locator("header"), "Undo").click();
  await expect.poll(() => storedNames(page)).toEqual(["Bret", "Mira"]);
  await button(notice(page), "Redo").click();
  await saved(page);
  await expect.poll(() => storedNames(page)).toEqual(["Bert", "Mira"]);
});

for (const isDeaf of [false, true]) {
  test(`a rename sheet left open does not undo another window's merge${isDeaf ? " that it has missed" : ""}`, async ({ page, context }) => {
    if (isDeaf) await deafen(context);
    await addPeople(page, ["Tom", "Tommy"]);
    await openPerson(page, "Tommy");
    const second = await secondWindow(page);
    await fromPersonMenu(page, "Rename");
    await openPerson(second, "Tom");
    await mergeWith(second, "Tommy");
    await expect.poll(() => storedNames(second)).toEqual(["Tom"]);
    await expect(page.locator("main h1")).toHaveText(isDeaf ? "Tommy" : "Tom");
    await saveName(page, "Thomas");
    await expect(notice(page)).toContainText("Another window changed this first.");
    await expect(button(page, "Separate Tommy")).toBeVisible();
    expect(await storedNames(page)).toEqual(["Tom"]);
  });
}

test("renaming the kept entry in a sheet left open keeps another window's merge", async ({ page }) => {
  await addPeople(page, ["Tom", "Tommy"]);
  await openPerson(page, "Tom");
  const second = await secondWindow(page);
  await fromPersonMenu(page, "Rename");
  await mergeWith(second, "Tommy");
  await expect(page.locator(".merged-entry")).toHaveCount(1);
  await saveName(page, "Thomas");
  await expect(second.locator("main h1")).toHaveText("Thomas");
  await button(second, "Separate Tommy").click();
  await expect.poll(() => storedNames(page)).toEqual(["Thomas", "Tommy"]);
});

test("two windows that miss each other both add their people", async ({ page, context }) => {
  await deafen(context);
  await addPeople(page, ["Anna"]);
  const second = await secondWindow(page);
  await typeName(page, "Bert");
  await typeName(second, "Carla");
  await expect.poll(() => storedNames(page)).toEqual(["Anna", "Bert", "Carla"]);
});
