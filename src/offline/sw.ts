// The service worker. Its globals are not a page's, so this folder has a tsconfig of its own.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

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

self.addEventListener('message', ({ data }: { data: { type?: string } | null }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

registerRoute(new PrecacheRoute(precache));
registerRoute(new NavigationRoute(precache.createHandlerBoundToURL('index.html')));
registerRoute(
  ({ sameOrigin }) => sameOrigin,
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
