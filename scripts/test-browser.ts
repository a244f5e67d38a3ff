// Runs the browser tests against dist/web. Arguments go to `playwright test`.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, HOW_TO_GET_CHROMIUM } from './chromium.js';

if (findChromium()) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const args = [playwright, 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
} else if (process.env.CI === 'true') {
  console.error(`No Chromium was found, and CI must run the browser tests. ${HOW_TO_GET_CHROMIUM}`);
  process.exitCode = 1;
} else {
  console.warn(`SKIPPED the browser tests: no Chromium was found. ${HOW_TO_GET_CHROMIUM}`);
}
