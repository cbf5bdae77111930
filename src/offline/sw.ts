// The service worker. Its globals are not a page's, so this folder has a tsconfig of its own.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CHECK_CACHE, RELOAD_QUERY, SHARE_QUERY } from './protocol';
import { repair } from './repair';
import { keepShare } from './share';

declare const self: ServiceWorkerGlobalScope;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));

async function takeOver(event: ExtendableEvent): Promise<void> {
  await self.clients.claim();
  // A lone window is the one that asked for the update. Any other still runs the old version, and needs its files.
  const windows = await self.clients.matchAll({ type: 'window' });
  // A still newer version keeps its files in the same cache.
  const { installing, waiting } = self.registration;
  if (windows.length <= 1 && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('message', (event) => {
  const type = (event.data as { type?: string } | null)?.type;
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === CHECK_CACHE)
    event.waitUntil(repair(precache).then((whole) => event.ports[0]?.postMessage(whole)));
});

const { scope } = self.registration;

registerRoute(({ url }) => url.href === scope + SHARE_QUERY, keepShare, 'POST');

// A waiting version cannot take over until this request has ended.
registerRoute(
  ({ url }) => url.href === scope + RELOAD_QUERY && self.registration.waiting !== null,
  () => {
    self.registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    return Promise.resolve(new Response('Updating Bivouac...', { headers: { Refresh: `1; url=${scope}` } }));
  },
);

// This answers for the app's page too, with any query. The site's other pages are left to the network.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }));

// The files of an older version, for a window that still runs it.
registerRoute(
  ({ url, request }) => url.href.startsWith(scope) && request.mode !== 'navigate',
  async ({ request }) =>
    (await caches.match(request, { cacheName: precache.strategy.cacheName, ignoreVary: true })) ??
    fetch(request),
);
