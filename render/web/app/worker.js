// The service worker. It keeps one version of the app for use offline, and passes the
// player screen's requests to the GM's tab, so that none reaches the web host.

const build = { version: "", files: [""] }; // filled in when the folder is written

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(".", location.href);
const family = `hexcrawl ${home.pathname} `;
const players = new URL("players/", home).href;
const channelName = "hexcrawl players " + home.pathname; // as in relay.js
const patience = 60000;

async function install() {
  const cache = await caches.open(family + build.version);
  await cache.addAll(build.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + build.version) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function kept(request) {
  return (await caches.match(request, { cacheName: family + build.version, ignoreSearch: true })) ?? fetch(request);
}

const unanswered = () => new Response("In Hexcrawl's own tab, choose Player screen, and then Open a second window.", { status: 503 });

/** @param {Request} request @returns {Promise<Response>} */
async function askTheGM(request) {
  const path = request.url.slice(players.length);
  if (path.endsWith("/line.js")) {
    return new Response('export { connect } from "../../line.js";', { headers: { "Content-Type": "text/javascript" } });
  }
  const { held } = await navigator.locks.query();
  if (!held?.some((lock) => lock.name === channelName)) return unanswered();
  const channel = new BroadcastChannel(channelName);
  const id = crypto.randomUUID();
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.answer === id && resolve(new Response(data.body.length > 0 ? data.body : null, data));
    channel.postMessage({ ask: id, method: request.method, path });
    setTimeout(() => resolve(unanswered()), patience);
  }).finally(() => channel.close());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(event.request.url.startsWith(players) ? askTheGM(event.request) : kept(event.request));
});
