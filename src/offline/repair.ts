import type { PrecacheController } from 'workbox-precaching';

/** Fetches the files that have gone from the cache, which any page of the origin can clear. False if one cannot be had. */
export async function repair(precache: PrecacheController): Promise<boolean> {
  // The page comes last. If the host has moved on to a newer version, this one's scripts are refused first.
  const isPage = ([url]: [string, string]) => Number(url.endsWith('.html'));
  const files = [...precache.getURLsToCacheKeys()].sort((a, b) => isPage(a) - isPage(b));
  try {
    const cache = await caches.open(precache.strategy.cacheName);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    for (const [url, key] of files) {
      if (kept.has(key)) continue;
      const response = await fetch(url, { cache: 'no-cache' });
      if (!response.ok) return false;
      // A copy, since a response that was redirected may not answer a navigation.
      await cache.put(key, new Response(response.body, response));
    }
    return true;
  } catch {
    return false;
  }
}
