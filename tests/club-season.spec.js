import { readFileSync } from "node:fs";
import { button, createEvent, fromMenu, saved, setNumber, sheet, startEvent, tables } from "./support/app.js";
import { backUp, database, download, endShare, exportAs, fakeShareSheet, handOver, openFile, pick, plain } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { cells, pastEvent } from "./support/room.js";

test.use({ serviceWorkers: "block" });

const PLAYERS = ["Anna", "Bert", "Carla", "Dario"];
const COLOURS = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green" };

const rows = async (scope) => (await cells(scope)).map((row) => row.filter(Boolean).join(" ").trim());
const expectRows = (scope, expected) => expect.poll(() => rows(scope)).toEqual(expected);

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).blur();
}

async function choose(page, picker, option) {
  await button(page, new RegExp(`^${picker}`)).click();
  await button(sheet(page), option).click();
}

/** Three rounds, in which everyone meets everyone. "A>B" is a win, and what is not named a draw. */
async function play(page, results) {
  for (const step of ["Start round 1", "Pair round 2", "Pair round 3"]) {
    await button(page, step).click();
    await expect(page.locator(".titles")).toContainText(`Round ${step.at(-1)}`);
    await expect(tables(page)).toHaveCount(2);
    for (const table of await tables(page).all()) {
      const [a, b] = (await table.innerText()).match(/Anna|Bert|Carla|Dario/g).map((name) => name[0]);
      await button(table, results.includes(`${a}>${b}`) ? "2:1" : results.includes(`${b}>${a}`) ? "1:2" : "Draw").click();
    }
  }
  await button(page, /^Finish/).click();
  await expect(page.locator(".champion")).toBeVisible();
}

/** A small letter is a splash, which takes a second tap. */
async function noteDecks(page, decks) {
  await fromMenu(page, "Decks");
  for (const [index, deck] of decks.entries()) {
    const [row, [letters, archetype]] = [page.getByRole("group", { name: PLAYERS[index] }), deck.split(" ")];
    for (const letter of letters.replace(/[a-z]/, "$&$&")) await button(row, COLOURS[letter.toUpperCase()]).press("Enter");
    await row.locator(".deck-name").click();
    if ((await button(sheet(page), archetype).count()) > 0) await button(sheet(page), archetype).click();
    else await page.getByLabel("Archetype", { exact: true }).fill(archetype);
    await button(sheet(page), "Done").click();
    await expect(row).toContainText(archetype);
  }
  await saved(page);
  await button(page, "Back").click();
}

const withSeries = (page) => async () => {
  await page.getByText("Series and cube").click();
  await type(page, "Series", "Friday");
  await type(page, "Cube or set", "Vintage");
};

