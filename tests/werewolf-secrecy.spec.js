import { button } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { cover, goOn, lift, nextStep, openWithSave, pick, pickAnybody, recordAt, recordOfTwenty, said, savedNotes, saves, secrets, tile } from "./support/werewolf.js";

test.beforeEach(({ page }) => page.clock.install());

const stopTime = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

const historyEntry = (page) => page.evaluate(() => history.state);

/** The screen's mean brightness, from 0 to 255. */
async function brightness(page) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    let sum = 0;
    for (let at = 0; at < data.length; at += 4) sum += 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
    return sum / (data.length / 4);
  }, png);
}

const layout = (page) =>
  page.locator(".ww-picture, .ww-secrets, .ww-tile, .next-step").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

for (const [moment, questions] of [["reveal", 0], ["dusk", 2], ["midnight", 1], ["dawn", 2]]) {
  test(`at ${moment} all six roles get the same layout, brightness and least time`, async ({ page }) => {
    await openWithSave(page, recordAt(moment));
    await stopTime(page);
    const [layouts, lights] = [[], []];
    for (let turn = 0; turn < 6; turn++) {
      const name = await lift(page);
      await page.mouse.move(0, 0);
      layouts.push(await layout(page));
      lights.push(await brightness(page));
      if (questions === 2) await page.locator(".ww-tile:enabled").last().click().then(() => nextStep(page).click());
      if (questions > 0) await page.locator(".ww-tile:enabled").first().click();
      // The hold's last 100 ms may already count towards the least time.
      await page.clock.runFor(questions > 0 ? 3850 : 1850);
      await expect(nextStep(page), name).toHaveText("One moment …");
      await page.clock.runFor(200);
      await nextStep(page).click();
      if (questions > 0) await goOn(page);
    }
    for (const other of layouts) expect(other).toEqual(layouts[0]);
    expect(Math.max(...lights) - Math.min(...lights), `${lights}`).toBeLessThan(3);
  });
}

test("a tap does not lift the cover; a held key and a screen reader's click do", async ({ page }) => {
  await openWithSave(page, recordAt("midnight"));
  await stopTime(page);
  const hold = button(page, "Hold to reveal");
  await hold.click();
  await hold.press("Enter");
  await hold.press("Space");
  await page.clock.runFor(1000);
  await expect(cover(page)).toHaveText("Jörg");

  await page.keyboard.down("Space");
  await page.clock.runFor(700);
  await page.keyboard.up("Space");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  for (let stop = 0; stop < 2; stop++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(tile(page, "Mira")).toHaveAttribute("aria-pressed", "true");

  await page.goBack();
  await hold.dispatchEvent("click");
  await expect(page.locator(".ww-role")).toHaveText("Villager");
});

test("blur, a locked screen, Back and a reload return to the cover, and the seer keeps her vision", async ({ page }) => {
  await openWithSave(page, recordAt("midnight", { from_seat: 4 }));
  const atCover = await historyEntry(page);
  await lift(page);
  await pick(page, "Tom");
  await expect.poll(async () => (await savedNotes(page)).holder).toBe(6);
  for (const interrupt of [
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => page.goBack(),
    () => page.reload(),
  ]) {
    await expect(secrets(page)).toHaveText(said`The crystal ball shows ${"Tom"}: Werewolf`);
    await interrupt();
    await expect(cover(page)).toHaveText("Lena");
    expect(await page.content()).not.toMatch(/Tom|Seer|crystal/);
    await expect.poll(() => historyEntry(page)).toBe(atCover);
    await lift(page);
  }
  await goOn(page);
  await expect(cover(page)).toHaveText("Zoë");
});

test("after many turns one Back from a cover leaves the game", async ({ page }) => {
  await openWithSave(page, recordAt("midnight"));
  await page.goto("./#/games");
  await page.getByRole("link", { name: /Werewolf/ }).click();
  await expect(cover(page)).toBeVisible();
  const atCover = await historyEntry(page);
  for (let turn = 0; turn < 2; turn++) {
    await lift(page);
    await pickAnybody(page);
    await goOn(page);
  }
  await expect.poll(() => historyEntry(page)).toBe(atCover);
  await page.goBack();
  await expect(page).toHaveURL(/#\/games$/);
});

test("leaving with the cover lifted leads back to the cover, and the arrow leaves the game", async ({ page }) => {
  await openWithSave(page, recordAt("midnight"));
  await page.goto("./#/games");
  await page.getByRole("link", { name: /Werewolf/ }).click();
  await expect(cover(page)).toBeVisible();
  const atCover = await historyEntry(page);
  await lift(page);
  await page.goto("./#/settings");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await page.goBack();
  await expect(cover(page)).toHaveText("Jörg");
  await expect.poll(() => historyEntry(page)).toBe(atCover);
  await lift(page);
  await button(page, "Back").click();
  await expect(page).toHaveURL(/#\/games$/);
});

test("a move in another window lowers the cover, and never shows the next player's role", async ({ page }) => {
  await openWithSave(page, recordAt("reveal"));
  await lift(page);
  await page.evaluate(() => {
    window.rolesShown = new Set();
    const note = () => document.querySelectorAll(".ww-role").forEach((role) => window.rolesShown.add(role.textContent));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    note();
  });
  const record = JSON.parse(recordAt("reveal"));
  const game = JSON.parse(record.game);
  game.steps.push({ action: "confirm", player: 3 });
  // Written from here, because a real second window would take the focus, and lower the cover by that.
  await saves(page, JSON.stringify({ ...record, game: JSON.stringify(game) }));
  await page.evaluate(() => new BroadcastChannel("turnierwart").postMessage("werewolf/game"));
  await expect(cover(page)).toHaveText("Mira");
  expect(await page.evaluate(() => [...window.rolesShown])).toEqual(["Villager"]);
});

test("the screen is kept awake while a game runs", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => (window.lock = { released: false, release: () => (window.lock.released = true) });
  });
  await openWithSave(page, recordAt("midnight"));
  await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);
  await page.goto("./#/games");
  await expect.poll(() => page.evaluate(() => window.lock.released)).toBe(true);
});

test("on a small phone the last of five werewolves reads the pack and its votes without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openWithSave(page, recordOfTwenty({ narrated: true }));
  await lift(page);
  const roles = await page.locator(".ww-villager .hint").allInnerTexts();
  const wolves = roles.flatMap((role, seat) => (role === "Werewolf" ? [seat] : []));
  const picks = [roles.indexOf("Villager") + 1];
  const votes = wolves.slice(0, 4).map((seat) => ({ action: "werewolf-vote", player: seat + 1, picks }));
  await openWithSave(page, recordOfTwenty({ from_seat: wolves[4] }, votes));
  await lift(page);
  await expect(secrets(page).locator("p")).toHaveCount(5);
  expect(await secrets(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(secrets(page).locator("p").last()).toBeInViewport({ ratio: 1 });
  const { height } = await secrets(page).boundingBox();
  await openWithSave(page, recordOfTwenty({ from_seat: picks[0] - 1 }, votes));
  await lift(page);
  expect((await secrets(page).boundingBox()).height).toBe(height);
});
