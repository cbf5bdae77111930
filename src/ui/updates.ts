import { signal } from '@preact/signals';
import { Workbox } from 'workbox-window';

/** Set while a newer version is ready. Calling it reloads this tab, and no other. */
export const update = signal<(() => void) | null>(null);

export const worksOffline = signal(false);

export function watchForUpdates(): void {
  // Plain HTTP away from localhost has no service workers. The game still plays.
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');

  // A browser may refuse, as some do in a private window. The game still plays.
  workbox.register().then(
    (registration) => registration && offerEach(registration, () => workbox.messageSkipWaiting()),
    () => undefined,
  );
  void navigator.serviceWorker.ready.then(() => (worksOffline.value = true));

  // An installed app is resumed far more often than it is started. Offline, the check just fails.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

/** Workbox's own `waiting` event tells of one later release at most, and an installed app may outlive several. */
function offerEach(registration: ServiceWorkerRegistration, letIn: () => void): void {
  function take(): void {
    const { waiting } = registration;
    // Another tab may have let the new worker in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    letIn();
  }
  function offer(): void {
    if (registration.waiting && registration.active) update.value = take;
  }
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
}
