// A slow phone with storage of its own, and a stopwatch that runs inside its page.
import { chromium } from "@playwright/test";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../support/chromium.js";

const SLOWDOWN = 4;
const ACCEPT = "dialog .ways button, main:has(.import-evenings) .next-step .primary";

/** Runs in the page before anything else. */
function installStopwatch() {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(null);
      }),
    );
  /** The time at which the page has been painted with a match for this selector. */
  window.shown = async (selector) => {
    await new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function look() {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve();
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
    return painted();
  };
  window.painted = painted;
  window.started = window.shown("body > h1, main .welcome, main .running, main .list .row");
}

export class Device {
  #profile = mkdtempSync(join(tmpdir(), "turnierwart-bench-"));
  #context;
  page;

  /** Starts a new browser process on this device's storage. */
  async switchOn(url, { offline = false } = {}) {
    await this.switchOff();
    const options = { ...launchOptions, offline, locale: "en-US", viewport: { width: 390, height: 844 } };
    this.#context = await chromium.launchPersistentContext(this.#profile, options);
    this.#context.setDefaultTimeout(300_000);
    await this.#context.addInitScript(installStopwatch);
    [this.page] = this.#context.pages();
    await (await this.#context.newCDPSession(this.page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await this.page.goto(url, { waitUntil: "commit" });
    return this.page.evaluate(() => window.started);
  }

  async install(url) {
    await this.switchOn(url);
    await this.page.evaluate(() => navigator.serviceWorker.register("service-worker.js"));
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    return this;
  }

  /** Milliseconds from a tap on the last match of `target` until `result` is painted. */
  async tap(target, result) {
    return this.page.locator(target).last().evaluate(async (element, result) => {
      const start = await window.painted();
      element.click();
      // Leptos draws in microtasks, so the state from before the tap is gone after this.
      await new Promise((resolve) => setTimeout(resolve));
      return (await window.shown(result)) - start;
    }, result);
  }

  /** Milliseconds to preview a dropped file, and to accept it until `result` is painted. */
  async import(text, result) {
    const preview = await this.page.evaluate(async ([text, accept]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "Benchmark"));
      const start = await window.painted();
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      return (await window.shown(accept)) - start;
    }, [text, ACCEPT]);
    if ((await this.page.locator("dialog .cause").count()) > 0) throw new Error(await this.page.locator("dialog").innerText());
    return preview + (await this.tap(ACCEPT, result));
  }

  /** The most that any page's process has held since the browser started, in MB. Needs Linux. */
  async peakMemory() {
    const { processInfo } = await (await this.#context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const peak = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) * 1024e-6;
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak));
  }

  async switchOff() {
    await this.#context?.close();
    this.#context = undefined;
  }

  async discard() {
    await this.switchOff();
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
