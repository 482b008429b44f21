// Serves one whole version of the app from a cache.

/**
 * tools/write-service-worker fills this in: each path with its SHA-256.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of this app, may share the origin and its caches.
const CACHE_PREFIX = `turnierwart ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const INBOX = `turnierwart-inbox ${SCOPE}`;
const SHARE_ADDRESS = `${SCOPE}share`;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  // A new version waits until the user accepts it, or until all windows are closed.
  if (event.data === "activate") event.waitUntil(retireOlderVersions().then(() => worker.skipWaiting()));
  if (event.data === "refill") event.waitUntil(refill());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (address === SHARE_ADDRESS) {
    event.respondWith(request.method === "POST" ? keepShare(request) : handOverShare());
  } else if (request.method === "GET" && address.startsWith(SCOPE)) {
    event.respondWith(serve(request, address));
  }
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showApp());
});

/** `addAll` stores all missing files or none. The checksums refuse a cut-off file, or one of another version. */
async function download() {
  const requests = Object.entries(BUILD.files).map(([path, checksum]) => {
    const bytes = checksum.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
    return new Request(cachedAddress(SCOPE + path), { cache: "no-cache", integrity: `sha256-${btoa(bytes)}` });
  });
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  try {
    await cache.addAll(requests.filter((request) => !stored.has(request.url)));
  } catch (error) {
    // An empty cache would be taken for a whole version.
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
}

/** @type {Promise<void> | undefined} */
let refilling;

/**
 * Another site on the same origin can empty the cache, and `install` does not run again. The app asks
 * for this whenever it starts or returns, so a failure, as without a network, is tried again then.
 */
function refill() {
  refilling ??= download().catch(() => {}).finally(() => (refilling = undefined));
  return refilling;
}

/** The oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * A request at the moment of the switch makes Chromium keep the old worker for up to five minutes.
 * Without its own cache, that worker serves this version meanwhile.
 */
async function retireOlderVersions() {
  const names = await ownCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function takeOver() {
  // A still newer version may be filling its cache right now; it will tidy up in its turn.
  if (!worker.registration.installing && !worker.registration.waiting) {
    const outdated = (await ownCaches()).filter((name) => name !== CACHE);
    await Promise.all(outdated.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function serve(request, address) {
  /** @param {string | undefined} cacheName */
  const find = (cacheName) => caches.match(cachedAddress(address), { cacheName: cacheName ?? CACHE, ignoreVary: true });
  const findInSuccessor = async () => ((await caches.has(CACHE)) ? undefined : find((await ownCaches())[0]));
  const cached = await find(CACHE).then((found) => found ?? findInSuccessor()).catch(() => undefined);
  return cached ?? fetch(request);
}

/**
 * Some hosts redirect `index.html` to its folder, and a redirected response cannot serve as a page.
 * @param {string} address
 */
function cachedAddress(address) {
  return address === `${SCOPE}index.html` ? SCOPE : address;
}

/**
 * Keeps what Android's share sheet has posted, for src/platform/incoming.rs to collect.
 * @param {Request} request
 */
async function keepShare(request) {
  try {
    const form = new Response(await request.formData());
    await (await caches.open(INBOX)).put(SHARE_ADDRESS, form);
  } catch {
    // The app finds the inbox empty and says that the file could not be read.
  }
  return Response.redirect(`${SCOPE}?shared`, 303);
}

async function handOverShare() {
  const inbox = await caches.open(INBOX);
  const form = await inbox.match(SHARE_ADDRESS);
  await inbox.delete(SHARE_ADDRESS);
  return form ?? new Response(null, { status: 404 });
}

async function showApp() {
  const [open] = await worker.clients.matchAll({ type: "window" });
  await (open ? open.focus() : worker.clients.openWindow(SCOPE));
}