// The same season as in core/tournament/tests/room/season_by_hand.rs.
test("three evenings of a series, with decks, give the tables that were worked out on paper", async ({ page }) => {
  test.slow();
  const nextEvening = async (day, title, cube) => {
    await page.clock.setFixedTime(`${day}T19:00:00+01:00`);
    await page.goto("./#/");
    await page.getByRole("link", { name: "Next evening" }).click();
    await expect(button(page, /^Plan/)).toContainText(title);
    await button(page, /^Plan/).click();
    await page.getByText("Series and cube").click();
    await type(page, "Cube or set", cube);
    await button(sheet(page), "Done").click();
    await button(page, "Start with 4 players").click();
  };
  await page.clock.setFixedTime("2026-01-09T19:00:00+01:00");
  await createEvent(page, { players: PLAYERS, title: "Friday 1", prepare: withSeries(page) });
  await play(page, "A>B A>C A>D B>C B>D C>D");
  await noteDecks(page, ["WU Blink", "UR Storm", "BG Rock", "Rg Burn"]);
  await nextEvening("2026-02-06", "Friday 2", "Pauper");
  await play(page, "B>A B>C B>D C>A C>D A>D");
  await noteDecks(page, ["WU Blink", "WU Blink", "RG Ramp", "BG Rock"]);
  await nextEvening("2027-01-08", "Friday 3", "vintage");
  await noteDecks(page, ["UR Storm", "R Burn", "G Ramp"]);
  await play(page, "A>B A>D B>C B>D D>C");
  await expect(page.locator(".champion")).toContainText("Storm");

  await page.goto("./#/club");
  await page.setViewportSize({ width: 390, height: 844 });
  const season = page.locator("table.season");
  const figures = async () => (await cells(season)).map((row) => [0, 1, 2, 3, 4, 6, 7].map((at) => row[at].trim()).join(" "));
  const expectTable = (expected) => expect.poll(figures).toEqual(expected);
  await expectTable(["1 Bert 21 7–2 3 1 78%", "2 Anna 19 6–2–1 3 1 72%", "3 Carla 10 3–5–1 3 0 39%", "4 Dario 3 1–8 3 0 11%"]);
  const wins = async () => (await rows(page.locator(".what-wins"))).map((row) => row.replace(" too few to tell", "?"));
  await expect.poll(wins).toEqual(["Blue? 86% 11", "White? 86% 7", "Red? 59% 11", "Green? 25% 10", "Black? 17% 6"]);
  await page.getByRole("radio", { name: "Pairs" }).check();
  await expect.poll(wins).toEqual(["White-Blue? 86% 7", "Blue-Red? 75% 6", "Red-Green? 67% 3", "Black-Green? 17% 6"]);
  await page.getByRole("radio", { name: "Archetypes" }).check();
  await expect.poll(wins).toEqual(["Blink? 86% 7", "Storm? 75% 6", "Ramp? 42% 6", "Burn? 33% 6", "Rock? 17% 6"]);
  await expect(page.locator(".trophy-deck b")).toHaveText(["Bert", "Anna"]);

  await season.locator("td.trophies button").first().click();
  await expect(sheet(page).locator(".row-text > span")).toHaveText(["Friday 2"]);
  await button(sheet(page), "Close").click();
  await button(page, "2026").click();
  await expectTable(["1 Bert 15 5–1 2 1 83%", "2 Anna 12 4–2 2 1 67%", "3 Carla 9 3–3 2 0 50%", "4 Dario 0 0–6 2 0 0%"]);
  await button(page, "All time").click();
  await choose(page, "Cube or set", "Vintage");
  await expectTable(["1 Anna 16 5–0–1 2 1 92%", "2 Bert 12 4–2 2 0 67%", "3 Carla 4 1–4–1 2 0 25%", "4 Dario 3 1–5 2 0 17%"]);
  await expect(page.locator(".trophy-deck b")).toHaveText(["Anna"]);
  await choose(page, "Cube or set", "All cubes");

  await button(page, "Manage series").click();
  await sheet(page).getByRole("link", { name: /^Friday/ }).click();
  await type(page, "Name of the series", "Cube Night");
  await page.getByRole("radio", { name: "By place" }).check();
  await type(page, "Points for first place, second place and so on", "4, 3, 2, 1");
  await setNumber(page, "Points for coming", 1);
  await page.getByRole("switch", { name: "Only the best evenings count" }).check();
  await setNumber(page, "Evenings that count", 2);
  await page.getByRole("switch", { name: /^A trophy for each winner/ }).check();
  await button(page, "Back").click();
  await expectTable(["1 Anna 10 6–2–1 3 2 72%", "2 Bert 9 7–2 3 1 78%", "3 Carla 7 3–5–1 3 0 39%", "4 Dario 5 1–8 3 0 11%"]);
  await season.locator("td.points button").first().click();
  await expect(sheet(page).locator(".evening-record")).toHaveText(["5", "(3)", "5"]);
  await button(sheet(page), "Close").click();

  await button(page, "Share").click();
  const lines = (await download(page, "Save all matches and decks as CSV")).text.trim().split("\r\n");
  expect(lines).toHaveLength(1 + 18);
  expect(lines.filter((line) => /Friday 1.Friday.Vintage.*Rg.Burn/.test(line))).toHaveLength(3);

  await season.getByRole("link", { name: "Carla" }).click();
  await expect(page.locator(".habits > div")).toHaveText([/Favourite colours\s*3×\s*1×\s*1×/, /Best against\s*Dario\s*2–1/, /Worst against\s*Bert\s*0–3/]);
});

test("a series, a cube, a deck and its photo travel with a hand-over and a backup, once, and payment stays behind", async ({ page, newDevice }) => {
  await startEvent(page, { players: PLAYERS, title: "Friday 1", prepare: withSeries(page) });
  const event = page.url();
  await fromMenu(page, "Decks");
  await button(page.getByRole("group", { name: "Anna" }), "Blue").click();
  await page.locator(".deck-name").first().click();
  await pick(page, "Add a photo", "no picture", "deck.jpg");
  await expect(sheet(page)).toContainText("cannot read that file as a picture");
  const large = await page.evaluate(() => Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 }).toDataURL().split(",")[1]);
  await pick(page, "Add a photo", Buffer.from(large, "base64"), "deck.png");
  const width = (device) => device.locator(".deck-photo").evaluate((photo) => photo.naturalWidth);
  await expect.poll(() => width(page)).toBe(1280);
  await type(page, "Archetype", "Secret Plan");
  await button(sheet(page), "Done").click();
  for (const tab of ["round", "standings", "players", "log", "display", "print", "export"]) {
    await page.goto(event.replace(/round$/, tab));
    await expect(page.locator("main")).toContainText("Anna");
    await expect(page.locator("main")).not.toContainText("Secret Plan");
    await expect(page.locator(".dot")).toHaveCount(0);
  }
  await page.goto(event.replace(/round$/, "door"));
  await page.getByRole("radio", { name: "Door" }).check();
  await button(page.getByRole("group", { name: "Bert" }), "Paid").click();
  await expect.poll(async () => JSON.stringify((await database(page)).summaries)).toContain("paid");
  await page.reload();
  await page.getByRole("radio", { name: "Door" }).check();
  await expect(page.locator(".door-count")).toHaveText("0 of 4 here · 1 paid");
  await page.goto("./#/club");
  await button(page, "Manage series").click();
  await sheet(page).getByRole("link", { name: /^Friday/ }).click();
  await setNumber(page, "Points for coming", 2);

  await page.goto(event);
  const [file, backup] = [await handOver(page), await backUp(page)];
  for (const { text } of [file, backup]) expect(text).not.toMatch(/"paid|\\"paid|door\//);
  const other = await newDevice();
  await openFile(other, file.text);
  await sheet(other).locator(".ways .primary").click();
  await fromMenu(other, "Decks");
  await other.locator(".deck-name", { hasText: "Secret Plan" }).click();
  await expect.poll(() => width(other)).toBe(1280);
  const clubRecords = async (device) => (await database(device)).saves;
  expect(await clubRecords(other)).toHaveLength(2);
  expect(await clubRecords(other)).toEqual(await clubRecords(page));
  await openFile(other, backup.text);
  await expect(sheet(other)).toContainText("There is nothing to restore.");

  const third = await newDevice();
  await openFile(third, backup.text);
  await expect(sheet(third)).toContainText("1 deck photo is added.");
  await sheet(third).locator(".ways .primary").click();
  await expect.poll(() => clubRecords(third)).toEqual(await clubRecords(page));
});

