// Taps as a hand gives them: at a place, whatever lies there by then.

export async function middleOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Waits until the shield of the last tap has gone. */
export const rest = (page) => page.waitForFunction(() => !document.querySelector(".tap-shield"));

/** The second tap follows after `gap` milliseconds, `stray` pixels lower. */
export async function doubleTap(page, target, { gap = 120, stray = 0 } = {}) {
  await rest(page);
  await target.click({ trial: true });
  await tapTwice(page, await middleOf(target), { gap, stray });
  await rest(page);
}

/**
 * The shield's time runs in the page, and a busy machine may deliver the second tap later than a
 * hand would. So the shield is held at the age that it has after `gap` milliseconds.
 */
export async function tapTwice(page, [x, y], { gap, stray = 0 }) {
  const hold = (state, age) =>
    page.evaluate(([state, age]) => {
      window.shieldRule ??= document.head.appendChild(document.createElement("style"));
      window.shieldRule.textContent = `html .tap-shield { animation-play-state: ${state} !important; }`;
      for (const animation of document.getAnimations()) {
        if (animation.animationName === "tap-shield" && age) animation.currentTime = age;
      }
    }, [state, age]);
  await hold("paused");
  await page.mouse.click(x, y);
  await page.waitForTimeout(gap);
  await hold("paused", gap);
  await page.mouse.click(x, y + stray);
  await hold("running");
}

/** How many journal entries the database holds, of all events. */
export const journalLength = (page) =>
  page.evaluate(async () => {
    const outcome = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    while (document.querySelector('[data-saving="saving"]')) await new Promise(requestAnimationFrame);
    const database = await outcome(indexedDB.open("turnierwart"));
    const count = await outcome(database.transaction("entries", "readwrite").objectStore("entries").count());
    database.close();
    return count;
  });
