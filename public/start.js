// Loads the wasm. A file of its own, because the Content-Security-Policy allows no inline script.
import { showCrashPage } from "./crash.js";

// For src/platform/crash.rs.
Object.assign(window, { turnierwartCrashed: showCrashPage });

// For src/platform/updates.rs: the offer may come before the wasm runs.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  Object.assign(window, { turnierwartInstallOffer: offer });
});

let failedImports = 0;

/**
 * For src/platform/bundles.rs. It fails with a text.
 * @param {string} name
 */
async function loadBundle(name) {
  try {
    // Chromium remembers a failed import under its address, so a later try needs another.
    const bundle = await import(new URL(`${name}.js#${failedImports}`, import.meta.url).href);
    await bundle.default();
    return bundle;
  } catch (error) {
    failedImports += 1;
    throw String(error);
  }
}
Object.assign(window, { turnierwartLoadBundle: loadBundle });

/**
 * Running out of memory or stack stops the wasm without a panic.
 * @param {unknown} error
 */
function noticeTrap(error) {
  const isOutOfStack = error instanceof RangeError && error.message.includes("call stack");
  if (error instanceof WebAssembly.RuntimeError || isOutOfStack) showCrashPage(String(error));
}
addEventListener("error", (event) => noticeTrap(event.error));
addEventListener("unhandledrejection", (event) => noticeTrap(event.reason));

// theme.js has told the user of a browser that is too old.
if (!document.documentElement.hasAttribute("data-too-old")) {
  try {
    const bindings = await import(new URL("turnierwart-app.js", import.meta.url).href);
    await bindings.default({ module_or_path: await Reflect.get(window, "turnierwartWasm") });
  } catch (error) {
    showCrashPage(String(error));
  }
}
