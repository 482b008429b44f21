// The tables, the seats and the standings as things on a screen: what fits, what moves, and where the keys lead.
import { EIGHT, button, createEvent, fromMenu, numbered, openTab, playToTheEnd, report, reportAll, setNumber, sheet, startEvent, tables } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { advance, choose, nextStep, notice, openMore, openPlayer, pairings, rowOf, showRound } from "./support/play.js";

test.use({ serviceWorkers: "block" });

const FOUR = ["Ada", "Bert", "Cem", "Dario"];
const LONG = ["Johannes-Maximilian Bauer", "Johannes-Maximilian Berger", "Katharina-Elisabeth Meier", "Katharina-Elisabeth Müller"];
const entered = (page) => tables(page).locator('[aria-pressed="true"]');
const boxes = (locator) => locator.evaluateAll((all) => all.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight]));

/** The texts that a box around them cuts short. */
const cutShort = (locator) =>
  locator.evaluateAll((names) =>
    names.filter((name) => {
      const text = document.createRange();
      text.selectNodeContents(name);
      const { right, bottom } = text.getBoundingClientRect();
      for (let box = name; box; box = box.parentElement) {
        const edge = box.getBoundingClientRect();
        if (getComputedStyle(box).overflow !== "visible" && (right > edge.right + 1 || bottom > edge.bottom + 1)) return true;
      }
      return false;
    }).map((name) => name.textContent),
  );

for (const players of [EIGHT, EIGHT.slice(0, 7)]) {
  test(`every round of ${players.length} players fits a phone without scrolling`, async ({ page }) => {
    await createEvent(page, { players });
    for (const round of [1, 2, 3]) {
      await advance(page, `${round === 1 ? "Start" : "Pair"} round ${round}`, `Round ${round}`);
      await expect(page.getByRole("timer")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
      await reportAll(page);
    }
  });
}

test("no result, badge, drop or offer moves a table", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 900 });
  await startEvent(page, { players: [...LONG, ...FOUR] });
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2");
  await showRound(page, "Round 1");
  const before = await boxes(tables(page));
  await report(page, 0, "0:2");
  await expect(button(page, "Keep the pairings")).toBeInViewport({ ratio: 1 });
  await openMore(page, 1);
  await button(sheet(page), "Intentional draw").click();
  await openMore(page, 0);
  await choose(page, `${(await pairings(page))[0][0]} drops`);
  await choose(page, "Leave after this match");
  await expect(tables(page).first()).toContainText("dropped");
  expect(await boxes(tables(page))).toEqual(before);
});

test("a result that takes its table out of sight is told, also a rare one", async ({ page }) => {
  await startEvent(page, { players: numbered(18) });
  const [first, second] = await pairings(page);
  await button(page, "Only open").click();
  await button(tables(page).first(), "2:1").click();
  await expect(notice(page)).toContainText(`${first.join(" – ")} 2:1`);
  await openMore(page, 0);
  await button(sheet(page), "1:0").click();
  await expect(notice(page)).toContainText(`${second.join(" – ")} 1:0`);
  await button(notice(page), "Undo").click();
  await expect.poll(async () => (await pairings(page))[0]).toEqual(second);
});

test("a table's games and a fixed table are still there after Back in mid-typing", async ({ page }) => {
  await page.goto("./");
  await startEvent(page, { players: FOUR });
  const games = sheet(page).getByRole("textbox", { name: /^Games won by/ }).first();
  await openMore(page, 0);
  await sheet(page).getByText("Another score").click();
  await games.fill("1");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await page.goForward();
  await openMore(page, 0);
  await expect(games).toHaveValue("1");
  await choose(page, "Enter this score");
  await expect(tables(page).first().locator(".entered")).toHaveText("1:0");

  await openPlayer(page, "Bert");
  await choose(page, "Fixed table");
  await sheet(page).getByRole("textbox").fill("12");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await page.goForward();
  await openPlayer(page, "Bert");
  await choose(page, "Fixed table");
  await choose(page, "Save");
  await expect(button(page, /^Bert/)).toContainText("always at table 12");
});

test("long names are whole on the seats at 360 px, and in the standings with large text", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await createEvent(page, { players: LONG });
  await expect(page.locator(".seat span")).toHaveCount(4);
  expect(await cutShort(page.locator(".seat span"))).toEqual([]);
  await advance(page, "Start round 1", "Round 1");
  await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
  expect(await cutShort(page.locator(".player"))).toEqual([]);
  await openTab(page, "Standings");
  const names = page.locator("main tbody button");
  expect((await names.allTextContents()).sort()).toEqual(LONG);
  expect(await cutShort(names)).toEqual([]);
});

