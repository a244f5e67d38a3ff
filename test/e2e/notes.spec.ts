import type { Page } from '@playwright/test';
import { centreOf, shadedIn, TAPA, visit } from './puzzles.js';
import { stored } from './storage.js';
import { button, cell, expect, expectSound, PHONE, test } from './support.js';

const signs = (page: Page) => page.locator('.board .note-sign');

test('notes by mouse and keyboard are undone, saved, exported, and no part of a verdict', async ({
  page,
}) => {
  await visit(page, TAPA.link);
  await button(page, 'Notes').click();
  const [from, to] = [await centreOf(page, 'r1c1'), await centreOf(page, 'r1c2')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect(cell(page, 'r1c1')).toHaveAccessibleName('r1c1, blank, × between cells: r1c2');
  for (const key of ['3', 'Space', 'ArrowRight', 'ArrowRight', 'Space', '5', 'Space'])
    await page.keyboard.press(key);
  await expect(cell(page, 'r1c3')).toHaveAccessibleName('r1c3, blank, Different: r1c1, Blue bars');
  await page.keyboard.press('z');
  await expect(signs(page)).toHaveCount(2);
  await expect.poll(() => stored(page)).toContain('"done":2');
  await page.reload();
  await expect(signs(page)).toHaveCount(2);

  for (const name of shadedIn(TAPA)) await cell(page, name).click();
  await expect(page.getByRole('heading', { name: 'Solved' })).toBeVisible();
  await button(page, 'Export with my marks').click();
  const texts: string[] = [];
  for (const name of ['pzprv3', 'Penpa+', 'JSON']) {
    await page.getByRole('radio', { name }).check();
    texts.push(await page.getByRole('textbox').inputValue());
  }
  await page.keyboard.press('Escape');
  for (const text of texts) {
    await page.getByRole('link', { name: 'Games' }).click();
    await button(page, 'Delete: Tapa').click();
    await page.getByRole('link', { name: 'Play' }).click();
    await button(page, 'Open').click();
    await expect(signs(page)).toHaveCount(0);
    await page.getByRole('textbox').fill(text);
    await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
    await expect(cell(page, 'r1c1')).toHaveAccessibleName(/× between cells: r1c2/);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two taps join two cells, and mark neither', async ({ page }) => {
    await visit(page, TAPA.link);
    await button(page, 'More').tap();
    await button(page, 'Notes').tap();
    await button(page, 'Alike').tap();
    for (const name of ['r3c1', 'r4c2']) await cell(page, name).tap();
    await expect(cell(page, 'r4c2')).toHaveAccessibleName('r4c2, blank, Alike: r3c1');
    await expectSound(page);
  });
});

test('a highlight has no wash on a solid black cell', async ({ page }) => {
  await visit(page, TAPA.link);
  await cell(page, 'r1c2').click();
  for (const key of ['m', '4', 'Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  const washes = page.locator('.board .note-sign rect');
  await expect(washes.first()).toHaveCSS('fill', 'none');
  await expect(washes.last()).not.toHaveCSS('fill', 'none');
});
