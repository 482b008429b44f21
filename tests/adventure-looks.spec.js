import { readFileSync } from "node:fs";
import { ADDRESS, answer, fromGameMenu, newGame, type, walkthrough } from "./support/adventure.js";
import { button, expectAccessible, sheet } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

/** What sticks out of the window or of its button, and buttons that are too small for a thumb. */
const misfits = (page) =>
  page.evaluate(() => {
    const buttons = [...document.querySelectorAll("main button, dialog button")].filter((button) => button.offsetParent);
    const isCut = (element) => element.scrollWidth > element.clientWidth + 1;
    const isSmall = (button) => Math.min(button.offsetWidth, button.offsetHeight) < 44;
    const frames = document.querySelectorAll("html, .transcript, .game-panel-content, .sheet-body");
    return [...[...frames, ...buttons].filter(isCut), ...buttons.filter(isSmall)].map((element) => `${element.className}: ${element.textContent.slice(0, 30)}`);
  });

for (const [colorScheme, locale, viewport] of [
  ["light", "de", { width: 320, height: 640 }],
  ["dark", "en", { width: 1280, height: 800 }],
]) {
  test.describe(`${colorScheme}, ${locale}, ${viewport.width} px`, () => {
    test.use({ colorScheme, locale, viewport });

    test("every screen is accessible and fits", async ({ page }) => {
      const commands = walkthrough(locale);
      const playUpTo = (word) => type(page, ...commands.splice(0, commands.findIndex((command) => word.test(command)) + 1));
      const check = async () => {
        await expectAccessible(page);
        expect(await misfits(page)).toEqual([]);
      };
      const checkSheet = async () => {
        await expect(sheet(page)).toBeVisible();
        await check();
        await page.keyboard.press("Escape");
        await expect(sheet(page)).toBeHidden();
      };
      await page.goto(ADDRESS);
      await expect(page.locator(".title-menu")).toBeVisible();
      await check();
      await button(page, /^(Settings|Optionen)$/).click();
      await sheet(page).locator("summary").click();
      await checkSheet();

      await newGame(page);
      await playUpTo(/butler|Diener/);
      await page.locator(".transcript .as-person").last().click();
      await check();
      await playUpTo(/whistles|Pfeifen/);
      await check();
      await playUpTo(/letter|Brief/);
      await type(page, "decode");
      await expect(page.locator(".keypad .chip")).toHaveCount(25);
      await check();
      await type(page, "map");
      await checkSheet();
      await type(page, "restore");
      await checkSheet();
      await type(page, ...commands);
      await expect(answer(page).getByRole("heading")).toHaveText(/The Last Waltz|Der letzte Walzer/);
      await check();
    });
  });
}

test("a paragraph flows as text, and the settings change it and are kept", async ({ page }) => {
  await newGame(page);
  const paragraph = page.locator(".passage").first();
  const tops = await paragraph.locator("span").evaluateAll((words) => words.map((word) => word.offsetTop));
  expect(tops[1]).toBe(tops[0]);
  await expect(paragraph).toHaveCSS("font-size", "18px");
  await expect(page.locator(".art")).toBeVisible();

  await fromGameMenu(page, "Settings");
  for (const name of ["Large", "Night"]) await page.getByRole("radio", { name }).check();
  for (const name of [/^Coloured words/, /^Symbols/]) await page.getByRole("switch", { name }).uncheck();
  await page.reload();
  await button(page, /^Continue/).click();
  await expect(paragraph).toHaveCSS("font-size", "23px");
  await expect(page.locator(".as-exit").first()).toHaveCSS("color", "rgb(236, 224, 203)");
  await expect(page.locator(".art")).toBeHidden();
});

test("the player's own music is looped, changes with the room and outlasts a reload", async ({ page }) => {
  await page.addInitScript(() => {
    window.players = [];
    const connect = AudioContext.prototype.createMediaElementSource;
    AudioContext.prototype.createMediaElementSource = function (player) {
      window.players.push(player);
      return connect.call(this, player);
    };
  });
  const playing = () => page.evaluate(() => window.players.map((player) => player.loop && !player.paused));
  // The browser knows a sound by its content, so the app's one clip can stand for any piece.
  const clip = readFileSync("public/sounds/overtime.wav");
  const file = (name, buffer = clip) => ({ name, mimeType: "audio/ogg", buffer });
  await newGame(page);
  await fromGameMenu(page, "Settings");
  await sheet(page).locator("summary").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose files").click();
  await (await chooser).setFiles([file("outside.ogg"), file("House.MP3"), file("cellar.ogg", Buffer.from("no sound"))]);
  await expect(page.locator(".notice")).toContainText("cellar.ogg cannot be played");
  await expect(page.locator(".music-track", { hasText: "added" })).toHaveText([/outside/, /house/]);

  await page.reload();
  await button(page, /^Continue/).click();
  await expect.poll(playing).toEqual([true]);
  await type(page, "show report", "north");
  await expect.poll(playing).toEqual([false, true]);
});

test("the room's name, a notice and the command line keep clear of the system's bars", async ({ page }) => {
  await newGame(page);
  await page.addStyleTag({ content: ":root { --safe-top: 47px; --safe-bottom: 34px; }" });
  await type(page, "save Evening");
  const [header, title, notice, line] = await Promise.all([".top", "h1", ".notice", ".prompt"].map((part) => page.locator(part).boundingBox()));
  expect(title.y).toBeGreaterThanOrEqual(47);
  expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);
  expect(line.y + line.height).toBeLessThanOrEqual(page.viewportSize().height - 34);
});
