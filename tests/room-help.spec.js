import { button, playToTheEnd, saved, sheet } from "./support/app.js";
import { database } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { addPlayer, choose } from "./support/play.js";
import { expectAccessibleInBothThemes, openExample } from "./support/room.js";

const DOCUMENTS = ["https://wpn.wizards.com/en/rules-documents", "https://magic.wizards.com/en/rules"];

for (const [locale, atTime, network, unofficial] of [
  ["en-US", /Five more turns[^]*higher life total/, "Needs a network", "unofficial"],
  ["de-DE", /fünf Extrazüge[^]*mehr Lebenspunkte/, "Braucht Internet", "inoffiziell"],
]) {
  test(`the rules are on board with the server gone, in ${locale}`, async ({ newDevice, newSite }) => {
    const [page, site] = [await newDevice({ locale }), await newSite()];
    await page.goto(site.url);
    await waitUntilOfflineReady(page);
    await site.close();
    await page.goto(`${site.url}#/help`);
    await expect(page.locator("details")).toHaveCount(24);
    await page.locator("details").evaluateAll((all) => all.forEach((topic) => (topic.open = true)));
    await expect(page.locator("details").first()).toContainText(atTime);
    const links = page.locator(".prose a", { hasText: network });
    expect(await links.evaluateAll((all) => all.map((link) => link.href))).toEqual(DOCUMENTS);
    await expect(page.locator(".small-print")).toContainText(unofficial);
    await expectAccessibleInBothThemes(page);
  });
}

test("the example is played to its end and removed, and leaves nothing in the roster or the statistics", async ({ page }) => {
  await openExample(page);
  await button(page, "Ideas").click();
  await expectAccessibleInBothThemes(page);
  await choose(page, "Called draft");
  await expect(button(page, "Start the first pick")).toBeVisible();
  await button(page, "Back").click();
  await addPlayer(page, "Zoë");
  await choose(page, "Enter the event");
  await expect(page.locator("main .row", { hasText: "Zoë" })).toBeVisible();
  await page.getByRole("link", { name: "Round", exact: true }).click();
  await playToTheEnd(page);
  await button(page, "Event menu").click();
  await expect(button(sheet(page), /^More/)).toBeVisible();
  await expect(button(page, "Same again")).toHaveCount(0);
  await choose(page, "More");
  await expect(button(page, "Reopen the event")).toBeVisible();

  await page.goto("./#/history");
  await expect(page.locator(".empty")).toContainText("No finished event yet");
  await page.goto("./#/");
  await page.getByRole("link", { name: "Example: Friday Cube" }).click();
  await saved(page);
  await button(page, "Remove").click();
  await expect(button(page, "Try an example")).toBeVisible();
  const { events, entries, players } = await database(page);
  expect([events, entries, players]).toEqual([[], [], []]);
});
