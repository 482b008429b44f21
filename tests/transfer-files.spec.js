import { button, expectAccessible, fromMenu, openTab, playToTheEnd, report, saved, sheet, startEvent } from "./support/app.js";
import { backUp, chooseFile, database, download, drop, exportAs, handOver, openFile, pick, sample } from "./support/files.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";

const EVENT = sample("event-file-v1.json");
const RESULTS = sample("results.csv");
const title = (page) => sheet(page).getByRole("heading", { level: 2 }).first();

async function share(page, files) {
  await waitUntilOfflineReady(page);
  // Android posts this form. It comes from a blank page here, because the app's policy forbids forms.
  const target = new URL("share", page.url()).href;
  await page.goto("about:blank");
  await page.setContent(`<form method="post" enctype="multipart/form-data" action="${target}"><input type="file" name="files"><button>Send</button></form>`);
  await page.locator("input").setInputFiles(files);
  await button(page, "Send").click();
}

const WAYS_IN = {
  "the picker": (page) => openFile(page, EVENT),
  "drag and drop": (page) => drop(page, ["event.json", EVENT]),
  "a paste on the page": async (page) => {
    await page.context().grantPermissions(["clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), EVENT);
    await page.keyboard.press("Control+V");
  },
  "a paste into the field": async (page) => {
    await button(page, "Open a file").click();
    await page.getByLabel("Or paste its text").fill(EVENT);
    await button(page, "Read the text").click();
  },
  "the share target": (page) => share(page, { name: "event.txt", mimeType: "text/plain", buffer: Buffer.from(EVENT) }),
  "the file handler": async (page) => {
    // Only an installed app is launched with files, so this stands in for the browser's queue.
    await page.addInitScript((text) => {
      const handle = { getFile: async () => new File([text], "event.json") };
      Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files: [handle] }) } });
    }, EVENT);
    await page.reload();
  },
};

for (const [way, open] of Object.entries(WAYS_IN)) {
  test(`a file from ${way} is shown first and stored only when accepted`, async ({ page }) => {
    await page.goto("./");
    await expect(button(page, "Open a file")).toBeVisible();
    await open(page);
    await expect(title(page)).toHaveText("Friday Cube");
    await expect(sheet(page)).toContainText("Finished · 5 players");
    expect(Object.values(await database(page)).flat()).toEqual([]);
    await button(page, "Open the event").click();
    await expect(page.locator(".champion")).toContainText("Anna M");
    await saved(page);
  });
}

test("files dropped together are shown one after the other", async ({ page }) => {
  await page.goto("./");
  await drop(page, ["event.json", EVENT], ["March.csv", RESULTS]);
  await expect(title(page)).toHaveText("Friday Cube");
  await button(page, "Open the event").click();
  await expect(page.locator("h1")).toHaveText("1 evening in “March.csv”");
  await button(page, "Open the event").click();
  await saved(page);
  expect((await database(page)).events).toHaveLength(2);
});

test("a results CSV from German Excel opens as a running event and is played on", async ({ page }) => {
  const german = RESULTS.replace(/^.*/, "Runde,Spieler,Gegner,Siege,Niederlagen,Remis").replace(/,(?! )/g, ";");
  await chooseFile(page, Buffer.from(german, "latin1"), "März.csv");
  await button(page, "Open the event").click();
  await expect(page.locator("h1")).toHaveText("März");
  await openTab(page, "Standings");
  await expect(page.locator("tbody tr")).toContainText(["René", "Bert", "Zoë", "Jörg", "Anna"]);
  await openTab(page, "Round");
  await playToTheEnd(page);
});

test("a results CSV with only its header opens as an event without players", async ({ page }) => {
  await chooseFile(page, RESULTS.split("\n")[0], "Empty.csv");
  await expect(page.locator(".import-evenings")).toContainText("0 players");
  await button(page, "Open the event").click();
  await expect(page.locator("h1")).toHaveText("Empty");
  for (const tab of ["Standings", "Players", "Round"]) await openTab(page, tab);
  await saved(page);
  const { summaries, players } = await database(page);
  expect(summaries.flatMap(([, text]) => JSON.parse(text).summary ?? [])).toMatchObject([{ title: "Empty", players: 0 }]);
  expect(players).toEqual([]);
});

test("a share without a file says so", async ({ page }) => {
  await page.goto("./");
  await share(page, []);
  await expect(sheet(page)).toContainText("The share arrived empty.");
});

