import { signal } from '@preact/signals';
import { messageSW, Workbox } from 'workbox-window';
import { CHECK_CACHE } from '../offline/protocol';

/** Set while a newer version is ready. Calling it reloads this tab, and no other. */
export const update = signal<(() => void) | null>(null);

/** Whether every file of the app is in the cache. Null until the service worker has looked. */
export const worksOffline = signal<boolean | null>(null);

export const reloading = signal(false);

/** How long a reload waits for the host to say whether it has a newer version, and in all. */
const ASKING_MS = 3000;
const RELOADING_MS = 20_000;

export function watchForUpdates(): void {
  // Plain HTTP away from localhost has no service workers. The game still plays.
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');

  // A browser may refuse, as some do in a private window. The game still plays.
  workbox.register().then(
    (registration) => registration && watch(registration),
    () => undefined,
  );
}

function watch(registration: ServiceWorkerRegistration): void {
  async function checkCache(): Promise<void> {
    if (registration.active)
      worksOffline.value = (await messageSW(registration.active, { type: CHECK_CACHE })) === true;
  }
  function offer(): void {
    if (registration.waiting && registration.active) update.value = () => reloadInto(registration);
  }
  // Workbox's own `waiting` event tells of one later release at most, and an installed app may outlive several.
  function follow(): void {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () =>
      worker.state === 'activated' ? void checkCache() : offer(),
    );
  }
  // An installed app is resumed far more often than it is started. Offline, the checks just fail.
  function checkAgain(): void {
    if (document.hidden) return;
    registration.update().catch(() => undefined);
    void checkCache();
  }
  registration.addEventListener('updatefound', follow);
  document.addEventListener('visibilitychange', checkAgain);
  addEventListener('online', checkAgain);
  follow();
  offer();
  void navigator.serviceWorker.ready.then(checkCache);
}

function reloadInto({ waiting }: ServiceWorkerRegistration): void {
  // Another tab may have let the new worker in already.
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

async function reloadIntoNewest(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) throw new Error('No service worker is registered.');
  await Promise.race([
    registration.update().catch(() => undefined),
    new Promise((done) => setTimeout(done, ASKING_MS)),
  ]);
  const { installing } = registration;
  if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  reloadInto(registration);
}

/** What every Reload button does. A plain reload would leave a newer version waiting, and with it any fix. */
export function reloadApp(): void {
  reloading.value = true;
  setTimeout(() => location.reload(), RELOADING_MS);
  // Where there is no service worker, a plain reload does bring the newest.
  reloadIntoNewest().catch(() => location.reload());
}
