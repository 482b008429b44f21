import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/** For `launch` and `launchPersistentContext`: the system's Chromium, making no calls of its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findChromium(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
