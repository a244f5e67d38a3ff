import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/serve.ts',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.SHADEWRIGHT_TEST_URL,
    launchOptions: { executablePath: findChromium() },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    // Caching the whole app would slow every test; the offline test allows it.
    serviceWorkers: 'block',
  },
});
