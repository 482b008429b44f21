// The wall clock and the ear, for the tests of whatever is timed.
import { button, saved } from "./app.js";
import { expect } from "./fixtures.js";

export const START = Date.parse("2026-03-06T19:00:00+01:00");

/** Holds the wall clock at 19:00 and returns the growing list of what is started on Web Audio. */
export async function listen(page) {
  const heard = [];
  await page.clock.setFixedTime(START);
  await page.exposeFunction("hear", (sound) => heard.push(sound));
  await page.addInitScript(() => {
    const hear = (sound) => window.hear(`${new Date().toTimeString().slice(0, 8)} ${sound}`);
    const follow = (kind, method, then) => {
      const original = kind.prototype[method];
      kind.prototype[method] = function (when) {
        original.call(this, when);
        then(this, when);
      };
    };
    follow(OscillatorNode, "start", (node, when) => (node.startsAt = when));
    follow(OscillatorNode, "stop", (node, when) => hear(`${node.frequency.value} Hz for ${(when - node.startsAt).toFixed(1)} s`));
    follow(AudioBufferSourceNode, "start", (node) => hear(node.buffer.duration > 0.3 ? "spoken word" : "empty clip"));
  });
  return heard;
}

/** Sets the wall clock, and waits until a call that is due then would have sounded. */
export async function passTo(page, minutes, seconds = 0) {
  await page.clock.setFixedTime(START + (minutes * 60 + seconds) * 1000);
  // On a new device, the app may still be starting.
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await page.evaluate(async () => {
    const outcome = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    // A timer as long as the app's tick fires after that tick.
    await new Promise((done) => setTimeout(done, 200));
    // A call is claimed in the database first; these transactions queue up behind the claim.
    const database = await outcome(indexedDB.open((await indexedDB.databases())[0].name));
    for (let step = 0; step < 4; step++) {
      const transaction = database.transaction(database.objectStoreNames, "readwrite");
      await outcome(transaction.objectStore(database.objectStoreNames[0]).count());
    }
    database.close();
  });
}

export async function startClock(page) {
  await button(page, "Start the clock").click();
  await expect(button(page, "Pause the clock")).toBeVisible();
  await saved(page);
}

/** Changes the time zone of an open page, whose context must have none of its own. */
export async function travelTo(page, timezoneId) {
  page.devTools ??= await page.context().newCDPSession(page);
  await page.devTools.send("Emulation.setTimezoneOverride", { timezoneId });
}
