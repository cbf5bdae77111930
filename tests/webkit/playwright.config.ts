import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: '../build-all.ts',
  timeout: 100_000,
  // On a busy machine WebKit's driver now and then stops answering.
  retries: 1,
  expect: { timeout: 30_000 },
  reporter: 'list',
  // Of its own, since each run empties its folder and this one runs beside others.
  outputDir: '../../node_modules/.cache/webkit',
});
