// Browsers that refuse, lose or lack something.
import { button, report, saved, startEvent, tables } from "./support/app.js";
import { listen, passTo, startClock } from "./support/clock.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";

const tapAnywhere = (page) => page.locator("main h1").first().click();

async function expectSavedResult(page) {
  await saved(page);
  await expect(page.getByRole("alert").filter({ hasText: "not saved" })).toHaveCount(0);
  await page.reload();
  await expect(button(tables(page).first(), "2:1")).toHaveAttribute("aria-pressed", "true");
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a call waits while the browser leaves resume() pending, and is given once sound runs", async ({ page }) => {
    const heard = await listen(page);
    await page.addInitScript(() => {
      const { resume } = AudioContext.prototype;
      const state = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state").get;
      Object.defineProperty(AudioContext.prototype, "state", {
        get() {
          return window.allowsSound ? state.call(this) : "suspended";
        },
      });
      AudioContext.prototype.resume = function () {
        window.allowSound = async () => {
          await this.suspend();
          window.allowsSound = true;
          await resume.call(this);
        };
        return new Promise(() => {});
      };
    });
    await startEvent(page);
    await startClock(page);
    await passTo(page, 41);
    await expect(page.getByText(/tap to enable sound/i)).toBeVisible();
    expect(heard).toEqual([]);

    await page.evaluate(() => window.allowSound());
    await expect.poll(() => heard).toEqual(Array(2).fill("19:41:00 880 Hz for 0.9 s"));
    await expect(page.getByText(/tap to enable sound/i)).toHaveCount(0);
  });

  test("the first tap asks for sound that an iPhone's silent switch does not mute", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } }));
    await page.goto("./");
    await tapAnywhere(page);
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");
  });

  test("a refused wake lock is asked for again at the next tap, and a held one is not", async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { refusals: 0, locks: 0 });
      navigator.wakeLock.request = async () => {
        if (!window.allowsLock) throw new DOMException(`refusal ${++window.refusals}`, "NotAllowedError");
        window.locks++;
        return { released: false, release: async () => {} };
      };
    });
    await startEvent(page);
    await startClock(page);
    await expect.poll(() => page.evaluate(() => window.refusals)).toBeGreaterThan(0);
    await page.evaluate(() => (window.allowsLock = true));
    await tapAnywhere(page);
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
    await tapAnywhere(page);
    expect(await page.evaluate(() => window.locks)).toBe(1);
  });

  test("the clock's end follows a change of time zone", async ({ newDevice }) => {
    const page = await newDevice({ timezoneId: undefined, locale: "en-GB", serviceWorkers: "block" });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setTimezoneOverride", { timezoneId: "Europe/Berlin" });
    await listen(page);
    await startEvent(page);
    await startClock(page);
    await expect(page.locator(".clock")).toContainText("19:50");
    await devTools.send("Emulation.setTimezoneOverride", { timezoneId: "Asia/Kolkata" });
    await passTo(page, 1);
    await expect(page.locator(".clock")).toContainText("00:20");
  });

  test("a write that fails at its end names the browser's cause", async ({ page }) => {
    await startEvent(page);
    await page.evaluate(() => {
      const { put, add } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...record) {
        put.apply(this, record);
        return add.apply(this, record);
      };
    });
    await report(page, 0, "2:1");
    await expect(page.getByRole("alert")).toContainText("is not saved. The browser’s storage failed (ConstraintError");
  });

  test("a write over the real quota says that the storage is full", async ({ page, context, baseURL }) => {
    const devTools = await context.newCDPSession(page);
    // Set before the first write, because the browser remembers how much room it had then.
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1_000_000 });
    await startEvent(page);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      const noise = Array.from({ length: 500_000 }, Math.random).join();
      IDBObjectStore.prototype.put = function (value, key) {
        return put.call(this, this.name === "entries" ? noise : value, key);
      };
    });
    await report(page, 0, "2:1");
    await expect(page.getByRole("alert")).toContainText("is not saved. The device’s storage is full.");
  });

  const LOSSES = {
    "closed under the app": () => window.connections.forEach((connection) => connection.close()),
    "lost as in Safari, where only its requests fail": () => {
      const lost = new Set(window.connections);
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...record) {
        if (lost.has(this.transaction.db)) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
        return put.apply(this, record);
      };
    },
  };

  for (const [how, lose] of Object.entries(LOSSES)) {
    test(`a database connection ${how} is opened again`, async ({ page }) => {
      await page.addInitScript(() => {
        const { open } = IDBFactory.prototype;
        window.connections = [];
        IDBFactory.prototype.open = function (...name) {
          const request = open.apply(this, name);
          request.addEventListener("success", () => window.connections.push(request.result));
          return request;
        };
      });
      await startEvent(page);
      await page.evaluate(lose);
      await report(page, 0, "2:1");
      await expectSavedResult(page);
    });
  }
});

test("an evening runs in a browser that lacks every optional feature", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["wakeLock", "storage", "clipboard", "serviceWorker", "userActivation", "share", "canShare"]) {
      delete Navigator.prototype[name];
    }
    for (const name of ["Notification", "launchQueue", "caches", "BroadcastChannel", "AudioContext"]) delete window[name];
  });
  await startEvent(page);
  await startClock(page);
  await report(page, 0, "2:1");
  await expectSavedResult(page);
  await page.goto("./#/settings");
  await button(page, "Ten minutes").click();
  await expect(page.locator(".notice")).toContainText("does not allow sound");
});

test("a share with neither a file nor text says so", async ({ page }) => {
  await page.goto("./");
  await waitUntilOfflineReady(page);
  await page.evaluate(() => {
    const form = Object.assign(document.createElement("form"), { action: "share", method: "post", enctype: "multipart/form-data" });
    form.innerHTML = '<input type="file" name="files"><input name="text">';
    document.body.appendChild(form).submit();
  });
  await expect(page.getByText("The share arrived empty.")).toBeVisible();
});
