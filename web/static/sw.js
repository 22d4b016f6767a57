// Keeps one whole version of the site for offline play. The build fills in RELEASE.
const { version, files } = RELEASE;
const PREFIX = `hearts ${registration.scope} `;
const CURRENT = PREFIX + version;
const PAGE = new URL("index.html", registration.scope).href;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function cached(url, names) {
  for (const cacheName of names) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

async function download(path, integrity) {
  const url = new URL(path, registration.scope).href;
  // A file in a folder is named by its contents, so any copy of it is the right one.
  const isFixed = path.includes("/");
  const kept = isFixed && (await cached(url, await ownCaches()));
  if (kept) return [url, kept];
  const fresh = () => fetch(url, { integrity, cache: "reload" });
  const response = await (isFixed ? fetch(url, { integrity, cache: "force-cache" }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Hosts may add to a page or redirect to it, so it is checked by its version, and copied.
  const body = await response.blob();
  const isWhole = (page) => page.includes(version) && page.includes('id="page-end"');
  if (url === PAGE && !isWhole(await body.text())) throw new Error("a different page");
  return [url, new Response(body, { headers: response.headers })];
}

async function keep(path) {
  await (await caches.open(CURRENT)).put(...(await download(path, files[path])));
}

// The relay's libraries are of no use offline. Another table's networks are kept once it is played.
async function offlineFiles() {
  const nameOf = (path) => path.split("/").pop();
  const before = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const played = before.flat().map(({ url }) => nameOf(url));
  const isWanted = (name) => name !== "relay.js" && (!/-.*\.bin$/.test(name) || played.includes(name));
  return Object.entries(files).filter(([path]) => isWanted(nameOf(path)));
}

async function install() {
  const responses = await Promise.all((await offlineFiles()).map((file) => download(...file)));
  const cache = await caches.open(CURRENT);
  try {
    await Promise.all(responses.map((entry) => cache.put(...entry)));
  } catch (error) {
    await caches.delete(CURRENT);
    throw error;
  }
  await skipWaiting();
}

async function activate() {
  // The version before this one stays, for any page that is still running it.
  const older = (await ownCaches()).filter((name) => name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

// The browser keeps the machine code that it made on the first visit with its own copy of the file.
// Using that copy takes 300 ms off a later start.
async function compiledBefore(url, integrity) {
  if (!url.endsWith(".wasm") || !integrity) return;
  return fetch(url, { integrity, cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
}

// The page found its copy of a file bad, so the host's takes the place of the one kept here.
async function refresh(event, path, url) {
  const response = await fetch(event.request);
  if (!response.ok) return response;
  for (const name of await ownCaches()) await (await caches.open(name)).delete(url);
  if (path in files) event.waitUntil(keep(path).catch(() => {}));
  return response;
}

// Only the host's own word that this file is gone counts: no answer, or a 5xx, does not.
async function leaveIfTakenDown(event) {
  const { status } = await fetch(location.href, { cache: "no-cache" });
  if (status !== 404 && status !== 410) return;
  await registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  // The page that has only just opened gives way to whatever is there now. The browser refuses
  // that while it is still opening the page.
  for (let tries = 0; tries < 10; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const page = await clients.get(event.resultingClientId);
    await page?.navigate(page.url.split("#")[0]).catch(() => {});
  }
}

async function respond(event, path) {
  const url = new URL(path || "index.html", registration.scope).href;
  if (event.request.mode === "navigate") event.waitUntil(leaveIfTakenDown(event).catch(() => {}));
  if (event.request.cache === "reload" && path.includes("/")) {
    return refresh(event, path, url).catch(async () => (await cached(url, await ownCaches())) ?? Response.error());
  }
  const names = path.includes("/") ? await ownCaches() : [CURRENT];
  const response = (await compiledBefore(url, files[path])) ?? (await cached(url, names));
  // Another site on this origin may have cleared every cache.
  if (!response && url === PAGE) event.waitUntil(install().catch(() => {}));
  if (response) return response;
  // A file that has gone from the host means that there is a new version to fetch.
  const fetched = await fetch(event.request);
  if (fetched.status === 404) event.waitUntil(registration.update().catch(() => {}));
  return fetched;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data in files && event.waitUntil(keep(event.data).catch(() => {})));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length);
  // Anything else under this folder belongs to the host, or to another copy of the game.
  if (path === "" || path in files || /^(game|runtime)-[\da-f]+\//.test(path)) {
    event.respondWith(respond(event, path));
  }
});
