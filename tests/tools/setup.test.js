// tools/setup on machines that are made of stand-ins. Nothing is downloaded or compiled.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "./scratch.js";

const BASICS = ["bash", "chmod", "cut", "dirname", "grep", "mkdir", "sed", "sort", "tee"];
const BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)[1];

const script = (body) => `#!/usr/bin/env bash\n${body}\n`;
/** Writes the call down, and offers `provide FOLDER NAME VERSION_TEXT` for what it installs. */
const installer = (name, body) =>
  script(`echo "${name} $*" >>"$HOME/calls"
    provide() { mkdir -p "$1/bin"; printf '#!/usr/bin/env bash\\necho %s\\n' "$2 $3" >"$1/bin/$2"; chmod +x "$1/bin/$2"; }
    ${body}`);

const rustc = (version) => script(`if [[ $1 == --version ]]; then echo "rustc ${version} (abc 2026-01-01)"; else echo "$HOME/rust"; fi`);
const wasmOpt = (version) => script(`echo "wasm-opt version ${version} (version_${version})"`);
const rustup = installer("rustup", 'mkdir -p "$HOME/rust/lib/rustlib/$3"');
const micromamba = installer("micromamba", 'provide "$8" trunk 0.21.14; provide "$8" wasm-opt "version 121"');
// Like GCC 16, it fails on trunk unless both AVX-512 parts of libdeflate are left out.
const cargo = installer(
  "cargo",
  `[[ $1 == install ]] || exit 0
  if [[ $2 == --locked ]]; then
    [[ -z $LOCKED_ERROR ]] || { echo "error: $LOCKED_ERROR" >&2; exit 101; }
    shift
  fi
  [[ $2 != trunk || ($CFLAGS == *NOT_SUPPORT_AVX512VNNI* && $CFLAGS == *NOT_SUPPORT_VPCLMULQDQ*) ]] || exit 101
  provide "\${!#}" "\${2%-cli}" "$4"`,
);
const WITH_RUSTUP = { "bin/cc": script(""), "bin/cargo": cargo, "bin/rustup": rustup, "bin/rustc": rustc("1.95.0") };
const WASM_TARGET = { "rust/lib/rustlib/wasm32-unknown-unknown/lib": "" };

/** Returns a function that runs a command on that machine. */
function machine(context, files) {
  const home = scratch(context, { calls: "", "bin/.keep": "", ...files });
  for (const name of BASICS) {
    symlinkSync(execFileSync("bash", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(home, "bin", name));
  }
  return (command) => {
    const options = { env: { HOME: home, PATH: join(home, "bin") }, stdio: ["ignore", "pipe", "pipe"], encoding: "utf8" };
    const result = spawnSync("bash", ["-c", `: >"$HOME/calls"; ${command}`], options);
    const calls = readFileSync(join(home, "calls"), "utf8").replaceAll(`${home}/.cache/turnierwart`, "CACHE").split("\n");
    return { ...result, installs: calls.filter((call) => call && !call.startsWith("cargo fetch")) };
  };
}

test("with rustup it adds the target and compiles the locked tools, once", (context) => {
  const run = machine(context, WITH_RUSTUP);
  const first = run("tools/setup");
  assert.equal(first.status, 0, first.stderr);
  assert.deepEqual(first.installs, [
    "rustup target add wasm32-unknown-unknown",
    "cargo install --locked trunk --version 0.21.14 --root CACHE/trunk",
    `cargo install --locked wasm-bindgen-cli --version ${BINDGEN} --no-default-features --bin wasm-bindgen --root CACHE/wasm-bindgen-${BINDGEN}`,
  ]);
  const second = run("tools/setup");
  assert.deepEqual([second.status, second.installs, second.stderr], [0, [], ""]);
});

test("the lock file is given up only if the registry lacks one of its versions", (context) => {
  const run = machine(context, { ...WITH_RUSTUP, ...WASM_TARGET });
  const broken = run('LOCKED_ERROR="could not compile" tools/setup');
  assert.deepEqual([broken.status, broken.installs.length], [1, 1]);
  assert.match(broken.stderr, /could not compile\nsetup: trunk could not be installed/);

  const mirrored = run('LOCKED_ERROR="failed to select a version" tools/setup');
  assert.equal(mirrored.status, 0, mirrored.stderr);
  assert.deepEqual(mirrored.installs.map((call) => call.includes("--locked")), [true, false, true, false]);
  assert.match(mirrored.stderr, /the registry lacks a locked library of wasm-bindgen-cli/);
});

for (const [version, isRecent] of [["1.9.0", false], ["1.94.1", false], ["1.100.0", true], ["1.97.0-nightly", true]]) {
  test(`Rust ${version} is ${isRecent ? "accepted" : "refused before anything is installed"}`, (context) => {
    const { status, stderr, installs } = machine(context, { ...WITH_RUSTUP, ...WASM_TARGET, "bin/rustc": rustc(version) })("tools/setup");
    assert.equal(status, isRecent ? 0 : 1, stderr);
    assert.equal(installs.length, isRecent ? 2 : 0);
    if (!isRecent) assert.ok(stderr.includes(`or newer is needed, and yours is ${version}. Run: rustup update`), stderr);
  });
}

test("without any Rust it says where to get one", (context) => {
  const { status, stderr } = machine(context, {})("tools/setup");
  assert.equal(status, 1);
  assert.match(stderr, /Install Rust from https:\/\/rustup.rs/);
});

test("a system Rust that hides rustup's is named", (context) => {
  const { status, stderr } = machine(context, { ...WITH_RUSTUP, "bin/rustup": script("") })("tools/setup");
  assert.equal(status, 1);
  assert.match(stderr, /bin\/rustc is not rustup's/);
});

test("with micromamba an old Rust is replaced, and a usable one gets a ready-made trunk", (context) => {
  const firstInstall = (version) => {
    const run = machine(context, { ...WITH_RUSTUP, ...WASM_TARGET, "bin/rustc": rustc(version), "bin/micromamba": micromamba });
    const { status, stderr, installs } = run("tools/setup");
    assert.equal(status, 0, stderr);
    assert.equal(installs.length, 2);
    return installs[0];
  };
  assert.match(firstInstall("1.80.0"), /^micromamba .* CACHE\/conda rust=.* trunk=0.21.14 binaryen=121$/);
  assert.match(firstInstall("1.95.0"), /^micromamba .* CACHE\/conda-trunk trunk=0.21.14 binaryen=121$/);
});

test("trunk downloads wasm-opt unless the system's is recent", (context) => {
  const trunkGets = (files) =>
    machine(context, files)('source tools/environment.sh; echo "${trunk_options[*]}" $TRUNK_TOOLS_WASM_OPT').stdout.trim();
  assert.equal(trunkGets({}), "--skip-version-check version_123");
  assert.equal(trunkGets({ "bin/wasm-opt": wasmOpt(108) }), "--skip-version-check version_123");
  assert.equal(trunkGets({ "bin/wasm-opt": wasmOpt(121) }), "--skip-version-check --offline");
});
