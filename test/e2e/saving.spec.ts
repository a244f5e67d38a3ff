import type { Page } from '@playwright/test';
import { KUROTTO, rowsOf, shadedIn, TAPA, visit } from './puzzles.js';
import { button, cell, expect, expectSound, test } from './support.js';

/** Reads a stored game, or replaces it. It runs after every write that the page has begun. */
function stored(page: Page, link: string, replacement?: unknown) {
  return page.evaluate(
    ([key, record]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('shadewright-games');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('records', 'readwrite');
          const store = transaction.objectStore('records');
          const request = record ? store.put(record, key) : store.get(key);
          transaction.oncomplete = () => resolve(request.result);
        };
      }),
    [link.slice(2), replacement] as const,
  );
}

const firstRow = (page: Page) => expect.poll(async () => (await rowsOf(page))[0]);

test('nested trials survive undo and a reload', async ({ page }) => {
  await visit(page, TAPA.link);
  await cell(page, 'r1c2').click();
  for (const name of ['r1c3', 'r1c4']) {
    await button(page, 'Trial').click();
    await cell(page, name).click();
  }
  await button(page, 'Discard').click();
  await firstRow(page).toBe('_##_o');
  await button(page, 'Undo').click();
  await page.reload();
  await expect(cell(page, 'r1c4')).toHaveAccessibleName(
    'r1c4, shaded, trial 2, first move of the trial',
  );
  await button(page, 'Keep').click();
  await expect(cell(page, 'r1c4')).toHaveAccessibleName('r1c4, shaded, trial 1');
  await button(page, 'Discard').click();
  await firstRow(page).toBe('_#__o');
  await expect(button(page, 'Keep')).toBeHidden();
});

test('the timer stops in a pause, which hides the board', async ({ page }) => {
  await page.clock.install();
  await visit(page, TAPA.link);
  await cell(page, 'r1c2').click();
  await page.clock.fastForward('02:00');
  await button(page, /^Pause/).click();
  await expect(page.getByRole('grid')).toBeHidden();
  await expectSound(page);
  await page.clock.fastForward('30:00');
  await page.keyboard.press('p');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^2:/);
});

test('a second tab catches up, and says so', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, TAPA.link);
  await visit(other, TAPA.link);
  await cell(other, 'r1c2').click();
  await expect(page.getByText('played in another tab')).toBeVisible();
  await cell(page, 'r1c3').click();
  await firstRow(other).toBe('_##_o');
});

test('games are listed, and a damaged one costs no other', async ({ page }) => {
  await visit(page, TAPA.link);
  for (const name of shadedIn(TAPA)) await cell(page, name).click();
  await stored(page, KUROTTO.link, { version: 1, moves: 'torn' });
  await visit(page, KUROTTO.link);
  await expect(page.getByRole('alert')).toContainText('damaged');
  await button(page, 'Dismiss').click();
  await cell(page, 'r1c1').click();

  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByText('1 save could not be read')).toBeVisible();
  await expect(page.getByRole('region', { name: 'In progress' })).toContainText('Kurotto');
  await expect(page.getByRole('region', { name: 'Solved' })).toContainText('Tapa');
  await expectSound(page);
  await button(page, 'Delete: Kurotto').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(button(page, 'Kurotto')).toBeHidden();
  await button(page, 'Tapa').click();
  await firstRow(page).toBe('_###o');
});

test('full storage is reported, keeps the last save, and lets play go on', async ({ page }) => {
  await visit(page, TAPA.link);
  await cell(page, 'r1c2').click();
  await expect.poll(() => stored(page, TAPA.link)).toMatchObject({ done: 1 });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await cell(page, 'r1c3').click();
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await firstRow(page).toBe('_##_o');
  await page.reload();
  await firstRow(page).toBe('_#__o');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app is installable, and reloads, hints and teaches offline', async ({
    page,
    context,
  }) => {
    await visit(page, TAPA.link);
    await cell(page, 'r1c2').click();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await context.setOffline(true);
    await page.reload();
    await firstRow(page).toBe('_#__o');
    await button(page, 'Hint').click();
    await button(page, 'Why?').click();
    await page.getByRole('link', { name: 'Lesson' }).click();
    await expect(button(page, 'Show me')).toBeVisible();
  });
});
