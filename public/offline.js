// The service worker. scripts/lib/finish-site puts FOLDER and FILES above this.
//
// A version is stored whole or not at all, and its page names only its own folder. So a visit runs
// one version from start to end, and the visit after an update has arrived runs the new one.

/* global FOLDER, FILES */

const PREFIX = `soleil ${registration.scope} `;
const CACHE = PREFIX + FOLDER;

async function install() {
  // Only the preview's worker that this browser uses: the one for WebGL2 is large.
  const preview = new URL(location).searchParams.get("preview");
  const wanted = FILES.filter((file) => !file.includes("/preview_") || (preview && file.includes(preview)));
  const isNew = !(await caches.has(CACHE));
  try {
    await (await caches.open(CACHE)).addAll(wanted);
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
  await skipWaiting();
}

/** The version before this one stays, for tabs that still run it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const isPage = request.mode === "navigate" && address === registration.scope;
  const own = await caches.match(isPage ? `${FOLDER}/page.html` : request, { cacheName: CACHE, ignoreVary: true });
  // A host may have redirected the page's copy, and a navigation refuses such a response.
  if (own && isPage) return new Response(own.body, own);
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