test("a file that cannot be read is refused with its cause and changes nothing", async ({ page }) => {
  await startEvent(page);
  const before = await database(page);
  for (const [content, cause] of [
    [EVENT.slice(0, 900), "breaks off before its end"],
    [EVENT.replace('"version":1', '"version":3'), "A newer Turnierwart wrote this file"],
    ["4 Lightning Bolt", "neither an event file nor a backup"],
  ]) {
    await openFile(page, content);
    await expect(sheet(page)).toContainText(cause);
    await button(page, "Close").click();
  }
  await chooseFile(page, `${RESULTS}2,Bert,Mira,2,0,0\n`);
  await expect(page.locator(".problems")).toContainText("line 8: Bert is in this round already, in line 7.");
  for (const limit of [64, 256]) {
    await page.evaluate((limit) => {
      const dataTransfer = new DataTransfer();
      const mebibyte = new Blob([new Uint8Array(2 ** 20)]);
      dataTransfer.items.add(new File([...Array(limit).fill(mebibyte), "x"], "film.mp4"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, limit);
    if (limit === 256) await button(page, "OK").click();
    await expect(sheet(page)).toContainText(`larger than ${limit} MiB`);
  }
  await expectAccessible(page);
  expect(await database(page)).toEqual(before);
});

test("all four exports download, and copying a spreadsheet uses tabs", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openFile(page, EVENT);
  await button(page, "Open the event").click();
  expect(await exportAs(page, "Chat", "All rounds")).toEqual({ name: "Friday-Cube-2026-03-06-chat.txt", text: sample("chat.txt") });
  expect((await exportAs(page, "Report")).text).toContain("Standings after round 2");
  expect((await exportAs(page, "Event file")).text).toBe(sample("event-file-v2.json"));
  expect((await exportAs(page, "Spreadsheet")).text).toMatch(/^\ufeffrank,player,.*\r\n1,Anna Meier,6,2,1,0,0\.59/);
  expect((await exportAs(page, "Spreadsheet", "Results")).text).toMatch(/\r\n1,Jörg Weiß,Anna Meier,1,2,0,cut,2026-03-06,Draft\r\n$/);

  await fromMenu(page, "Export and share");
  await page.getByRole("radio", { name: "Spreadsheet" }).check();
  await expectAccessible(page);
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^rank\tplayer\t/);
});

test("a German device exports in German", async ({ newDevice }) => {
  const page = await newDevice({ locale: "de-DE" });
  await page.goto("./");
  await drop(page, ["event.json", EVENT]);
  await button(page, "Turnier öffnen").click();
  await page.getByRole("link", { name: "Ergebnis teilen" }).click();
  await page.getByRole("radio", { name: "Bericht" }).check();
  expect(await download(page, "Speichern")).toEqual({ name: "Friday-Cube-2026-03-06-Bericht.txt", text: sample("report-de.txt") });
});

test("the spreadsheet follows the region, not the app's language", async ({ newDevice }) => {
  const page = await newDevice({ locale: "en-DE" });
  await openFile(page, EVENT);
  await button(page, "Open the event").click();
  expect((await exportAs(page, "Spreadsheet")).text).toMatch(/^\ufeffrank;player;.*\r\n1;Anna Meier;6;2;1;0;0,59/);
});

test("a pasted or saved player list is previewed, with the lines that were left out", async ({ page }) => {
  await page.goto("./#/new");
  await button(page, /^Paste/).click();
  await page.getByLabel("Names, one per line").fill("Friday:\n1. Bauer, Anna\n2. Bert\n3. bert");
  await expect(sheet(page).locator(".name-tags li")).toHaveText(["Anna Bauer", "Bert", "bert"]);
  await expect(sheet(page)).toContainText("Line 1, “Friday:”: This does not look like a name.");
  await expect(sheet(page)).toContainText("More than once");
  await expectAccessible(page);
  await pick(page, "Choose a file", Buffer.from("Nachname;Vorname\r\nWeiß;Jörg\r\nKoch;Mira\r\n", "latin1"));
  await expect(sheet(page).locator(".name-tags li")).toHaveText(["Jörg Weiß", "Mira Koch"]);
  await button(page, "Add 2 players").click();
  await expect(button(page, "Start with 2 players")).toBeVisible();
  await drop(page, ["event.json", EVENT]);
  await expect(title(page)).toHaveText("Friday Cube");
});

test("names made of markup and formulas stay text on every screen and in every file", async ({ page, newDevice }) => {
  const players = ["<img/src=x/class=injected>", "<i/class=injected>Bert</i>", "=1+1", "&amp;\"'`${1}"];
  const name = "</title><b class=injected>../Cube</b>";
  const expectText = async (device, where = device.locator("main")) => {
    for (const player of players) await expect(where).toContainText(player);
    await expect(device.locator(".injected, img[src^=x]")).toHaveCount(0);
  };
  await startEvent(page, { players, title: name });
  await expect(page.locator("h1")).toHaveText(name);
  await report(page, 0);
  await report(page, 1);
  for (const tab of ["Standings", "Players", "Round"]) {
    await openTab(page, tab);
    await expectText(page);
  }
  for (const item of ["What happened", "Export and share"]) {
    await fromMenu(page, item);
    await expect(page.locator("h1")).toHaveText(item);
    await expectText(page);
    await button(page, "Back").click();
  }
  const csv = await exportAs(page, "Spreadsheet", "Results");
  expect(csv.name).toMatch(/^title-b-class-injected-Cube-b-[\d-]+-results\.csv$/);
  expect(csv.text).toMatch(/,'=1\+1,/);

  const files = [[csv, "Open the event"], [await handOver(page), "Take over"]];
  for (const [file, accept] of files) {
    const other = await newDevice();
    await chooseFile(other, file.text, "<u class=injected>.txt");
    await expectText(other, file === csv ? other.locator(".mapping") : sheet(other));
    await button(other, accept).click();
    await expectText(other);
  }
  expect(JSON.parse((await backUp(page)).text).people.map((person) => person.name.first).sort()).toEqual(players.toSorted());
});
