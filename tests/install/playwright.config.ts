import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// Packing and installing build the app themselves.
export default defineConfig({ ...base, globalSetup: undefined, testDir: '.', workers: 1, timeout: 600_000 });
