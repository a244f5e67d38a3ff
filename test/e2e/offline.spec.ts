import { findChromium } from '../../scripts/chromium.js';
import { generate, pickGenre, saved } from './editing.js';
import { TAPA, visit } from './puzzles.js';
import { button, cell, expect, test } from './support.js';

// Only the whole browser judges whether an app can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: { executablePath: findChromium() } });

test('the app is installable, and reloads, hints, teaches, generates and prints offline', async ({
  page,
  context,
}) => {
  test.slow();
  await visit(page, TAPA.link);
  await cell(page, 'r1c2').click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await context.setOffline(true);
  await page.reload();
  await expect(cell(page, 'r1c2')).toHaveAccessibleName('r1c2, shaded');
  await button(page, 'Hint').click();
  await button(page, 'Why?').click();
  await page.getByRole('link', { name: 'Lesson' }).click();
  await expect(button(page, 'Show me')).toBeVisible();
  await button(page, /^Drills/).click();
  await expect(page.getByText('Find one cell')).toBeVisible();

  await page.getByRole('link', { name: 'Print' }).click();
  await pickGenre(page, 'Nurikabe');
  await generate(page, 5, 1);
  await page.getByRole('heading', { name: '1 puzzle' }).waitFor();
  expect((await saved(page, 'Save as PDF')).toString('latin1', 0, 4)).toBe('%PDF');
});
