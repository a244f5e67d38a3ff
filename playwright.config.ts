import { defineConfig } from '@playwright/test';
import { findChromium, findProgram } from './scripts/chromium.js';

// Without windows to draw, Chromium starts each test in two thirds of the time.
const shell = process.env.CHROME_PATH ? undefined : findProgram('chromium-headless-shell');

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/serve.ts',
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.SHADEWRIGHT_TEST_URL,
    launchOptions: { executablePath: shell ?? findChromium() },
    actionTimeout: 30_000,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    // Caching the whole app would slow every test; the offline test allows it.
    serviceWorkers: 'block',
  },
});