test("two right-to-left names keep their sides in a table's sheet", async ({ page }) => {
  await startEvent(page, { players: ["דוד", "שרה"] });
  const [[first, second]] = await pairings(page);
  await openMore(page, 0);
  const lefts = await sheet(page).getByRole("heading").evaluate((heading, names) => {
    const text = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT).nextNode();
    return names.map((name) => {
      const range = document.createRange();
      range.setStart(text, text.data.indexOf(name));
      range.setEnd(text, text.data.indexOf(name) + name.length);
      return range.getBoundingClientRect().left;
    });
  }, [first, second]);
  expect(lefts[0]).toBeLessThan(lefts[1]);
});

test("the keys enter a cut, in the list and in the tree, and the focus goes on to the next step", async ({ page }) => {
  await createEvent(page, { players: FOUR, mode: "Knockout" });
  await advance(page, "Draw the bracket", "Semifinals");
  await page.getByRole("heading", { level: 1 }).focus();
  await page.keyboard.type("/14");
  await expect(entered(page)).toHaveText(["2:0", "0:2"]);
  await expect(button(page, "Next: Final")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(tables(page)).toHaveCount(1);
  await expect(tables(page)).toBeFocused();

  await openTab(page, "Bracket");
  const final = page.locator(".tree-node button").last();
  await final.press("Enter");
  await expect(sheet(page).locator(".table")).toBeFocused();
  await page.keyboard.press("2");
  await page.keyboard.press("Escape");
  await expect(final.locator("b")).toHaveText(["2", "1"]);
  await expect(final).toBeFocused();
});

test("a round robin is played to its end without the mouse", async ({ page }) => {
  await createEvent(page, { players: FOUR.slice(0, 3), mode: "Round robin" });
  await button(page, "Start playing").click();
  await expect(nextStep(page)).toHaveText("3 matches to go");
  await page.keyboard.press("/");
  for (const [digit, score] of [["1", "2:0"], ["4", "1:2"], ["5", "0:2"]]) {
    await expect(page.locator(".up-next .row")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(tables(page)).toBeFocused();
    const [pair] = await pairings(page);
    await page.keyboard.press(digit);
    await expect(notice(page)).toContainText(`${pair.join(" – ")} ${score}`);
  }
  await expect(button(page, "Finish the event")).toBeFocused();
});

test("the end shows the winner with everyone's record, and fully tied players share a number", async ({ page }) => {
  await startEvent(page, { players: FOUR, mode: "Swiss", prepare: () => setNumber(page, "Swiss rounds", 2) });
  const [firstTable] = await pairings(page);
  await reportAll(page);
  await advance(page, "Pair round 2", "Round 2");
  // Then both who are 1–1 have lost to the winner and beaten the last.
  for (const [position, [left]] of (await pairings(page)).entries()) await report(page, position, firstTable.includes(left) ? "2:0" : "0:2");
  await playToTheEnd(page);
  await expect(page.locator("header .champion")).toContainText("2–0");
  const rows = page.locator("main .standings tbody tr");
  await expect(page.locator(".champion b")).toHaveText(await rows.first().getByRole("button").innerText());
  await expect(rows.locator("td")).toHaveText(["1", "2–0", "2", "1–1", "2", "1–1", "4", "0–2"]);
});

test("each pod has its winner", async ({ page }) => {
  await startEvent(page, { players: numbered(16), mode: "Swiss" });
  await playToTheEnd(page);
  await expect(page.locator(".champion .winners span")).toHaveText(["Pod 1 · 3–0", "Pod 2 · 3–0"]);
});

test("a knockout that is finished early names who was still in, and explains a rank without rates", async ({ page }) => {
  await createEvent(page, { players: FOUR, mode: "Knockout" });
  await advance(page, "Draw the bracket", "Semifinals");
  const [[a, b], [c, d]] = await pairings(page);
  await reportAll(page);
  await fromMenu(page, "Finish now");
  await expect(page.locator(".champion")).toHaveText(`No winnerStill in: ${a}, ${c}`);
  await expect(rowOf(page, d).locator("td")).toHaveText(["3", "0–1"]);
  await rowOf(page, b).click();
  await expect(sheet(page).locator("th, td")).toHaveText(["Opponent", "Result", `${a}Semifinals`, "0:2"]);
});
