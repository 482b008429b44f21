import { readFileSync } from "node:fs";
import { ADDRESS, answer, commandLine, continueFrom, fromGameMenu, FROZEN_SAVE, newGame, place, tap, type } from "./support/adventure.js";
import { button, saved, sheet, startEvent } from "./support/app.js";
import { startClock } from "./support/clock.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { countSignals } from "./support/werewolf.js";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const USE = "Use an item …";
const GIVE = "Show or give …";

const TO_THE_GENERATOR = `
  [front door], Knock, ${USE}, Fault report, North, West
  [Herring], Take, [Candle], Take, West
  [cat], ${USE}, Herring, [matches], ${USE}, Candle, [Hooked pole], Take, East, South
  [sofa], Search, Map, @Hall, North, West
  [Poultry shears], Take, [range], Open, [the felt slippers], Wear, West
  [Salad oil], Take, [block of ice], ${USE}, Lit candle, East, East, North
  [rusty crank], ${USE}, Salad oil, West
  [Landing net], Take, [carnations], ${USE}, Poultry shears, East, North
  [coins], ${USE}, Landing net, Here, Sluice, Close, Map, @Hall
  [Stoll], ${GIVE}, White carnation, Up, West
  [Lotte], Talk, Buy the petrol (5 gold), [String], Take, East
  [bird whistles], Nightingale, Owl, Cuckoo, Lark, North
  [chest of drawers], Open, [Letter], 9, Take, South
  [leather door], ${USE}, Brass key, South, [safe], 1, 8, 9, 9, [Magnet], ${USE}, String, North
  [hatch], ${USE}, Hooked pole, Up, [Service cap], Take, [trunk], Open, Map, @Ground, @Yard, East
  Bag, Crank, Use on …, [generator], [generator], ${USE}, Silk stocking, [generator], ${USE}, Petrol, [generator], Start`;

const TO_THE_TOWER = `
  Map, @Kitchen, [dumbwaiter], Press the button, East, Down, East
  [valve], ${USE}, Red handwheel, [valve], Turn, West, Down
  [main fuse], ${USE}, Magnet line, Up, West, [bottles], Search, East, South
  [ghost], ${GIVE}, Service cap, [ghost], ${GIVE}, Pliers, [ghost], ${GIVE}, Lunch tin, [logbook], Sign
  [fuse holder], ${USE}, Fuse, [main switch], ${USE}, Black key, [main switch], Throw
  Map, @Ground, @Hall, East, Up`;

const ENDINGS = {
  "By the Book": "[lever], Pull, Pull",
  "Night Rate": `Undo, [lever], ${USE}, Lead seal`,
  "The Last Waltz": `
    Undo, Down, South, [Balthasar], ${GIVE}, Letter, North, [Adele], ${GIVE}, Dance card
    [orchestrion], ${USE}, Music roll, Up, [lever], Pull`,
};

test("each ending is reached by taps alone on a phone, offline, with a reload on the way", async ({ page, context, newSite }) => {
  test.slow();
  const site = await newSite();
  await page.goto(site.url);
  await waitUntilOfflineReady(page);
  await site.close();
  await context.setOffline(true);
  await page.getByRole("link", { name: "Games" }).tap();
  await page.getByRole("link", { name: /adventure/i }).tap();
  await button(page, "New game").tap();

  await tap(page, TO_THE_GENERATOR);
  await saved(page);
  await page.reload();
  await button(page, /^Continue Coach house/).tap();
  await expect(page.locator(".goal")).toContainText("get the water out of the vault");
  await tap(page, TO_THE_TOWER);
  for (const [ending, taps] of Object.entries(ENDINGS)) {
    await tap(page, taps);
    await expect(answer(page).getByRole("heading")).toHaveText(ending);
  }
  await tap(page, "Title screen");
  await expect(button(page, /^Continue The end/)).toBeVisible();
});

