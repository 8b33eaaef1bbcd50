// Shows copies of a few pages when the site cannot be reached, and never while it can.
// campaign/live/offline.py serves this file with `SITE` before it, and lists the pages.
const FILES = `havenlog-${SITE.build}-files`;
const pagesOf = (reader) => `havenlog-${SITE.build}-pages-${reader}`;
const isPages = (name) => name.startsWith(pagesOf(""));
const SLOW = 2000; // ms, after which a page that has not come makes us ask whether the site is there
const PATIENCE = 15000; // ms, for each copy
const AS_COPY = { "Offline-Copy": "on" };
const PHOTO = /\/campaigns\/\d+\/photos\/\d+\.jpg/g;
const ANY = { ignoreVary: true };

const ask = (url, options) => fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE), ...options });
// While a hosted site is down, its proxy answers in its place.
const fromProxy = ({ status, headers }) => [502, 503, 504].includes(status) && !headers.has("Content-Security-Policy");

function rewritten({ headers }, text) {
  const kept = ["Content-Type", "Content-Security-Policy"].map((name) => [name, headers.get(name)]);
  return new Response(text, { headers: kept });
}

async function deleteCaches(unwanted) {
  const names = (await caches.keys()).filter((name) => name.startsWith("havenlog-") && unwanted(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}
const forgetAllBut = (reader) => deleteCaches((name) => isPages(name) && name !== pagesOf(reader));

// Beside the pages lies an index: the campaigns last opened, and each page's version, its photos,
// and when it was last known to be current.
async function stored() {
  const cacheName = (await caches.keys()).find(isPages);
  const index = cacheName && (await caches.match(SITE.list, { cacheName }));
  return { opened: [], pages: {}, ...(await index?.json()), cacheName };
}

// Keeping.

async function keepPage(cache, url, query) {
  const reply = await ask(url + query, { headers: AS_COPY, redirect: "manual" });
  if (reply.status >= 500) throw new Error("The copy that there is must do.");
  if (!reply.ok) return null;
  const text = await reply.text();
  await cache.put(url, rewritten(reply, text));
  return [...new Set(text.match(PHOTO))];
}

// With `only`, that page alone is fetched anew, and any that is missing.
async function update({ page, only = false }) {
  let index = await stored();
  const campaign = page.match(/^\/campaigns\/(\d+)\//)?.[1];
  const opened = [...new Set([campaign, ...index.opened])].filter(Boolean).slice(0, SITE.mostCampaigns);
  const query = `?opened=${opened}`;
  const list = await (await ask(SITE.list + query)).json();
  if (list.build !== SITE.build) {
    await deleteCaches(isPages);
    self.registration.update().catch(() => {});
    return;
  }
  await forgetAllBut(list.reader);
  index = await stored();
  const cache = await caches.open(pagesOf(list.reader));
  const now = Date.now();
  const pages = Object.fromEntries(Object.entries(index.pages).filter(([url]) => url in list.pages));
  const photos = () => Object.values(pages).flatMap((each) => each.photos);
  async function save() {
    await cache.put(SITE.list, new Response(JSON.stringify({ opened, pages })));
    const wanted = [SITE.list, ...Object.keys(pages), ...photos()];
    for (const key of await cache.keys()) if (!wanted.includes(new URL(key.url).pathname)) await cache.delete(key);
  }
  const outdated = (url) => pages[url]?.version !== list.pages[url];
  for (const url in pages) if (!outdated(url)) pages[url].at = now;
  // The list of what is kept must not name a campaign that has gone.
  if (Object.keys(index.pages).some((url) => !(url in pages))) delete pages[SITE.fallback];
  await save();
  // One at a time, so that a tap never waits behind more than one.
  for (const url of new Set([page, SITE.fallback, ...Object.keys(list.pages)])) {
    if (!(url in list.pages) || !outdated(url) || (only && url !== page && pages[url])) continue;
    const found = await keepPage(cache, url, url === SITE.fallback ? query : "").catch(() => undefined);
    if (found) pages[url] = { version: list.pages[url], at: now, photos: found };
    else if (found === null) delete pages[url];
    await save();
  }
  for (const url of photos()) if (!(await cache.match(url, ANY))) await cache.add(url);
}

// Updates take turns, and equal ones that are waiting count as one.
const waiting = new Map();
let latest = Promise.resolve();
function queue(wish) {
  const key = `${wish.page} ${wish.only}`;
  if (!waiting.has(key)) {
    latest = latest.then(() => waiting.delete(key) && update(wish)).catch(() => {});
    waiting.set(key, latest);
  }
  return waiting.get(key);
}

addEventListener("message", (event) => {
  const { data, ports } = event;
  const done = "reader" in data ? forgetAllBut(data.reader) : queue(data);
  event.waitUntil(done.then(() => ports[0]?.postMessage("done")));
});

addEventListener("install", (event) => {
  async function install() {
    // Pages that an earlier build made would run its scripts.
    await deleteCaches((name) => name.includes("-pages-") && !isPages(name));
    const cache = await caches.open(FILES);
    // Made for a stranger, it stands in until there is a list of someone's pages.
    const fallback = new Request(SITE.fallback, { headers: AS_COPY, credentials: "omit" });
    const left = [fallback, ...SITE.files];
    const work = async () => {
      while (left.length) await cache.add(left.pop());
    };
    await Promise.all([work(), work(), work()]);
    await self.skipWaiting();
  }
  event.waitUntil(install());
  // Where a browser can, polls and taps do not even pass through here.
  const scripts = { requestMode: "cors", requestDestination: "" };
  event.addRoutes?.({ condition: scripts, source: "network" }).catch(() => {});
});

addEventListener("activate", (event) => {
  event.waitUntil(deleteCaches((name) => name !== FILES && !isPages(name)).then(() => self.clients.claim()));
});

// Showing.

async function copyOf(path) {
  const { pages, cacheName } = await stored();
  for (const url of [path, SITE.fallback]) {
    const copy = pages[url] && (await caches.match(url, { cacheName }));
    if (!copy) continue;
    const ages = Object.entries(pages).map(([each, { at }]) => `${encodeURI(each)}=${at}`);
    return rewritten(copy, (await copy.text()).replace("data-kept-pages", `$&="${ages.join("&amp;")}"`));
  }
  return caches.match(SITE.fallback, { cacheName: FILES, ...ANY });
}

// A Wi-Fi that leads nowhere refuses nothing, and a slow report is no lost connection.
async function pageOrCopy(request, path) {
  let timer;
  const silence = new Promise((resolve) => {
    const check = () => ask(SITE.health, { signal: AbortSignal.timeout(SLOW) }).catch(() => resolve(null));
    timer = setTimeout(check, SLOW);
  });
  const asked = fetch(request);
  const reply = await Promise.race([asked.catch(() => null), silence]);
  clearTimeout(timer);
  return reply && !fromProxy(reply) ? reply : ((await copyOf(path).catch(() => null)) ?? asked);
}

// Only a name that changes with its content may be answered without asking.
async function file(request) {
  const copy = await caches.match(request, ANY).catch(() => null);
  if (!copy) return fetch(request);
  if (copy.headers.get("Cache-Control")?.includes("immutable")) return copy;
  const reply = await fetch(request, { signal: AbortSignal.timeout(SLOW) }).catch(() => null);
  return reply && !fromProxy(reply) ? reply : copy;
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(pageOrCopy(request, pathname));
  else if (SITE.files.includes(pathname) || pathname.match(PHOTO)) event.respondWith(file(request));
});
