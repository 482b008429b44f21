// usage: node tests/bench/app.js EMPTY_PAGE_FOLDER [start|club|taps|scaling|large]...
// The app's figures, for tools/bench. docs/performance.md has the method.
import { readFileSync } from "node:fs";
import { startServer } from "../support/server.js";
import { Device } from "./device.js";
import { clubBackup, eventFile, resultsCsv } from "./fields.js";
import { interleave, median, ms, printRatio, quantile, verdict } from "./figures.js";

const SAVED = 'main:has(.table) [data-saving="saved"]';
const [emptyFolder, ...parts] = process.argv.slice(2);
const [app, empty] = [await startServer(), await startServer({ folder: emptyFolder })];
const devices = [];

function newDevice(site = app) {
  devices.push(new Device());
  return devices.at(-1).install(site.url);
}

async function deviceWith(field) {
  const device = await newDevice();
  await device.import(eventFile(field), SAVED);
  return device;
}

const tapResult = (device, run) => device.tap(`.table:first-child .result:nth-child(${1 + (run % 5)})`, SAVED);
const openTab = (device, tab, result) => device.tap(`nav a[href$="/${tab}"]`, result);

async function start() {
  const [yardstick, fresh, club] = [await newDevice(empty), await newDevice(), await newDevice()];
  await club.import(clubBackup(500), "main .list .row");
  for (const device of devices) await device.switchOff();
  const coldStart = (device, site) => async () => {
    const time = await device.switchOn(site.url, { offline: true });
    await device.switchOff();
    return time;
  };
  // These end too soon for the browser to cache any compiled code, so each is like a version's first.
  const [firstEmpty, firstClub] = (await interleave(11, [coldStart(yardstick, empty), coldStart(club, app)])).map(median);
  printRatio("A version's first start with 500 events, against an empty Leptos page", firstClub, firstEmpty);
  for (const [device, site] of [[yardstick, empty], [fresh, app], [club, app]]) {
    await device.switchOn(site.url);
    await device.page.waitForTimeout(5000);
    await device.switchOff();
  }
  const runs = await interleave(21, [coldStart(yardstick, empty), coldStart(fresh, app), coldStart(club, app)]);
  const [emptyTime, freshTime, clubTime] = runs.map(median);
  printRatio("Cold start with 500 events, against an empty Leptos page", clubTime, emptyTime, 3);
  printRatio("Cold start with 500 events, against none", clubTime, freshTime, 1.3);
}

/** From a tap on "Club" in an app that has just started, so that nothing is read yet, to the table. */
async function club() {
  const clubs = [await newDevice(), await newDevice()];
  await clubs[0].import(clubBackup(1000), "main .list .row");
  await clubs[1].import(clubBackup(10), "main .list .row");
  for (const device of clubs) await device.switchOff();
  const open = (device) => async () => {
    await device.switchOn(app.url);
    // The checks that follow a start are not the page's work.
    await device.page.waitForTimeout(2000);
    const time = await device.tap('nav a[href$="/club"]', "table.season tbody tr");
    await device.switchOff();
    return time;
  };
  const runs = await interleave(Number(process.env.RUNS ?? 9), clubs.map(open));
  printRatio("The club's page with 1,000 evenings, against 10", ...runs.map(median), 3);
}

async function taps() {
  const fields = [await deviceWith({ players: 1024, rounds: 10 }), await deviceWith({ players: 8, rounds: 3 })];
  const runs = await interleave(101, fields.map((device) => (run) => tapResult(device, run)));
  printRatio("Tap to saved with 1,024 players, against 8", ...runs.map(median), 1.5);
}

async function exportAs(device, kind) {
  await device.page.getByRole("radio", { name: kind, exact: true }).check();
  const started = device.page.waitForEvent("download");
  const time = await device.tap(".next-step .primary", ".notice");
  if (readFileSync(await (await started).path()).length === 0) throw new Error(`the export ${kind} is empty`);
  return time;
}

async function fileTimes(players) {
  const [field, times] = [{ players, rounds: 10 }, {}];
  const spreadsheet = await newDevice();
  times["Importing a results CSV"] = await spreadsheet.import(resultsCsv(field), SAVED);
  await spreadsheet.switchOff();
  const device = await newDevice();
  times["Importing an event file"] = await device.import(eventFile(field), SAVED);
  const address = device.page.url();
  await device.switchOn(app.url);
  times["Opening a stored event"] = await device.tap("main .running", SAVED);
  await device.page.goto(address.replace(/round$/, "export"));
  for (const kind of ["Chat", "Report", "Spreadsheet", "Event file"]) times[`Export: ${kind}`] = await exportAs(device, kind);
  await device.switchOff();
  return times;
}

async function scaling() {
  const [large, small] = await interleave(3, [() => fileTimes(10_000), () => fileTimes(1000)]);
  for (const task of Object.keys(large[0])) {
    const middle = (runs) => median(runs.map((times) => times[task]));
    printRatio(`${task}, 10,000 players against 1,000`, middle(large), middle(small), 15);
  }
}

/** Scrolls 200 frames at 40 px each, which is a brisk swipe, and returns how long each frame took. */
function scroll(device) {
  return device.page.evaluate(async () => {
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame); frames.length < 200; ) {
      scrollBy(0, 40);
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

async function large() {
  const device = await deviceWith({ players: 10_000, rounds: 10 });
  const [times] = await interleave(11, [(run) => tapResult(device, run)]);
  console.log(`10,000 players, tap to saved: ${ms(median(times))}`);
  for (const [tab, content] of [["standings", "tbody tr"], ["players", ".list .row"], ["round", ".table"]]) {
    const opening = await openTab(device, tab, `main ${content}`);
    const frames = await scroll(device);
    const figures = [0.5, 0.95, 1].map((share) => ms(quantile(frames, share))).join(", ");
    console.log(`10,000 players, tab "${tab}": opens in ${ms(opening)}; frames while scrolling (median, 95 %, worst) ${figures}`);
  }
  const memory = await device.peakMemory();
  console.log(`10,000 players, peak memory of the page's process: ${Math.round(memory)} MB (${verdict(memory, 512, "MB")})`);
}

const all = { start, club, taps, scaling, large };
try {
  for (const part of parts.length > 0 ? parts : Object.keys(all)) {
    await all[part]();
    for (const device of devices.splice(0)) await device.discard();
  }
} finally {
  for (const device of devices) await device.discard();
  await Promise.all([app.close(), empty.close()]);
}
