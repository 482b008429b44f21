// Kills the browser while results are being entered, and looks for every result that was shown as saved.
import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { numbered, startEvent } from "./app.js";
import { launchOptions } from "./chromium.js";
import { database, results } from "./files.js";

const TABLES = 8;
const SCORES = ["2:0", "2:1", "Draw", "1:2", "0:2"];
const KILLS_PER_EVENT = 10;

/** The state of the tables after that many taps. Each tap changes its table, and so adds one entry. */
const tablesAfter = (taps) =>
  Array.from({ length: TABLES }, (_, table) => (taps > table ? SCORES[Math.floor((taps - 1 - table) / TABLES) % SCORES.length] : ""));

/** Runs in the page. It taps on without waiting, and logs how many taps "saved" has covered. */
async function tapForever({ taps, scores, tableCount }) {
  const state = document.querySelector("[data-saving]");
  // The label is drawn in a microtask after a tap, so a task later it is never left over from before.
  const pause = () => new Promise((resolve) => setTimeout(resolve, Math.random() * 12));
  for (;;) {
    const table = document.querySelectorAll("main .table")[taps % tableCount];
    const score = scores[Math.floor(taps / tableCount) % scores.length];
    [...table.querySelectorAll(".result")].find((result) => result.textContent === score).click();
    taps++;
    do {
      await pause();
      if (state.dataset.saving === "saved") console.log(`saved ${taps}`);
    } while (Math.random() < 0.6);
  }
}

/** Ends the browser and all its processes at once, as a crash or the system would. */
async function kill(context, pid) {
  const closed = context.waitForEvent("close");
  process.kill(-pid, "SIGKILL");
  await closed;
}

async function launch(profile) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, locale: "en-US", serviceWorkers: "block" });
  const devTools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  // Playwright starts the browser as the leader of its own process group.
  return { context, page: await context.newPage(), pid: processInfo.find(({ type }) => type === "browser").id };
}

/** Throws at the first loss. Returns how many results were shown as saved. */
export async function soak({ url, kills, log = () => {} }) {
  const profile = mkdtempSync(join(tmpdir(), "turnierwart-soak-"));
  let total = 0;
  let browser = await launch(profile);
  let [address, taps] = ["", 0];
  try {
    for (let number = 1; number <= kills; number++) {
      if (number % KILLS_PER_EVENT === 1) {
        await startEvent(browser.page, { url, players: numbered(2 * TABLES), title: `Soak ${number}` });
        [address, taps] = [browser.page.url(), 0];
      }
      let confirmed = taps;
      browser.page.on("console", (message) => (confirmed = Number(/^saved (\d+)$/.exec(message.text())?.[1] ?? confirmed)));
      const firstSave = browser.page.waitForEvent("console", (message) => message.text().startsWith("saved"));
      browser.page.evaluate(tapForever, { taps, scores: SCORES, tableCount: TABLES }).catch(() => {});
      await firstSave;
      await sleep(Math.random() * 700);
      await kill(browser.context, browser.pid);

      browser = await launch(profile);
      await browser.page.goto(address);
      await browser.page.locator("main .table").nth(TABLES - 1).waitFor();
      const id = address.split("/").at(-2);
      const entries = (await database(browser.page)).entries.filter(([key, entry]) => key.startsWith(id) && entry.includes('"reported"'));
      const [shown, expected] = [await results(browser.page), tablesAfter(entries.length)];
      if (entries.length < confirmed) throw new Error(`kill ${number}: ${confirmed} results were shown as saved, ${entries.length} are there`);
      if (shown.join() !== expected.join()) throw new Error(`kill ${number}: the tables show ${shown}, not ${expected}`);
      log(`kill ${number}: ${confirmed} shown as saved, ${entries.length} found`);
      total += confirmed - taps;
      taps = entries.length;
    }
    return total;
  } finally {
    await browser.context.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
