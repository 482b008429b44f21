import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "./scratch.js";

const BUILDS = [
  ["two bundles may each come close to the budget", { "a.wasm": 1400, "b.wasm": 1400, "a.js": 50 }, 0],
  ["styles and scripts count towards the largest bundle", { "a.wasm": 1, "b.wasm": 1400, "a.js": 60, "a.css": 60 }, 1],
  ["every file counts towards the whole", { "a.wasm": 1400, "a.png": 1650 }, 1],
  ["the players' page has a budget of its own", { "a.wasm": 1, "table/a.wasm": 140, "table/a.js": 20 }, 1],
];

for (const [name, kilobytes, status] of BUILDS) {
  test(name, (context) => {
    // Random bytes do not shrink.
    const files = Object.entries(kilobytes).map(([file, size]) => [`dist/${file}`, randomBytes(size * 1000)]);
    const project = scratch(context, { ...Object.fromEntries(files), "dist/index.html": "", "tools/check-size": readFileSync("tools/check-size") });
    const result = spawnSync(join(project, "tools/check-size"), { encoding: "utf8" });
    assert.equal(result.status, status, result.stdout);
    assert.equal(result.stderr.includes("over the budget"), status === 1);
  });
}
