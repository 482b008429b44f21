// The page shown when the wasm has failed. It must work without any of the Rust code.

// As in src/platform/connection.rs.
const DATABASE = "turnierwart";
const STORES = ["events", "entries", "summaries", "players", "saves"];

const TEXTS = {
  en: {
    title: "Turnierwart has stopped",
    advice: "Everything that was shown as saved is still on this device. Reload to go on. If this happens again, save your data first.",
    reload: "Reload",
    save: "Save my data",
    saved: "Your data is in the downloaded file.",
    notSaved: "The data could not be read:",
    details: "Technical details",
  },
  de: {
    title: "Turnierwart wurde unterbrochen",
    advice: "Alles, was als gespeichert angezeigt wurde, ist noch auf diesem Gerät. Lade neu, um weiterzumachen. Passiert das wieder, sichere zuerst deine Daten.",
    reload: "Neu laden",
    save: "Meine Daten sichern",
    saved: "Deine Daten stehen in der heruntergeladenen Datei.",
    notSaved: "Die Daten konnten nicht gelesen werden:",
    details: "Technische Einzelheiten",
  },
};

const STYLE = `
  :root { color-scheme: light dark; }
  body { display: block; margin: 0; background: light-dark(#f6f3ea, #0e1411); color: CanvasText; }
  #crash { display: block; max-width: 34rem; margin: auto; padding: 3rem 1.25rem; font: 1rem/1.5 system-ui, sans-serif; }
  #crash h1 { margin: 0 0 1rem; font-size: 1.6rem; line-height: 1.2; outline: none; }
  #crash p { margin: 0 0 1rem; }
  #crash button { min-height: 3rem; margin: 0 0.75rem 1rem 0; padding: 0 1.5rem; border: 0; border-radius: 1.5rem;
    background: #14503a; color: white; font: inherit; font-weight: 600; cursor: pointer; }
  #crash summary { padding: 0.65rem 0; }
  #crash pre { white-space: pre-wrap; overflow-wrap: anywhere; }`;

/** @param {string} cause */
export function showCrashPage(cause) {
  // A panic is followed by errors that say less than the first.
  if (document.getElementById("crash")) return;
  const language = chooseLanguage();
  const text = TEXTS[language];
  const status = element("p");
  status.role = "status";
  const reloadButton = element("button", text.reload);
  reloadButton.onclick = reload;
  const saveButton = element("button", text.save);
  saveButton.onclick = async () => {
    try {
      download(await readStores());
      status.textContent = text.saved;
    } catch (error) {
      status.textContent = `${text.notSaved} ${error}`;
    }
  };
  const title = element("h1", text.title);
  title.tabIndex = -1;
  const details = element("details", element("summary", text.details), element("pre", cause));
  const page = element("main", title, element("p", text.advice), reloadButton, saveButton, status, details);
  Object.assign(page, { id: "crash", lang: language });
  document.body.replaceChildren(element("style", STYLE), page);
  title.focus();
}

/** The app's language if it got as far as showing something, else the browser's. */
function chooseLanguage() {
  const chosen = document.documentElement.lang;
  if (chosen === "de" || document.querySelector("main")) return chosen === "de" ? "de" : "en";
  return navigator.languages.find((locale) => /^(de|en)\b/.test(locale))?.startsWith("de") ? "de" : "en";
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

/** A version that crashes at its start can never offer its successor, so reloading takes it. */
async function reload() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const successor = registration?.waiting;
  if (!successor) return location.reload();
  successor.onstatechange = () => successor.state !== "activating" && location.reload();
  successor.postMessage("activate");
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function readStores() {
  const opening = indexedDB.open(DATABASE);
  // An empty database made here would lack the stores that the app expects.
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const database = await answerTo(opening);
  try {
    const transaction = database.transaction(STORES);
    const stores = STORES.map(async (name) => {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
      return [name, keys.map((key, index) => [asText(key), asText(values[index])])];
    });
    return Object.fromEntries(await Promise.all(stores));
  } finally {
    database.close();
  }
}

/**
 * One damaged record must not spoil the file.
 * @param {unknown} value
 */
function asText(value) {
  try {
    return typeof value === "string" ? value : (JSON.stringify(value) ?? "null");
  } catch {
    return "null";
  }
}

/** @param {Record<string, string[][]>} stores */
function download(stores) {
  const file = JSON.stringify({ format: "turnierwart-rescue", version: 2, stores });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  link.download = `turnierwart-rescue-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}
