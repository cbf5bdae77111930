import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  outputDir: '../../../test-results',
  use: { deviceScaleFactor: 1.5 },
});
