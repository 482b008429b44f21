// A worker that prepares the start on another core, while the page reads its styles and modules.
// It posts the compiled wasm, or nothing: start.js then loads it itself, and names what went wrong.
WebAssembly.compileStreaming(fetch("turnierwart-app_bg.wasm")).then(
  (module) => postMessage(module),
  () => postMessage(undefined),
);
// The first call of each is slow for the whole browser process.
indexedDB.databases().catch(() => {});
new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" }).format();
new Intl.Collator(undefined, { numeric: true }).compare("a", "b");
