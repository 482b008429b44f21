// Starts the players' page, and keeps it on the phone for rooms without a signal.

/** The page holds nothing that an update could lose, so a new version takes over at once. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const activate = () => registration.waiting?.postMessage("activate");
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", activate));
  activate();
  registration.active?.postMessage("refill");
}

keepOffline().catch(() => {});
try {
  const bindings = await import(new URL("turnierwart-players.js", import.meta.url).href);
  await bindings.default();
} catch {
  document.body.textContent = navigator.language.startsWith("de")
    ? "Die Seite ließ sich nicht starten. Lade sie mit Empfang neu."
    : "The page could not start. Reload it with a signal.";
}
