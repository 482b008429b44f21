import { button, createEvent, expectAccessible, openTab, report, reportAll, saved, sheet, startEvent, tables } from "./support/app.js";
import { expect, test, waitUntilOfflineReady } from "./support/fixtures.js";
import { advance, choose, expectPairs, nextStep, openMore, openPlayer, pairings, playerWithBye, rowOf, standings, unordered } from "./support/play.js";

test("eight players play three rounds and a top 4 with no network and a reload in mid-round", async ({ page, context }) => {
  await page.goto("./");
  await waitUntilOfflineReady(page);
  await context.setOffline(true);
  await page.reload();
  await createEvent(page);
  await expect(page.locator(".seat")).toHaveCount(8);
  const seats = await page.locator(".seat span").allInnerTexts();
  expect(seats.toSorted()).toEqual(["Anna B.", "Anna M.", "Bert", "Dario", "Jörg", "Lena", "Mira", "Tom"]);

  await advance(page, "Start round 1", "Round 1 of 3");
  const played = await pairings(page);
  expect(played).toEqual([0, 1, 2, 3].map((seat) => [seats[seat], seats[seat + 4]]));
  await reportAll(page);

  await advance(page, "Pair round 2", "Round 2 of 3");
  const second = await pairings(page);
  expect(second.slice(0, 2).flat().sort()).toEqual(seats.slice(0, 4).sort());
  await report(page, 0);
  await report(page, 2);
  await saved(page);
  await page.reload();
  await expect(nextStep(page)).toHaveText("Waiting for tables 2 and 4");
  expect(await pairings(page)).toEqual(second);
  await expectAccessible(page);
  await reportAll(page);

  await advance(page, "Pair round 3", "Round 3 of 3");
  played.push(...second, ...(await pairings(page)));
  expect(new Set(unordered(played)).size).toBe(12);
  await reportAll(page);
  const swiss = await standings(page);
  expect(swiss.map((row) => row.figures[0])).toEqual([9, 6, 6, 6, 3, 3, 3, 0]);
  const [one, two, three, four, ...others] = swiss.map((row) => row.name);

  await advance(page, "Start the top 4", "Semifinals");
  expect(await pairings(page)).toEqual([[one, four], [two, three]]);
  await expect(button(page, "Draw")).toHaveCount(0);
  await report(page, 0, "1:2");
  await report(page, 1, "2:0");
  await advance(page, "Next: Final", "Final");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await report(page, 0, "2:1");
  await openTab(page, "Bracket");
  await expect(page.locator(".tree .won > span")).toHaveText([four, two, four]);

  await button(page, "Finish the event").click();
  await expect(page.locator(".champion b")).toHaveText(four);
  const final = await standings(page);
  expect(final.map((row) => row.name)).toEqual([four, two, one, three, ...others]);
  expect(final[0].figures).toEqual(swiss[3].figures);
  await saved(page);
  await page.goto("./");
  await expect(page.getByRole("link", { name: /Friday Cube/ })).toContainText(`Won by ${four.split(" ")[0]}`);
  await expect(page.getByRole("heading", { name: "Running" })).toHaveCount(0);
});

test("seven players have a different bye each round, until a drop makes the field even", async ({ page }) => {
  await startEvent(page, { players: ["Ada", "Bert", "Cem", "Dario", "Eva", "Finn", "Gül"] });
  const first = await playerWithBye(page);
  expect((await standings(page))[0]).toEqual({ name: first, note: "1–0", figures: [3, 33, 100, 33] });
  await openTab(page, "Round");
  await reportAll(page);

  await advance(page, "Pair round 2", "Round 2 of 3");
  expect(await playerWithBye(page)).not.toBe(first);
  await page.locator(".byes .row").click();
  await expect(sheet(page)).toContainText(/last in the standings|ranked lower/);
  await page.keyboard.press("Escape");
  const leaver = (await pairings(page))[2][0];
  await openPlayer(page, leaver);
  await choose(page, "Drop");
  await choose(page, "Concede now");
  await expect(page.getByText("6 of 7 players still in")).toBeVisible();
  await openTab(page, "Round");
  await expect(button(tables(page).nth(2), "0:2")).toHaveAttribute("aria-pressed", "true");
  await reportAll(page);

  await page.reload();
  await advance(page, "Pair round 3", "Round 3 of 3");
  await expect(tables(page)).toHaveCount(3);
  expect((await pairings(page)).flat()).not.toContain(leaver);
  await expect(page.locator(".byes")).toHaveCount(0);
  await reportAll(page);
  await expect(button(page, "Start the top 2")).toBeVisible();
  await button(page, "Finish without the cut").click();
  await expect(page.locator(".champion")).toBeVisible();
  await expect(rowOf(page, leaver).first()).toContainText("dropped");
});

test("the standings show points and all three tiebreakers", async ({ page }) => {
  await startEvent(page, { players: ["Ada", "Bert", "Cem", "Dario"] });
  const [[a, b], [c, d]] = await pairings(page);
  await report(page, 0, "2:0");
  await report(page, 1, "2:1");
  await advance(page, "Pair round 2", "Round 2 of 3");
  await expectPairs(page, [[a, c], [b, d]]);
  await report(page, 0, "Draw");
  await report(page, 1, "Draw");
  // a is 3–1 in games, c 3–2, d 2–3, b 1–3.
  expect(await standings(page)).toEqual([
    { name: a, note: "1–0–1", figures: [4, 49.8, 75, 46.5] },
    { name: c, note: "1–0–1", figures: [4, 49.8, 60, 57.5] },
    { name: d, note: "0–1–1", figures: [1, 49.8, 40, 46.5] },
    { name: b, note: "0–1–1", figures: [1, 49.8, 33, 57.5] },
  ]);
});

test("rarer results are behind More, and an impossible score is refused in place", async ({ page }) => {
  await startEvent(page);
  const pairs = await pairings(page);
  for (const [position, result] of ["1:0", "Intentional draw", "Double loss"].entries()) {
    await openMore(page, position);
    await button(sheet(page), result).click();
    await expect(tables(page).nth(position).locator(".entered")).toHaveText(result);
  }
  await openMore(page, 3);
  await expect(sheet(page)).toContainText("They sat opposite each other");
  await sheet(page).getByText("Another score").click();
  const more = sheet(page).getByRole("button", { name: /^Increase: Games won/ });
  for (const side of [0, 0, 1, 1]) await more.nth(side).click();
  await choose(page, "Enter this score");
  await expect(sheet(page)).toContainText("A match cannot end with that score.");
  await choose(page, `${pairs[3][0]} did not show up`);

  const rows = await standings(page);
  const row = (name) => rows.find((each) => each.name === name);
  expect(pairs.map((pair) => pair.map((name) => row(name).figures[0]))).toEqual([[3, 0], [1, 1], [0, 0], [0, 3]]);
  expect(row(pairs[3][0]).note).toBe("0–1 · dropped");
  await openTab(page, "Round");
  await openMore(page, 0);
  await choose(page, "Clear the result");
  await expect(nextStep(page)).toHaveText("Waiting for table 1");
});
