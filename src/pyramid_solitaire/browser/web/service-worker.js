// Keeps one whole build of the site, so that the game opens with no network.
//
// A build is installed only if every file of it arrives intact. It then serves the next page that
// is opened. Tabs that are already open go on with their own build: its files have other addresses,
// and its cache is kept while any tab holds the lock of the same name.
//
// The browser, or any other site on this host, may delete the cache and leave this worker in place.
// So each page asks whether the build is whole, and what is missing is then fetched again.

const scope = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href);
const PREFIX = `pyramid-solitaire ${ROOT.pathname} `;
const CACHE = PREFIX + BUILD.id;
/** A path that starts with one of these names its content, whichever build it belongs to. */
const LASTING = ["app-", "engine/"];

/** @param {string} path */
const isLasting = (path) => LASTING.some((start) => path.startsWith(start));

/**
 * The files that are not in the cache, each with its integrity.
 * @param {string[]} languages those whose catalogues are wanted
 */
async function missing(languages) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const catalogues = languages.map((tag) => BUILD.languages[tag]).filter(Boolean);
  const files = [...Object.entries(BUILD.files), ...catalogues];
  return files.filter(([path]) => !kept.has(new URL(path, ROOT).href));
}

/** @param {string[]} languages */
const isWhole = async (languages = []) => !(await missing(languages)).length;

/** The addresses that any build has kept here. */
async function keptBefore() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => url);
}

/**
 * Fetch the files that are not here yet. What a cut download has brought is kept for the next.
 * Each new build keeps offline the languages that have been used here, and so the picture reader.
 * @param {string[]} languages
 */
async function fill(languages = []) {
  const [cache, before] = [await caches.open(CACHE), await keptBefore()];
  const used = before.flatMap((url) => url.match(/\/locales\/([\w-]+)\.json$/)?.[1] ?? []);
  const wanted = await missing([...new Set([...languages, ...used])]);
  if (before.some((url) => url.includes("/engine/pictures-"))) {
    wanted.push([BUILD.pictures.url, BUILD.pictures.integrity]);
  }
  const fetching = wanted.map(async ([path, integrity]) => {
    const url = new URL(path, ROOT);
    const kept = isLasting(path) ? await caches.match(url) : undefined;
    const response =
      kept ??
      (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })));
    // With the host's own headers, such as Vary, the page's request might not match it.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(url, new Response(await response.blob(), { headers }));
  });
  await Promise.all(fetching);
}

/** The refill that is under way. @type {Promise<void> | undefined} */
let refilling;

/**
 * Tell a page whether the build is whole. If it is not, refill it and tell again.
 * @param {MessagePort} port
 * @param {string} language that page's
 */
async function report(port, language) {
  const whole = await isWhole([language]);
  port.postMessage({ id: BUILD.id, whole });
  if (whole) return;
  refilling ??= fill([language]).finally(() => (refilling = undefined));
  await refilling.catch(() => {});
  port.postMessage({ id: BUILD.id, whole: await isWhole([language]) });
}

/** This build's page. With its files lost, the host's: it may have replaced them since. */
async function page() {
  const hosted = (await isWhole().catch(() => false)) ? undefined : await hostedPage();
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(hosted ?? BUILD.page, { headers });
}

function hostedPage() {
  return fetch(new URL("index.html", ROOT), { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
}

/** Delete the other builds that no tab is using, unless a newer one is on its way in. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of others) {
    await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      const { installing, waiting } = scope.registration;
      if (lock && !installing && !waiting) await caches.delete(name);
    });
  }
}

/** @param {Request} request */
async function respond(request) {
  const own = await caches.match(request, { cacheName: CACHE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

/** A picture that another app has shared, held in memory until the page takes it. @type {unknown} */
let shared;

/** @param {Request} request the form that the manifest's `share_target` describes */
async function receiveShared(request) {
  shared = (await request.formData()).get("picture");
  return Response.redirect(new URL("#screenshot", ROOT), 303);
}

scope.addEventListener("install", (event) => {
  // Where it can, the browser takes these from the caches itself, which is much quicker.
  const routes = LASTING.map((start) => ({
    condition: { urlPattern: `./${start}*` },
    source: "cache",
  }));
  event.addRoutes?.(routes).catch(() => {});
  const installed = navigator.locks.request(CACHE, { mode: "shared" }, () => fill());
  event.waitUntil(installed.then(() => scope.skipWaiting()));
});

scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("message", (event) => {
  if (event.data !== "picture?")
    return event.waitUntil(report(event.ports[0], event.data.language));
  event.ports[0].postMessage(shared);
  shared = undefined;
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url === `${ROOT}screenshot`) return event.respondWith(receiveShared(request));
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const path = new URL(request.url).pathname.slice(ROOT.pathname.length);
  if (path === "" || path === "index.html") {
    event.respondWith(page());
    event.waitUntil(tidy());
  } else if (isLasting(path) || Object.hasOwn(BUILD.files, path)) {
    event.respondWith(respond(request));
  }
});
