// The app comes in parts, so that the first screen need not wait for the rest.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { once } from '../engine/once';
import { watchForUpdates } from './updates';

function lazyPart<Module>(load: () => Promise<Module>) {
  const arrival = signal<{ module: Module } | { error: unknown } | null>(null);
  const fetch = once(() =>
    load()
      .then(
        (module) => ({ module }),
        (error: unknown) => ({ error }),
      )
      // Running it and drawing it are a task each.
      .then((outcome) => setTimeout(() => (arrival.value = outcome))),
  );
  return {
    fetch,
    load,
    /** A hook that fetches it once it is `wanted`, and gives null until it has come. */
    use(wanted = true): Module | null {
      useLayoutEffect(() => {
        if (wanted) void fetch().then(fetchTheRestSoon);
      }, [wanted]);
      const { value } = arrival;
      if (value && 'error' in value) throw value.error;
      return value?.module ?? null;
    },
  };
}

/** None of them holds any game: see `GameDefinition` for those. */
export const LAZY_PARTS = {
  campaign: lazyPart(() => import('./home/campaign-part')),
  game: lazyPart(() => import('./game/GameScreen')),
  guide: lazyPart(() => import('./guide/GuideScreen')),
  importer: lazyPart(() => import('./files/Importer')),
  rulebook: lazyPart(() => import('./rulebook/Rulebook')),
};

/** Long enough for the first screen to have been drawn. */
const SETTLING_MS = 1500;

/** The rest is fetched soon after the first screen, so that no tap waits for it. */
async function fetchTheRest(): Promise<void> {
  for (const part of Object.values(LAZY_PARTS)) await part.fetch();
  if (import.meta.env.PROD) watchForUpdates();
}

export const fetchTheRestSoon = once(() => setTimeout(() => void fetchTheRest(), SETTLING_MS));
