// Writes docs/screenshot.png: the built app, part of the way through a puzzle, showing a what-if.
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';
import { servePreview } from './preview.js';

const PUZZLE = '?tapa/10/10/p4j7i3haek5kagka9xa7k4k3kafh3iagj3p';

const server = await servePreview();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 760 },
    deviceScaleFactor: 1.5,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(server.url + PUZZLE);
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  for (;;) {
    await press('Hint');
    await press('Why?');
    await page.locator('.technique').waitFor();
    if (await page.locator('.note > .chain').count()) break;
    await press('Fill in');
  }
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await server.close();
}
