// A service worker, so that the page opens in a tunnel too. It keeps the pages that were last seen and their files.

const worker = /** @type {any} */ (self);
const TOP = new URL("./", location.href).href;
const CACHE = `daily-snake:${TOP}`;

/** After this long, a page that was kept is better than one that may never come. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());

// A page sends the addresses of itself and its files. What belongs to an older version goes.
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(keep(event.data)));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, mode } = event.request;
  if (url.startsWith(`${TOP}v/`)) event.respondWith(kept(url).then((file) => file ?? fetch(event.request)));
  else if (mode === "navigate" && url.split(/[?#]/)[0] === TOP) event.respondWith(freshOrKept(event.request));
});

/** @param {{page: string, files: string[]}} visit */
async function keep({ page, files }) {
  if (!(await kept(files[0]))) await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([page, ...files]);
}

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/** @param {Request} request */
async function freshOrKept(request) {
  const fresh = fetch(request);
  const old = await kept(request.url);
  if (!old) return fresh;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  return Promise.race([fresh.then((page) => (page.status < 500 ? page : old)).catch(() => old), patience]);
}