test("finished events join a series at once, and take a title, prizes and a picture", async ({ page }) => {
  await fakeShareSheet(page);
  await pastEvent(page, "Chaos", "2026-03-01", ["1,Anna,Bert,0,2,0"]);
  await pastEvent(page, "Cube 6", "2026-03-06", ["1,Anna,Bert,2,0,0"]);
  await pastEvent(page, "Cube 8", "2026-03-13", ["1,Anna,Bert,2,1,0", "1,Carla,Dario,1,1,0"]);
  await fromMenu(page, "Event settings");
  await type(page, "Event name", "Cube 7");
  await button(page, "Back").click();
  await button(page, "Event menu").click();
  await button(sheet(page), /^More/).click();
  await button(sheet(page), "Door and prizes").click();
  await page.getByRole("radio", { name: "Per win" }).check();
  await setNumber(page, "Packs for each win", 3);
  await setNumber(page, "Packs for taking part", 1);
  await expect(page.locator(".packs-in-all")).toHaveText("7 packs in all");
  await page.getByRole("radio", { name: "By record" }).check();
  await setNumber(page, "Packs for 0–0–1", 2);
  await button(page, "Back").click();
  await fromMenu(page, "Print");
  await button(page, "Prizes").click();
  await expectRows(page.locator(".paper"), ["Anna 1–0 4", expect.stringMatching(/0–0–1 2/), expect.stringMatching(/0–0–1 2/), "Bert 0–1 1", "In all 9"]);
  await button(page, "Back").click();
  expect(plain((await exportAs(page, "Chat")).text)).toMatch(/^🏆 Winner: Anna\nCube 7\n/);

  await page.getByRole("link", { name: "Share the result" }).click();
  await button(page, "Share").click();
  expect(await endShare(page, "finish")).toMatchObject({ name: "Cube-7-2026-03-13-result.png", type: "image/png" });
  const started = page.waitForEvent("download");
  await button(page, "Download").click();
  const png = readFileSync(await (await started).path());
  expect([png.subarray(1, 4).toString(), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);

  await page.goto("./#/club");
  await button(page, "Manage series").click();
  await page.getByLabel("Name of a new series").fill("Friday");
  await button(page, "Create").click();
  const count = button(page, /^Events of this series/);
  await count.click();
  await page.getByLabel("Find by title, date or cube").fill("cube");
  await button(page, "All of these").click();
  await button(page, "Save").click();
  await expect(count).toContainText("2 events");
  await button(page, "Back").click();
  await expect.poll(async () => (await cells(page.locator("table.season")))[0]?.slice(1, 4).join(" ")).toMatch(/Anna\s+6\s+2–0/);
  await page.getByRole("link", { name: "Next evening" }).click();
  await expect(button(page, /^Plan/)).toContainText("Cube 8");
  await button(page, "Back").click();
  await button(page, "Manage series").click();
  await sheet(page).getByRole("link", { name: /^Friday/ }).click();
  await button(page, "Dissolve the series").click();
  await button(sheet(page), "Dissolve the series").click();
  await expect(page.locator(".titles")).toContainText("3 events");
  await expect(page.locator(".selection button")).toHaveCount(0);
});

test("a recipe for the table and the cube sets the called draft", async ({ page }) => {
  await createEvent(page, { players: PLAYERS });
  await button(page, "How to deal").click();
  await expect(page.locator(".recipes .chip").first()).toContainText("5 packs of 9 cards each20 packs · 180 cards needed · 180 left over");
  await setNumber(page, "Cards in the cube", 90);
  await expect(sheet(page)).toContainText("4 players need at least 96 cards");
  await setNumber(page, "Cards in the cube", 170);
  await button(page, /^5 packs of 8 cards/).click();
  await button(sheet(page), "Close").click();
  await page.getByRole("link", { name: /called draft/i }).click();
  await expect(page.locator(".stepper input").first()).toHaveValue("5");
  await expect(page.locator(".stepper input").nth(1)).toHaveValue("8");
});
