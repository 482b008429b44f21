// The round on the players' phones. zbarimg stands for their cameras.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { button, expectAccessible, report, reportAll, saved, sheet, startEvent, tables } from "./support/app.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { advance } from "./support/play.js";
import { addressOf, expectAccessibleInBothThemes, firstRound, openResults } from "./support/room.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const FROZEN_LINK = readFileSync("core/tournament/tests/room/players-link-v1.txt", "utf8").trim();
const SYLLABLES = [["Ан", "Бо", "Ве", "Гри", "Да", "Ле", "Ми", "Ни", "Ол"], ["Αλε", "Γιώ", "Δη", "Ελέ", "Θε", "Κώ", "Μα", "Νί", "Σο"], [..."美咲翔太陽菜蓮結衣"]];
const names = (count) =>
  Array.from({ length: count }, (_, index) => {
    const [parts, number] = [SYLLABLES[index % 3], Math.floor(index / 3)];
    return parts[number % 9] + (parts[Math.floor(number / 9)] + parts[(number * 5 + 1) % 9]).toLowerCase();
  });

async function scan(page) {
  await expect(page.locator(".qr-code").first()).toBeVisible();
  const options = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "-"];
  return execFileSync("zbarimg", options, { input: await page.screenshot(), encoding: "utf8" }).trimEnd();
}

/** Every code of the open sheet. */
async function scanAll(page) {
  const [parts, contents] = [page.locator(".code-parts button"), []];
  for (let part = 0; part < Math.max(1, await parts.count()); part++) {
    if (part > 0) await parts.nth(part).click();
    contents.push(await scan(page));
  }
  return contents;
}

async function scanLink(page) {
  await button(page, "Show to the players").click();
  await page.getByRole("radio", { name: "Link" }).check();
  const link = await scan(page);
  await button(sheet(page), "Close").click();
  return link;
}

for (const count of [8, 32, 200]) {
  test(`the codes of ${count} players with non-Latin names are read from a phone in both themes, the big screen and paper`, async ({ page, newDevice }) => {
    test.slow();
    const players = names(count);
    await openResults(page, "Кубок 杯", firstRound(players, ",,"));
    await button(page, "Show to the players").click();
    await expect(sheet(page)).toContainText("Plain text, because other phones cannot reach");
    const lines = (await scanAll(page)).flatMap((text) => text.split("\n"));
    const isPaired = (name, index) => lines.some((line) => line.includes(name) && line.includes(players[index ^ 1]));
    expect(players.filter((name, index) => !isPaired(name, index))).toEqual([]);

    await page.getByRole("radio", { name: "Link" }).check();
    if (count === 200) await page.locator(".code-parts button").first().click();
    await page.emulateMedia({ colorScheme: "dark" });
    const links = [...new Set(await scanAll(page))];
    expect(links.filter((link) => link.length > 500)).toEqual([]);
    const [phone, listed] = [await newDevice({ serviceWorkers: "block" }), new Set()];
    for (const link of links) {
      await phone.goto("about:blank");
      await phone.goto(link);
      await expect(phone.locator("h1")).toHaveText("Кубок 杯");
      for (const name of await phone.locator(".names button").allInnerTexts()) listed.add(name);
    }
    expect([...listed].sort()).toEqual(players.toSorted());

    await page.setViewportSize({ width: 1920, height: 1080 });
    await page.goto(addressOf(page, "display"));
    expect(links).toContain(await scan(page));
    await page.goto(addressOf(page, "print"));
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".paper .qr-code")).toHaveCount(links.length);
    await page.locator(".qr-code").first().scrollIntoViewIfNeeded();
    expect(links).toContain(await scan(page.locator(".paper-codes figure").first()));
  });
}

test("a player picks their name once, and follows two rounds offline without touching any event", async ({ page, newDevice }) => {
  const phone = await newDevice();
  await startEvent(page);
  await button(page, "Start the clock").click();
  await saved(page);
  async function expectTableOfBert(round) {
    const cards = await tables(page).allInnerTexts();
    const table = cards.findIndex((card) => card.includes("Bert"));
    await expect(phone.locator(".kicker")).toHaveText(`Round ${round}`);
    await expect(phone.locator(".own-place h2")).toHaveText(`Table ${table + 1}`);
    const opponent = await phone.locator(".opponent bdi").innerText();
    expect([opponent === "Bert", cards[table].includes(opponent)]).toEqual([false, true]);
  }

  await phone.goto(await scanLink(page));
  await waitUntilOfflineReady(phone);
  await phone.context().setOffline(true);
  await expectAccessibleInBothThemes(phone);
  await button(phone, "Bert").click();
  await expectTableOfBert(1);
  const reading = await phone.getByRole("timer").innerText();
  expect(reading).toMatch(/^(49|50):/);
  await expect(phone.getByRole("timer")).not.toHaveText(reading);
  await expect(phone.locator("main")).toContainText(/As of \d.*cannot know of a pause/);
  await expectAccessibleInBothThemes(phone);

  await report(page, 0, "2:1");
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2");
  await phone.goto("about:blank");
  await phone.goto(await scanLink(page));
  await expectTableOfBert(2);
  await button(phone, "All tables").click();
  await expect(phone.locator("li")).toHaveCount(4);
  await button(phone, "Standings").click();
  await expect(phone.locator("li .hint")).toHaveText([...Array(4).fill("1–0"), ...Array(4).fill("0–1")]);
  await expect(phone.locator("li[aria-current]")).toContainText("Bert");
  await expectAccessibleInBothThemes(phone);
  const stored = await phone.evaluate(async () => [await indexedDB.databases(), Object.keys(localStorage), (await caches.keys()).length]);
  expect(stored).toEqual([[], ["turnierwart.player_name"], 1]);
});

test("the chat gets the link, whose names stay text, and a bad link gets a plain message", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await startEvent(page);
  const link = await scanLink(page);
  await button(page, "Show to the players").click();
  await expectAccessible(page);
  await button(page, "Copy for the chat").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.goto(`./table/#${FROZEN_LINK}`);
  await button(page, "Jörg").click();
  await expect(page.locator("h1")).toHaveText("Friday <b>Cube</b>");
  await expect(page.locator(".opponent")).toHaveText("against <i>Bert</i>");
  await expect(page.getByRole("timer")).toHaveText("Over");
  await page.goto(link);
  await button(page, "That’s not me").click();
  await expect(page.locator(".names button")).toHaveCount(8);
  for (const [fragment, message] of [
    [FROZEN_LINK.slice(0, -9), "cut short or damaged"],
    [`1.${deflateSync(Buffer.alloc(5e6)).toString("base64url")}x`, "far more than any round"],
    ["2.abcx", "newer version"],
    ["", "Scan the organizer’s code"],
  ]) {
    await page.goto(`./table/#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});
