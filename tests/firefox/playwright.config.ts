import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: '../build-all.ts',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
