// A second window, and storage that fails, as steps for the tests.
import { expect } from "./fixtures.js";

/** Another window of the same device, on the same page. */
export async function secondWindow(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(second.locator("main h1")).toHaveText(await page.locator("main h1").innerText());
  return second;
}

/** As if frozen: the window hears nothing of the others. */
export const deafen = (context) =>
  context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });

/** Makes every write fail until the function that it returns is called. */
export async function fillStorage(page) {
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  return () => page.evaluate(() => window.makeRoom());
}

export async function clearDatabase(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
}

export const asksBeforeLeaving = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
