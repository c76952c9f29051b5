// Keeps one whole build for use offline. The build puts BUILD, { id, pages, texts, assets }, above this.
//
// Every file but a page has its content's hash in its address, so no page can be given another build's file.

/* global BUILD */

const ROOT = self.registration.scope;
const PREFIX = `bj51 ${ROOT} `; // other sites may share this origin
const CACHE = PREFIX + BUILD.id;
const PATIENCE_MS = 2500; // for a network that is there, but does not answer

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function keep(cache, path, fetchIt) {
  if (await cache.match(ROOT + path)) return; // from an earlier try
  const response = await fetchIt(ROOT + path);
  if (!response.ok) throw new Error(`${path} is missing`);
  // Some hosts redirect NAME.html to NAME, and a browser refuses a page that remembers a redirect.
  await cache.put(ROOT + path, new Response(response.body, { headers: { "Content-Type": response.headers.get("Content-Type") } }));
}

async function fetchPage(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!(await response.clone().text()).includes(BUILD.id)) throw new Error(`${url} is of another build`);
  return response;
}

// If anything is missing, as on a host that is halfway through an upload, the last build stays in use.
async function keepEverything() {
  const cache = await caches.open(CACHE);
  for (const path of BUILD.pages) await keep(cache, path, fetchPage);
  for (const path of BUILD.texts) await keep(cache, path, (url) => fetch(url, { cache: "no-cache" }));
  for (const [path, integrity] of Object.entries(BUILD.assets)) {
    await keep(cache, path, async (url) => (await caches.match(url)) ?? fetch(url, { integrity }));
  }
  await self.skipWaiting();
}

// A page that is still open may yet need a file of its own build.
async function dropOlderBuilds() {
  const windows = await self.clients.matchAll();
  const names = await ourCaches(); // oldest first
  if (windows.length <= 1) await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

async function newestPage(request, path) {
  const kept = await caches.match(ROOT + path, { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : kept), () => kept), slow]);
}

self.addEventListener("install", (event) => event.waitUntil(keepEverything()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// Each page names its build once it is ready. Any earlier, it would not yet count among the open ones.
self.addEventListener("message", (event) => event.data.includes(BUILD.id) && event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0] || "index.html";
  const page = [...BUILD.pages, ...BUILD.texts].find((name) => name === path || name === `${path}.html`);
  if (page) {
    event.respondWith(newestPage(request, page));
  } else if (path.startsWith("assets/")) {
    event.respondWith(caches.match(ROOT + path).then((kept) => kept ?? fetch(request)));
  }
});
