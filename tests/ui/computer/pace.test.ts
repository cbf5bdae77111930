import { afterEach, expect, test, vi } from 'vitest';

function openApp() {
  vi.resetModules();
  return import('../../../src/ui/computer/pace');
}

afterEach(() => vi.unstubAllGlobals());

test('the pace stretches each pause, and is kept for the next time', async () => {
  const kept = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) });
  const first = await openApp();
  expect(first.paced(1000)).toBe(1000);
  first.setPace('slow');
  expect((await openApp()).paced(1000)).toBe(2000);
});

test('an unknown pace is taken as steady', async () => {
  vi.stubGlobal('localStorage', { getItem: () => 'gallop' });
  expect((await openApp()).pace.value).toBe('steady');
});

test('the pace can be set in a browser that stores nothing', async () => {
  vi.stubGlobal('localStorage', undefined);
  const { paced, setPace } = await openApp();
  setPace('brisk');
  expect(paced(1000)).toBe(500);
});
