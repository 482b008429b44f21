import { button, startEvent } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

/** Light text means a dark page. */
const isDark = (page) => () =>
  page.evaluate(() => getComputedStyle(document.body).color.match(/\d+/g).every((part) => part > 150));

test("the theme follows the system until it is set, and is kept", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./#/settings");
  await expect.poll(isDark(page)).toBe(true);
  await page.getByRole("radio", { name: "Light" }).check();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Light" })).toBeChecked();
  await expect.poll(isDark(page)).toBe(false);
});

test("a German browser is greeted in German", async ({ newDevice }) => {
  const page = await newDevice({ locale: "de-AT" });
  await page.goto("./");
  await expect(page.getByRole("link", { name: "Neues Turnier" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("the language is changed in mid-round, and is kept", async ({ page }) => {
  await startEvent(page, { players: ["Ada", "Bert", "Cem"] });
  const round = page.url();
  await page.goto("./#/settings");
  await page.getByRole("radio", { name: "Deutsch" }).click();
  await page.goto(round);
  await page.reload();
  await expect(button(page, "Remis")).toBeVisible();
  await expect(page.locator(".titles p")).toContainText("Runde 1 von 3");
  await expect(page.locator(".byes")).toContainText("Freilos");
});
