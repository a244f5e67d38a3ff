import type { Page } from '@playwright/test';
import { BATCHES, REFUSED, SINGLES } from '../formats/pasted.js';
import { expect, test } from './support.js';

const ELSEWHERE = '?nurimisaki/2/1/2g';

async function paste(page: Page, text: string) {
  await page.getByRole('gridcell').first().waitFor();
  await page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', content);
    document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
  }, text);
}

const query = (page: Page) => new URL(page.url()).search;

test('the page finds the puzzle that the library finds', async ({ page }) => {
  await page.goto(`./${ELSEWHERE}`);
  for (const [name, text, link] of SINGLES) {
    await paste(page, text);
    await expect.poll(() => query(page), { message: name }).toBe(`?${link}`);
    await paste(page, ELSEWHERE);
    await expect.poll(() => query(page)).toBe(ELSEWHERE);
  }
});

test('the page refuses what the library refuses, for the same cause', async ({ page }) => {
  const jsonLines = BATCHES.find(([name]) => name === 'JSON a line')![1];
  await page.goto(`./${ELSEWHERE}`);
  for (const [, text, cause] of [...REFUSED, ['', jsonLines, /several puzzles/] as const]) {
    await paste(page, text);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(cause);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});

test('a pzprv3 file opens from the address bar', async ({ page }) => {
  await page.goto('./?pzprv3/kurotto/1/2/1%20.%20/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kurotto');
  await expect(page.getByRole('gridcell')).toHaveCount(2);
});
