// A tour of the tournament's screens and sheets that needs no word of either language.
import { createEvent, numbered, playToTheEnd, report, reportAll, saved, sheet, startEvent } from "./app.js";
import { expect } from "./fixtures.js";
import { SERIES_ID, eventId, restoreClub } from "./series.js";
import { advance } from "./play.js";

const FORTY_LETTERS = "Maximilianefriederikedonaudampfschiffers";
const PLAYERS = ["Anna Bauer", "Anna Meier", "Bert", "Dario", "Jörg", "Lena", FORTY_LETTERS];

const withIcon = (icon) => `button:has(.icon-${icon})`;
const MENU = withIcon("menu");
const addressOf = (page) => new URL(page.url()).hash.replace(/[a-z]+$/, "");

/** Each prepares the app in English, and returns its screens as `{ name: [address, ...selectors to tap] }`. */
export const TOURS = {
  async "a first start"() {
    return {
      events: ["#/"],
      "open a file": ["#/", withIcon("folder")],
      "new event": ["#/new"],
      plan: ["#/new", "button.plan-line"],
      "more options": ["#/new", "button.plan-line", "summary"],
      "paste players": ["#/new", withIcon("paste")],
      import: ["#/import"],
      club: ["#/club"],
      roster: ["#/players"],
      history: ["#/history"],
      season: ["#/season"],
      deleted: ["#/deleted"],
      games: ["#/games"],
      settings: ["#/settings"],
      help: ["#/help"],
      "unknown event": ["#/event/0000000000000001/round"],
    };
  },

  async "a draft before round 1"(page) {
    await createEvent(page, { players: PLAYERS });
    const event = addressOf(page);
    return {
      seats: [`${event}round`],
      "adjust the clock": [`${event}round`, withIcon("sliders")],
      standings: [`${event}standings`],
      bracket: [`${event}bracket`],
      "how to deal": [`${event}round`, withIcon("cards")],
      "called draft": [`${event}draft`],
      "event settings": [`${event}settings`],
      print: [`${event}print`],
      "big screen": [`${event}display`],
    };
  },

  async "a running event"(page) {
    await startEvent(page, { players: [...PLAYERS, ...numbered(14)] });
    await reportAll(page);
    await advance(page, "Pair round 2", "Round 2");
    await report(page, 0, "2:1");
    await page.locator(withIcon("play")).click();
    await saved(page);
    const event = addressOf(page);
    return {
      round: [`${event}round`],
      "more results": [`${event}round`, `.table ${withIcon("more")}`],
      "show to the players": [`${event}round`, withIcon("qr")],
      bye: [`${event}round`, ".byes .row"],
      menu: [`${event}round`, MENU],
      "changing the rounds": [`${event}round`, MENU, `dialog ${withIcon("clock")}`],
      "sharing in the menu": [`${event}round`, MENU, `dialog ${withIcon("share")}`],
      "more of the menu": [`${event}round`, MENU, `dialog ${withIcon("more")}`],
      standings: [`${event}standings`],
      "why this rank": [`${event}standings`, "tbody button"],
      players: [`${event}players`],
      player: [`${event}players`, "main .row"],
      "add a player": [`${event}players`, ".next-step button"],
      log: [`${event}log`],
      export: [`${event}export`],
      events: ["#/"],
    };
  },

  async "a finished event"(page) {
    await startEvent(page, { players: PLAYERS });
    await playToTheEnd(page);
    const event = addressOf(page);
    return {
      standings: [`${event}standings`],
      bracket: [`${event}bracket`],
      events: ["#/"],
      "same again": ["#/", ".next-evening a"],
      roster: ["#/players"],
      person: ["#/players", "main .row"],
      history: ["#/history"],
      season: ["#/season"],
    };
  },

  async "a club with a series and decks"(page) {
    await restoreClub(page, { evenings: 3, players: 4, name: (number) => PLAYERS.at(-number - 1) });
    const event = `#/event/${eventId(1)}/`;
    return {
      events: ["#/"],
      "next evening": ["#/", ".next-evening a"],
      season: ["#/season"],
      "choice of a cube": ["#/season", ".selection button:last-child"],
      "behind a figure": ["#/season", "td.points button"],
      "trophy deck": ["#/season", "button.trophy-deck"],
      "share the season": ["#/season", withIcon("share")],
      "all series": ["#/season", MENU],
      series: [`#/series/${SERIES_ID}`],
      "events of a series": [`#/series/${SERIES_ID}`, withIcon("history")],
      person: ["#/season", "tbody a"],
      standings: [`${event}standings`],
      decks: [`${event}decks`],
      deck: [`${event}decks`, "button.deck-name"],
      prizes: [`${event}door`],
      door: [`${event}door`, ".choice input"],
      picture: [`${event}export`],
      "event settings": [`${event}settings`],
    };
  },

  async "looser evenings"(page) {
    await startEvent(page, { players: [...PLAYERS, ...numbered(7)] });
    for (const position of [0, 1, 4, 5, 6]) await report(page, position);
    await page.locator(".early-offers .row").first().click();
    await page.locator(".next-step button").click();
    await page.locator(".next-step .primary").click();
    await saved(page);
    const pods = addressOf(page);
    await createEvent(page, { players: PLAYERS.slice(1), mode: "Team draft" });
    const lineUp = addressOf(page);
    await createEvent(page, { players: [...PLAYERS, "Mira"], mode: "Team draft" });
    await page.locator(".next-step .primary").click();
    await page.locator(".up-next .primary").click();
    await page.locator("main .table .result").first().click();
    await saved(page);
    return {
      "pods apart": [`${pods}round`],
      "pods on the big screen": [`${pods}display`],
      "line-up": [`${lineUp}round`],
      teams: [`${addressOf(page)}round`],
      "a team match": [`${addressOf(page)}round`, "button.cell"],
    };
  },

  async "a round robin"(page) {
    await createEvent(page, { players: PLAYERS, mode: "Round robin", format: "Constructed" });
    await page.locator(".next-step .primary").click();
    await saved(page);
    return { matches: [`${addressOf(page)}round`] };
  },
};

export async function visit(page, [address, ...taps]) {
  await page.goto("about:blank");
  await page.goto(`./${address}`);
  await expect(page.locator("main h1")).toBeVisible();
  for (const selector of taps) await page.locator(selector).first().click();
  if (taps.some((selector) => selector.includes("button"))) await expect(sheet(page)).toBeVisible();
  await settled(page);
}

/** Lists and the help arrive after the frame: wait until the page has stopped changing. */
async function settled(page) {
  let before;
  const isUnchanged = async () => before === (before = await page.locator("body *").count());
  await expect.poll(isUnchanged, { intervals: [100] }).toBe(true);
}
