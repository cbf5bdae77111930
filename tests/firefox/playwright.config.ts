import { defineConfig } from '@playwright/test';
import which from 'which';

const executablePath = ['firefox-esr', 'firefox']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
if (!executablePath) throw new Error('These tests need Firefox on PATH, such as Debian’s firefox-esr.');

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // This channel drives a stock Firefox by WebDriver BiDi.
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: { executablePath },
    viewport: { width: 390, height: 844 },
  },
});
