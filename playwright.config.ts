import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import { SHELL } from './tests/browser/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: fileURLToPath(new URL('tests/build-app.ts', import.meta.url)),
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    // Without a GPU every frame of an animation is dear. The tests of motion turn it back on.
    reducedMotion: 'reduce',
    // So is filling the offline cache, for the tests that have no use for it.
    serviceWorkers: 'block',
    actionTimeout: 25_000,
    launchOptions: { ...SHELL, args: ['--disable-gpu'] },
  },
});
