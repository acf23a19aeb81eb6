// The service worker, which keeps the site for when its host cannot be reached.
//
// Each version has a cache of its own. index.html goes in last, and names only files of its own folder, so a version is
// used whole or not at all. A new worker fills its cache at once, but waits for the browser to put it in charge, which is
// when the old one's last tab has closed. Only then do the old caches go. Until then the old worker serves from them all.

declare const self: ServiceWorkerGlobalScope;
/** From tools/site.mjs: the folder of this version, and the digest of each file but index.html. */
declare const SITE: { version: string; files: Record<string, string> };

const PAGE = "index.html";
const PATIENCE = 3000; // milliseconds with a host that does not answer, before the kept copy is used
const { scope } = self.registration;
const FAMILY = `talus ${scope} `; // other sites, and other copies of Talus, may share the origin
const OWN = FAMILY + SITE.version;

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** From the newest cache that has it. */
async function kept(path: string): Promise<Response | undefined> {
  for (const cacheName of (await cacheNames().catch(() => [])).reverse()) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** Stores the page with its headers, which decide on threads, and whatever else is missing. False if it is another version's. */
async function keep(page: Response): Promise<boolean> {
  const html = await page.text();
  if (!page.ok || !html.includes(`"${SITE.version}/`)) return false;
  const cache = await caches.open(OWN);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(SITE.files).filter(([path]) => !stored.has(scope + path));
  await cache.addAll(missing.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
  await cache.put(PAGE, new Response(html, page)); // a copy, since one that was redirected may not answer a navigation
  return true;
}

async function install(): Promise<void> {
  if (!(await keep(await fetch(PAGE, { cache: "no-cache" })))) throw new Error(`${PAGE} is not of version ${SITE.version}`);
  const channel = new BroadcastChannel(self.location.href);
  channel.postMessage(SITE.version);
  channel.close();
}

async function dropOldVersions(): Promise<void> {
  const names = await cacheNames();
  if (self.registration.installing ?? self.registration.waiting) return; // one is that worker's, which will clear up in its turn
  await Promise.all(names.filter((name) => name !== OWN).map((name) => caches.delete(name)));
}

/** A file that never changes. An isolated page starts only workers that have this header, and the host may have gained it since. */
async function keptFirst(request: Request, path: string): Promise<Response> {
  const found = await kept(path);
  if (!found) return fetch(request);
  const response = new Response(found.body, found);
  response.headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return response;
}

/** A file that keeps its name from one version to the next. */
async function hostFirst(event: FetchEvent, path: string): Promise<Response> {
  const fetched = fetch(event.request);
  if (path === PAGE) event.waitUntil(fetched.then((page) => keep(page.clone())).catch(() => false));
  const late = new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE));
  const answer = await Promise.race([fetched.catch(() => undefined), late]);
  return answer && answer.status < 400 ? answer : ((await kept(path)) ?? fetched);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => {
  // Not waited for: Firefox asks the page's workers too, and one that sleeps between ticks never answers.
  void self.clients.claim();
  event.waitUntil(dropOldVersions());
});
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (/^[\da-f]{12}\//.test(path)) event.respondWith(keptFirst(event.request, path));
  else if (path === PAGE || Object.hasOwn(SITE.files, path)) event.respondWith(hostFirst(event, path));
});

export {};
