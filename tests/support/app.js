// What an organizer does, as steps for the tests. They speak English to the app.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.js";

export const EIGHT = ["Anna Bauer", "Anna Meier", "Bert", "Dario", "Jörg", "Lena", "Mira", "Tom"];

export const numbered = (count) => Array.from({ length: count }, (_, index) => `Player${index + 1}`);

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const sheet = (page) => page.getByRole("dialog");
export const tables = (page) => page.locator("main .table");
export const saved = (page) => expect(page.locator("[data-saving]")).toHaveAttribute("data-saving", "saved");

export async function openTab(page, name) {
  const link = page.getByRole("navigation").getByRole("link", { name, exact: true });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

const SUBMENUS = {
  "Change the rounds": /^(Pair again|Take the round back|Take the new draft back|Draft again|Add a round|Start the top|Finish now)/,
  "Share or print": /^(Export and share|Print|Hand over)/,
  More: /^(Reopen|Event settings|What happened|Rules and help|Delete event)/,
};

export async function fromMenu(page, name) {
  await button(page, "Event menu").click();
  const submenu = Object.keys(SUBMENUS).find((title) => SUBMENUS[title].test(name));
  if (submenu) await sheet(page).getByRole("button", { name: new RegExp(`^${submenu}`) }).click();
  await sheet(page).getByRole("button", { name }).click();
}

export async function setNumber(page, label, value) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(String(value));
  await field.blur();
}

/** Fills in the form for a new event and starts it. `prepare` may change more while the plan is open. */
export async function createEvent(page, { players = EIGHT, title = "Friday Cube", mode, format, prepare, url = "./" } = {}) {
  await page.goto(`${url}#/new`);
  const field = page.getByLabel("Find or add a name");
  // One call instead of two for each name keeps large fields quick.
  await field.evaluate(async (input, names) => {
    for (const name of names) {
      input.value = name;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.form.requestSubmit();
      await Promise.resolve();
    }
  }, players);
  await button(page, /^Plan/).click();
  await page.getByLabel("Event name").fill(title);
  for (const name of [mode, format].filter(Boolean)) await page.getByRole("radio", { name, exact: true }).check();
  await prepare?.();
  if (await sheet(page).isVisible()) await button(sheet(page), "Done").click();
  await button(page, `Start with ${players.length} players`).click();
  await saved(page);
}

/** An event in its first Swiss round. */
export async function startEvent(page, options) {
  await createEvent(page, options);
  await button(page, "Start round 1").click();
  await expect(tables(page).first()).toBeVisible();
  await saved(page);
}

/** Taps a result at the table in that position, counted from 0. */
export async function report(page, position, score = "2:0") {
  const result = button(tables(page).nth(position), score);
  await result.click();
  await expect(result).toHaveAttribute("aria-pressed", "true");
}

/** The first player wins at every table that is still open. */
export async function reportAll(page) {
  await expect(tables(page).first()).toBeVisible();
  await page.evaluate(async () => {
    const more = () => document.querySelector("main .tables ~ .list-end button");
    for (; more(); await new Promise(requestAnimationFrame)) more().click();
    for (const table of document.querySelectorAll("main .table")) {
      if (!table.querySelector('[aria-pressed="true"], .entered')) table.querySelector(".result").click();
    }
  });
  await expect(page.locator(".next-step .blocked")).toHaveCount(0);
  await saved(page);
}

/** Follows the next step until the event is finished. Not for a round robin. */
export async function playToTheEnd(page) {
  const next = page.locator(".next-step > :first-child");
  for (let label = await next.innerText(); label !== "Share the result"; label = await next.innerText()) {
    if (/Waiting|Start the clock/.test(label)) await reportAll(page);
    else await next.click();
    await expect(next).not.toHaveText(label);
  }
  await expect(page.locator(".champion")).toBeVisible();
  await saved(page);
}

export async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().filter((a) => a.effect.getTiming().iterations !== Infinity).map((a) => a.finished)));
  // All rules, without the details of what passes or the extra page that only foreign frames need.
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`)).toEqual([]);
}
