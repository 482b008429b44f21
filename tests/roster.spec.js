import { button, createEvent, openTab, sheet } from "./support/app.js";
import { openRoster, saveName } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import { addPlayer, choose, notice, openPlayer, typeName } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const listed = (page) => page.locator("main .row .row-text > span");
const seated = (page) => async () => (await page.locator(".seat span").allInnerTexts()).sort();

async function rename(page, first, last) {
  await choose(page, "Rename");
  await saveName(page, first, last);
}

test("players are picked from the roster or added on the spot, and shown as short as this event allows", async ({ page }) => {
  await openRoster(page);
  for (const name of ["Anna Bauer", "Anna Berger", "Anna Meier", "Bert Lang"]) await typeName(page, name);
  await expect(listed(page)).toHaveCount(4);
  await page.goto("./#/new");
  for (const name of ["Anna Bauer", "Bert Lang"]) await button(page, name).click();
  await typeName(page, "Mira");
  await button(page, "Start with 3 players").click();
  await expect.poll(seated(page)).toEqual(["Anna", "Bert", "Mira"]);

  for (const [name, annas] of [
    ["Anna Meier", ["Anna B.", "Anna M."]],
    ["Anna Berger", ["Anna Bauer", "Anna Berger", "Anna M."]],
  ]) {
    await openTab(page, "Players");
    await button(page, "Add a player").click();
    await choose(page, name);
    await openTab(page, "Round");
    await expect.poll(seated(page)).toEqual([...annas, "Bert", "Mira"]);
  }
  await openRoster(page);
  await page.reload();
  await expect(listed(page)).toHaveText(["Anna Bauer", "Anna Berger", "Anna Meier", "Bert Lang", "Mira"]);
});

test("a namesake is numbered after a warning, and leaves no trace if that is declined", async ({ page }) => {
  await createEvent(page, { players: ["Anna Bauer", "Bert"] });
  await addPlayer(page, "Bert");
  await choose(page, "Cancel");
  await openPlayer(page, "Bert");
  await rename(page, "Anna", "Bauer");
  await choose(page, "Cancel");
  await addPlayer(page, "Anna Bauer");
  await expect(sheet(page)).toContainText("Anna Bauer is in this event already.");
  await choose(page, "Go ahead");
  await expect(listed(page)).toHaveText(["Anna Bauer (1)", "Anna Bauer (2)", "Bert"]);
  await openRoster(page);
  await expect(listed(page)).toHaveText(["Anna Bauer", "Anna Bauer", "Bert"]);
});

test("a typo is corrected in the event and in the roster at once", async ({ page }) => {
  await createEvent(page, { players: ["Bret", "Mira"] });
  await openPlayer(page, "Bret");
  await rename(page, "Bert", "<b>Lang</b>");
  await expect(listed(page)).toHaveText(["Bert <b>Lang</b>", "Mira"]);
  await openRoster(page);
  await expect(listed(page)).toHaveText(["Bert <b>Lang</b>", "Mira"]);
});

test("an empty or overlong name is refused with its reason", async ({ page }) => {
  await openRoster(page);
  await typeName(page, "  ");
  await expect(notice(page)).toContainText("A first name is needed.");
  await typeName(page, "x".repeat(101));
  await expect(notice(page)).toContainText("A name has at most 100 characters.");
  await expect(page.getByLabel("Find or add a name")).toHaveValue("x".repeat(101));
  await expect(listed(page)).toHaveCount(0);
});

test("an error goes once a name is accepted, or the page is left", async ({ page }) => {
  await openRoster(page);
  await typeName(page, "  ");
  await expect(notice(page)).toContainText("A first name is needed.");
  await typeName(page, "Anna");
  await expect(notice(page)).toHaveCount(0, { timeout: 3000 });
  await typeName(page, "  ");
  await expect(notice(page)).toContainText("A first name is needed.");
  await page.getByRole("link", { name: "History" }).click();
  await expect(notice(page)).toHaveCount(0, { timeout: 3000 });
});
