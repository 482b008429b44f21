import { expectAccessible } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { goOn, lift, openWithSave, pickAnybody, recordAt } from "./support/werewolf.js";

const LONG_NAME = "W".repeat(40);

/** Each tour opens a saved game and takes its steps. Every screen on the way is checked. */
const TOURS = {
  "set-up and night": [
    [recordAt("lobby"), (page) => page.locator("summary").click()],
    [recordAt("reveal", { told: 0 }), goOn, lift],
    [recordAt("dawn", { told: 1 }), goOn, lift, pickAnybody, pickAnybody],
    [recordAt("dawn", { narrated: true }), lift],
    ["damaged"],
  ],
  "day and ending": [
    [recordAt("morning"), goOn, goOn, (page) => page.locator(".next-step .tonal").click()],
    [recordAt("vote", { told: 5 }), lift],
    [recordAt("verdict"), goOn],
    [recordAt("end"), (page) => page.locator(".top .icon-menu").click(), (page) => page.locator(".sheet .icon-help").click()],
  ],
};

for (const [colorScheme, locale, width, fontSize] of [["light", "en-US", 390, "100%"], ["dark", "de-DE", 320, "200%"]]) {
  test.describe(`${colorScheme}, ${locale}, ${width} px, text at ${fontSize}`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 700 }, reducedMotion: "reduce" });

    for (const [name, tours] of Object.entries(TOURS)) {
      test(`the screens of ${name} are accessible and fit the width`, async ({ page }) => {
        test.slow();
        await page.clock.install();
        for (const [record, ...steps] of tours) {
          const open = async () => {
            await openWithSave(page, record.replace("Jörg", LONG_NAME));
            await page.addStyleTag({ content: `:root { font-size: ${fontSize} }` });
          };
          for (const step of [open, ...steps]) {
            await step(page);
            expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
            await expectAccessible(page);
          }
        }
      });
    }
  });
}
