import { EIGHT, expectAccessible, saved, sheet, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { TOURS, visit } from "./support/screens.js";

const PHONE = { width: 390, height: 844, fontSize: 16 };
const TIGHT_SPOTS = {
  "320 px": { width: 320, height: 568, fontSize: 16 },
  "200 % text": { ...PHONE, fontSize: 32 },
  landscape: { width: 740, height: 360, fontSize: 16 },
};
/** Names, and words that German players use as they are. */
const SAME_IN_GERMAN =
  /Turnierwart|Friday Cube|Anna|Bauer|Meier|Bert|Dario|Jörg|Lena|Mira|Maximiliane\S*|Player\d+|Club|Deutsch|English|Draft|Teams?|Pick-Two|Sealed|Constructed|Best of|Booster|Pods?|Top|Cut|Chat|Format|Overtime|Rating|Decks?|Cube|Troph\.|Vintage|Blink|Storm|Control|Reanimator|Burn|Rock|Ramp|Elves|Tokens|Link|Version|Name|Matches|Match|[OMGW]{2,3}%|min/g;

async function setScreen(page, { width, height, fontSize }) {
  await page.setViewportSize({ width, height });
  page.devTools ??= await page.context().newCDPSession(page);
  await page.devTools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
  await expect(page.locator("html")).toHaveCSS("font-size", `${fontSize}px`);
}

const sidewaysScroll = (page) =>
  page.evaluate(() => Math.max(...[...document.querySelectorAll("html, dialog[open]")].map((box) => box.scrollWidth - box.clientWidth)));

/** Every text and label that has a word in it. */
const textsOf = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll("body *")].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    ].filter(() => !element.closest("noscript, [lang]:not(html)")));
    return texts.map((text) => text.trim());
  });

for (const [tour, prepare] of Object.entries(TOURS)) {
  test(`the screens of ${tour} pass axe in both themes, are translated, and fit tight spots`, async ({ page }) => {
    test.slow();
    const screens = Object.entries(await prepare(page));
    const english = new Set();
    for (const [name, way] of screens) {
      await test.step(`${name}, English and light`, async () => {
        await visit(page, way);
        await expectAccessible(page);
        for (const text of await textsOf(page)) english.add(text);
      });
    }
    await visit(page, ["#/settings"]);
    await page.getByRole("radio", { name: "Deutsch" }).check();
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    for (const [name, way] of screens) {
      await test.step(`${name}, German and dark`, async () => {
        await visit(page, way);
        expect(await page.evaluate(() => document.getAnimations().length), "motion").toBe(0);
        await expectAccessible(page);
        const isUntranslated = (text) => english.has(text) && /\p{L}{3}/u.test(text.replace(SAME_IN_GERMAN, ""));
        expect.soft((await textsOf(page)).filter(isUntranslated), `${name}: untranslated`).toEqual([]);
        for (const [spot, screen] of Object.entries({ ...TIGHT_SPOTS, phone: PHONE })) {
          await setScreen(page, screen);
          expect.soft(await sidewaysScroll(page), `${name}: overflow with ${spot}`).toBe(0);
        }
      });
    }
  });
}

test("a whole evening is run by keyboard alone", async ({ page }) => {
  const focused = page.locator(":focus");
  async function press(name) {
    const target = page.getByRole("button", { name }).or(page.getByRole("link", { name })).first();
    await reach(target);
    await page.keyboard.press("Enter");
  }
  async function reach(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, "presses of Tab").toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
  }
  async function enterResults(count) {
    await expect(tables(page)).toHaveCount(count);
    await reach(tables(page).first().getByRole("button").first());
    await expect(focused).toHaveCSS("outline-style", "solid");
    await page.keyboard.type("1".repeat(count));
    await saved(page);
  }

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./");
  await press("New event");
  await reach(page.getByLabel("Find or add a name"));
  await page.keyboard.type(`${EIGHT.join("\n")}\n`);
  await press("Start with 8 players");
  await press("Start round 1");
  await expect(tables(page)).toHaveCount(4);
  await press("Start the clock");
  for (const [count, step] of [[4, "Pair round 2"], [4, "Pair round 3"], [4, "top 4"], [2, "Final"], [1, "Finish"]]) {
    await enterResults(count);
    await reach(page.locator(".next-step").getByRole("button", { name: step }));
    await page.keyboard.press("Enter");
    await expect(page.locator('.result[aria-pressed="true"]')).toHaveCount(0);
  }
  await expect(page.locator(".champion")).toBeVisible();

  await press("Event menu");
  await expect(sheet(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(focused).toHaveAccessibleName("Event menu");
  await press("Share the result");
  const download = page.waitForEvent("download");
  await press("Download");
  expect((await download).suggestedFilename()).toMatch(/-result\.png$/);
});

test("from a known roster, round 1 is three taps away beyond choosing the players", async ({ page }) => {
  await TOURS["a draft before round 1"](page);
  await page.goto("./#/");
  await page.getByRole("link", { name: "New event" }).click();
  for (const name of ["Bert", "Dario", "Jörg", "Lena"]) await page.getByRole("button", { name }).click();
  await page.getByRole("button", { name: "Start with 4 players" }).click();
  await page.getByRole("button", { name: "Start round 1" }).click();
  await expect(tables(page)).toHaveCount(2);
});
