// Files in and out of the app, and its database, as steps for the tests.
import { readFileSync } from "node:fs";
import { button, fromMenu, saved, sheet } from "./app.js";
import { expect } from "./fixtures.js";

export const sample = (name) => readFileSync(`core/tournament/tests/samples/${name}`, "utf8");

/** Presses a button that downloads, and returns the file. */
export async function download(page, name = "Download") {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  const file = await started;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Presses a button that opens the picker, and picks a file of this text or these bytes. */
export async function pick(page, name, content, fileName = "file.txt") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles({ name: fileName, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export async function chooseFile(page, content, fileName) {
  await page.goto("./#/");
  await button(page, "Open a file").click();
  await pick(page, "Choose a file", content, fileName);
}

/** Opens an event file or a backup from the list of events, up to its preview. */
export async function openFile(page, content, fileName) {
  await chooseFile(page, content, fileName);
  await expect(sheet(page).getByRole("heading", { level: 2 }).first()).not.toHaveText("Open a file");
}

/** Drops a results CSV, and opens it as a running event. */
export async function openRunning(page, name, csv) {
  await page.goto("./#/");
  await drop(page, [name, csv]);
  await expect(page.locator(".import-evenings")).toBeVisible({ timeout: 60_000 });
  for (const answer of await page.getByRole("radio", { name: "Still under way" }).all()) await answer.check();
  await button(page, "Open the event").click();
  await saved(page);
}

/** Drops files, each `[name, text]`, on whatever page is open. */
export async function drop(page, ...files) {
  await expect(page.locator("main h1")).toBeVisible();
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

/** Stands in for the share sheet, which Chromium on Linux lacks. `window.shares` holds each `{ file, finish, cancel }`. */
export const fakeShareSheet = (page) =>
  page.addInitScript(() => {
    window.shares = [];
    navigator.canShare = () => true;
    navigator.share = ({ files: [file] }) =>
      new Promise((finish, fail) => window.shares.push({ file, finish, cancel: () => fail(new DOMException("cancelled", "AbortError")) }));
  });

/** Waits for the open share, and ends it with "finish" or "cancel". Returns its file. */
export async function endShare(page, outcome) {
  await page.waitForFunction(() => window.shares.length > 0);
  return page.evaluate(async (outcome) => {
    const { file, [outcome]: end } = window.shares.pop();
    end();
    return { name: file.name, type: file.type, text: await file.text() };
  }, outcome);
}

/** Text as it is read, without the marks that isolate names. */
export const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

export async function handOver(page) {
  await fromMenu(page, "Hand over");
  const file = await download(page);
  await expect(page.getByText("Handed over. This device only watches.")).toBeVisible();
  return file;
}

/** Downloads an export and returns to the event. */
export async function exportAs(page, ...choices) {
  await fromMenu(page, "Export and share");
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  const file = await download(page);
  await button(page, "Back").click();
  await expect(button(page, "Event menu")).toBeVisible();
  return file;
}

export async function backUp(page) {
  await page.goto("./#/settings");
  await button(page, /^Back up everything/).click();
  return download(page);
}

/** The result that each table shows, or "" while it is open. */
export const results = (page) =>
  page.locator("main .table").evaluateAll((all) => all.map((table) => table.querySelector('[aria-pressed="true"]')?.textContent ?? ""));

export const expectResults = (page, expected) => expect.poll(() => results(page)).toEqual(expected);

/** Applies `{ store: [[key, value]] }` behind the app's back (`null` deletes), and returns all records. */
export function database(page, changes = {}) {
  return page.evaluate(async (changes) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opened = await answer(indexedDB.open("turnierwart"));
    const transaction = opened.transaction([...opened.objectStoreNames], "readwrite");
    const stores = {};
    for (const name of opened.objectStoreNames) {
      const store = transaction.objectStore(name);
      for (const [key, value] of changes[name] ?? []) value === null ? store.delete(key) : store.put(value, key);
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opened.close();
    return stores;
  }, changes);
}
