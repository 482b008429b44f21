import { expect, test } from "./support/fixtures.js";
import { soak } from "./support/soak.js";

test("every result shown as saved is there after the browser is killed", async ({ baseURL }) => {
  test.slow();
  const kills = 3;
  expect(await soak({ url: baseURL, kills })).toBeGreaterThanOrEqual(kills);
});
