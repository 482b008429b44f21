import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Text is then as wide as on a phone, whatever this system's font settings are. */
const UNHINTED = "--font-render-hinting=none";

function findChromium(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/** For `launch` and `launchPersistentContext`: the system's Chromium, making no calls of its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findChromium(NAMES),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", UNHINTED],
};

/** The same engine without a window around each page, where that is installed. It opens pages much sooner. */
export const quickLaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM ?? findChromium(["chromium-headless-shell", ...NAMES]),
};
