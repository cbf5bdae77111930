import { signal } from '@preact/signals';

/** Whether the browser has agreed not to clear the games when space runs short. Null until it has said. */
export const persistent = signal<boolean | null>(null);

function note(ask: (storage: StorageManager) => Promise<boolean>): void {
  // Plain HTTP cannot ask, and nor can some builds of WebKit.
  const answer = 'storage' in navigator ? ask(navigator.storage).catch(() => false) : Promise.resolve(false);
  void answer.then((granted) => (persistent.value = granted));
}

export const askToKeep = () => note((storage) => storage.persist());

export const askIfKept = () => note((storage) => storage.persisted());
