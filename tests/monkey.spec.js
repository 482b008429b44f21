// Seeded, aimless use of every screen. For a long run: MONKEY_STEPS=2000 MONKEY_SEED=7.
import { button, createEvent, numbered, playToTheEnd, reportAll, startEvent } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { SERIES_ID, eventId, restoreClub } from "./support/series.js";
import { journalLength, rest, tapTwice } from "./support/taps.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 45);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const TEXTS = ["Zoe", "2", "0", "999999999999", "Anna", "Bert Kol", "אבי", "<b>&\"", "=1+1", " ", "8 + 4", "look", "x".repeat(120)];
const EVENT_PAGES = ["round", "standings", "players", "bracket", "settings", "log", "export", "draft", "print", "display", "decks", "door"];
const PAGES = ["", "new", "club", "history", "season", "players", "deleted", "import", "settings", "help", "games", "games/werewolf", "games/adventure"];

test.use({ serviceWorkers: "block", tapPause: true });

const eventPages = (page) => EVENT_PAGES.map((name) => new URL(page.url()).hash.slice(2).replace(/\w+$/, name));

/** Each prepares the app, and returns the addresses that the monkey is put on in turn. */
const GROUNDS = {
  async "a draft in pods"(page) {
    await createEvent(page, { players: numbered(13) });
    return eventPages(page);
  },
  async "Swiss rounds"(page) {
    await startEvent(page, { players: numbered(7) });
    await reportAll(page);
    await button(page, "Pair round 2").click();
    return eventPages(page).slice(0, 3);
  },
  async "a round robin"(page) {
    await createEvent(page, { players: numbered(5), mode: "Round robin" });
    await button(page, "Start playing").click();
    return eventPages(page).slice(0, 3);
  },
  async "a knockout"(page) {
    await createEvent(page, { players: numbered(6), mode: "Knockout" });
    await button(page, "Draw the bracket").click();
    return eventPages(page).slice(0, 4);
  },
  async "a team draft"(page) {
    await createEvent(page, { players: numbered(6), mode: "Team draft" });
    await button(page, "Start playing").click();
    return eventPages(page).slice(0, 3);
  },
  async "a series with decks"(page) {
    await restoreClub(page, { evenings: 3, players: 4, name: (number) => `Player${number}` });
    return ["season", `series/${SERIES_ID}`, ...["decks", "door", "export"].map((name) => `event/${eventId(1)}/${name}`)];
  },
  async "a club"(page) {
    await startEvent(page, { players: numbered(2) });
    await playToTheEnd(page);
    return PAGES;
  },
  "the games": () => ["games/werewolf", "games/adventure"],
};

/** A Lehmer generator: whole numbers below `limit`. */
function chanceFrom(seed) {
  let state = (seed * 7919) % 2147483647 || 1;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** The places of all that a finger can reach now. */
const reachable = (page, selector) =>
  page.locator(selector).evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const place = [x + width / 2, y + height / 2];
      if (control.disabled || !control.contains(document.elementFromPoint(...place))) return [];
      return { place, name: control.ariaLabel ?? control.innerText.slice(0, 40), repeats: control.matches("[data-repeats]") };
    }));

Object.entries(GROUNDS).forEach(([ground, prepare], index) => {
  test(`a monkey stops nothing and records no double tap twice: ${ground}`, async ({ page, context, problems }) => {
    test.setTimeout(90_000 + STEPS * 3000);
    await page.addInitScript(() => (window.print = () => {}));
    page.on("dialog", (dialog) => dialog.accept());
    page.on("filechooser", () => {});
    context.on("page", (popup) => popup.close());
    await page.goto("./");
    const [addresses, chance, story] = [await prepare(page), chanceFrom(SEED * 100 + index), []];
    const any = (list) => list[chance(list.length || 1)];
    const anyControl = async () => any(await reachable(page, "button, a[href^='#'], summary, input:is([type=radio], [type=checkbox])"));

    async function tap() {
      const control = await anyControl();
      story.push(`tap ${control?.name}`);
      if (control) await page.mouse.click(...control.place);
    }
    async function doubleTap() {
      const control = await anyControl();
      if (!control || control.repeats) return;
      story.push(`double tap ${control.name}`);
      // A field hands over its text when the focus leaves it, which is a step of its own.
      await page.evaluate(() => document.activeElement.blur());
      const before = await journalLength(page);
      await page.evaluate(() => {
        window.hits = 0;
        window.countHit ??= (click) => (window.hits += Number(click.detail > 0 && !click.target.matches(".tap-shield") && !click.target.closest("label")));
        addEventListener("click", window.countHit, true);
      });
      await tapTwice(page, control.place, { gap: 80 + chance(271) });
      expect(await page.evaluate(() => window.hits ?? 0), story.slice(-12).join("\n")).toBeLessThan(2);
      // The example arrives with its whole journal, and a new event with its series and cube.
      if (!/example|Beispiel|^Start with|starten$/i.test(control.name)) expect((await journalLength(page)) - before, story.slice(-12).join("\n")).toBeLessThan(2);
    }
    async function type() {
      const field = any(await reachable(page, "textarea, input:not([type=radio], [type=checkbox], [type=range], [type=date])"));
      if (!field) return tap();
      const [text, ending] = [any(TEXTS), any(["Enter", "Enter", "Escape", "Back", "Tab"])];
      story.push(`type ${text} into ${field.name}, ${ending}`);
      await page.mouse.click(...field.place, { clickCount: 3 });
      await page.keyboard.insertText(text);
      await (ending === "Back" ? back() : page.keyboard.press(ending));
    }
    async function back() {
      story.push("Back");
      await page.goBack();
      if (page.url() === "about:blank") await page.goto("./");
    }
    async function reload() {
      story.push("reload");
      await page.reload();
    }
    async function scroll() {
      await page.mouse.wheel(0, any([-600, 400, 900]));
      await tap();
    }

    const stay = Math.min(15, Math.floor(STEPS / addresses.length) || 1);
    for (let step = 0; step < STEPS; step++) {
      if (step % stay === 0) {
        await page.goto(`./#/${addresses[(step / stay) % addresses.length]}`);
        story.push(page.url());
      }
      await expect(page.locator("main"), story.slice(-12).join("\n")).toBeVisible();
      await rest(page);
      await any([tap, tap, tap, doubleTap, doubleTap, doubleTap, doubleTap, doubleTap, type, type, type, scroll, scroll, back, reload])();
      expect(problems, story.slice(-12).join("\n")).toEqual([]);
    }
    expect(story.filter((line) => line.startsWith("double tap")).length).toBeGreaterThan(STEPS / 10);
  });
});