test.describe("without the service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the story is loaded only when the game opens, and a broken file is named with line and cause", async ({ page, newSite }) => {
    const site = await newSite();
    const ofStory = () => site.requests.filter((path) => path.includes("stories"));
    await page.goto(`${site.url}#/games`);
    const card = page.getByRole("link", { name: /adventure/i });
    await expect(card).toBeVisible();
    expect(ofStory()).toEqual([]);

    site.intercept = (file, response) => file.endsWith("hints.yaml") && response.end("hints:\n  - nugde: Knock.\n");
    await card.click();
    await expect(page.getByRole("main")).toContainText("hints.yaml:2: unknown key `nugde`");
    site.intercept = undefined;
    await button(page, "Try again").click();
    await expect(page.getByRole("heading", { name: "Thirteen Minutes to Midnight" })).toBeVisible();
    expect(ofStory()).toContain("/stories/ohmsruh/story.yaml");
  });

  for (const lost of ["turnierwart-adventure-engine.js", "turnierwart-adventure-engine_bg.wasm"]) {
    test(`the engine is loaded only when the game opens, and again if ${lost} did not arrive`, async ({ page, newSite }) => {
      const site = await newSite();
      await page.goto(`${site.url}#/games`);
      const card = page.getByRole("link", { name: /adventure/i });
      await expect(card).toBeVisible();
      expect(site.requests.filter((path) => path.includes("engine"))).toEqual([]);

      site.intercept = (file, response) => file.endsWith(lost) && response.writeHead(503).end();
      await card.click();
      await expect(page.getByRole("main")).toContainText("The story could not be opened");
      site.intercept = undefined;
      await button(page, "Try again").click();
      await button(page, "New game").click();
      await expect(commandLine(page)).toBeVisible();
    });
  }

  test("the engine of another version is not used", async ({ page, newSite }) => {
    const site = await newSite();
    const engine = "turnierwart-adventure-engine.js";
    const later = readFileSync(`dist/${engine}`, "utf8").replace(/function interface_version\(\)\s*\{/, "$& return 1000;");
    site.intercept = (file, response) => file.endsWith(engine) && response.writeHead(200, { "content-type": "text/javascript" }).end(later);
    await page.goto(`${site.url}#/games/adventure`);
    await expect(page.getByRole("main")).toContainText("the app was updated in another window, so reload this one");
  });

  test("the command line completes, remembers and corrects, and a slip costs no turn", async ({ page }) => {
    await newGame(page);
    const line = commandLine(page);
    await line.fill("x fro");
    await line.press("Tab");
    await expect(line).toHaveValue("x front ");
    await line.press("Enter");
    await expect(answer(page)).toContainText("Oak, with a letter slot");
    await line.press("ArrowUp");
    await expect(line).toHaveValue("x front");

    await type(page, "<b>frobnicate</b>");
    await expect(answer(page).locator(".echo")).toHaveText("<b>frobnicate</b>");
    await expect(answer(page)).toContainText("Try examine, take or use");
    await expect(page.locator(".titles p")).toContainText("turn 0");
    await type(page, "show reprot", "n");
    await expect(place(page)).toHaveText("Hall");
    await type(page, "n");
    await expect(page.locator(".titles p")).toHaveText("0 gold · turn 3 · dark");
    await expect(page.locator(".way")).toHaveText(["SouthHall"]);
  });

  test("an answer that is longer than the screen starts at its top and offers to read on", async ({ page }) => {
    await newGame(page);
    await expect(page.locator(".art")).toBeInViewport();
    await expect(button(answer(page), "front door")).not.toBeInViewport();
    await button(page, "Read on").tap();
    await expect(button(answer(page), "front door")).toBeInViewport();
    await tap(page, "[front door]");
    await expect(button(page, "Read on")).toBeHidden();
  });

  test("a hint is a nudge, then the answer, then a step to tap", async ({ page }) => {
    await newGame(page);
    await tap(page, "Hint");
    await expect(answer(page)).not.toContainText("fault report");
    await tap(page, "Show the answer, Next step: use the fault report on the front door");
    await expect(page.locator(".goal")).toContainText("Find a light.");
  });

  test("a wide screen shows map and quests beside the story, and the keyboard reaches words and rooms", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await continueFrom(page, FROZEN_SAVE);
    await expect(page.locator(".map-room.here")).toContainText("Coach house");
    await expect(page.getByRole("region", { name: "Quests" })).toContainText("get the water out of the vault");
    await button(answer(page), "slate").press("Enter");
    await expect(answer(page)).toContainText("Belt gone again");
    await button(page, /^Library/).press("Enter");
    await expect(page.locator(".map-room.here")).toContainText("Library");
    await page.keyboard.type("x cat\n");
    await expect(answer(page)).toContainText("His collar says Faraday.");
  });

  test("typing goes on after saving and loading with the mouse, and the save sheet starts in its field", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await newGame(page);
    await commandLine(page).click();
    await page.keyboard.type("save\n");
    await expect(page.getByLabel("Name of the save")).toBeFocused();
    await button(sheet(page), "Save").click();
    await page.keyboard.type("x van\n");
    await expect(answer(page)).toContainText("Orange, with a lightning bolt");
    await fromGameMenu(page, "Load game");
    await button(sheet(page), /^Autosave/).click();
    await page.keyboard.type("x front\n");
    await expect(answer(page)).toContainText("Oak, with a letter slot");
  });

  test("a running round clock stays visible and audible, and a look at the round loses nothing", async ({ page }) => {
    await page.clock.install();
    await countSignals(page);
    await startEvent(page);
    await startClock(page);
    await page.goto(ADDRESS);
    const clock = page.locator(".clock-chip");
    await expect(clock).toBeInViewport({ ratio: 1 });
    await button(page, "New game").click();
    await tap(page, "[van], Map");
    await expect(clock).toBeInViewport({ ratio: 1 });
    await button(sheet(page), "Close").click();
    const before = await page.evaluate(() => window.counted.tones);
    await page.clock.fastForward("01:00:00");
    await expect(clock).toContainText("+");
    await expect.poll(() => page.evaluate(() => window.counted.tones)).toBeGreaterThan(before);
    await clock.click();
    await expect(place(page)).toHaveText("Friday Cube");
    await page.goBack();
    await expect(answer(page)).toContainText("Orange, with a lightning bolt");
  });
});
