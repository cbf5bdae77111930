import { signal } from '@preact/signals';

type Rest = typeof import('./rest');

/** All of the app but the top of the home screen. */
const rest = signal<Rest | { error: unknown } | null>(null);

/** It is fetched at once, and never on demand, which would break a tab left open over an update. */
export function fetchRest(): void {
  import('./rest').then(
    (module) => (rest.value = module),
    (error: unknown) => (rest.value = { error }),
  );
}

export function useRest(): Rest | null {
  const { value } = rest;
  if (value && 'error' in value) throw value.error;
  return value;
}
