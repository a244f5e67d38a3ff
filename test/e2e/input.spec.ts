import type { Page } from '@playwright/test';
import { centreOf, KUROTTO, NURIMISAKI, rowsOf, shadedIn, TAPA, visit } from './puzzles.js';
import { button, cell, expect, expectSound, PHONE, test } from './support.js';

const solved = (page: Page) => page.getByRole('heading', { name: 'Solved' });
const firstRow = (page: Page) => expect.poll(async () => (await rowsOf(page))[0]);

async function drag(page: Page, from: string, to: string, button: 'left' | 'right' = 'left') {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y);
  await page.mouse.up({ button });
}

test('Tapa by mouse: clicks cycle, a drag is one step, and a stray dot does not hide success', async ({
  page,
}) => {
  await visit(page, TAPA.link);
  for (const row of ['#___o', '.___o', '____o']) {
    await cell(page, 'r1c1').click();
    await firstRow(page).toBe(row);
  }
  await drag(page, 'r1c2', 'r1c5');
  await firstRow(page).toBe('_###o');
  await button(page, 'Undo').click();
  await firstRow(page).toBe('____o');
  await button(page, 'Redo').click();
  await drag(page, 'r1c1', 'r1c4', 'right');
  await firstRow(page).toBe('.###o');

  for (const name of shadedIn(TAPA).slice(3, -1)) await cell(page, name).click();
  await expect(cell(page, 'r1c5')).toHaveAccessibleName(/, finished$/);
  await expect(solved(page)).toBeHidden();
  await cell(page, 'r5c5').click();
  await expect(solved(page)).toBeVisible();
});

test('Nurimisaki by keyboard alone, marking only the whites', async ({ page }) => {
  await visit(page, NURIMISAKI.link);
  const grid = page.getByRole('grid');
  while (!(await grid.evaluate((element) => element === document.activeElement)))
    await page.keyboard.press('Tab');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Undo, redo');
  await expectSound(page);
  await page.keyboard.press('Escape');
  await expect(grid).toBeFocused();

  for (const key of ['ArrowRight', 'Space', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Delete'])
    await page.keyboard.press(key);
  await firstRow(page).toBe('o##_o');
  await expect(grid).toHaveAttribute(
    'aria-activedescendant',
    (await cell(page, 'r1c4').getAttribute('id'))!,
  );
  for (let moves = 0; moves < 4; moves++) await page.keyboard.press('Control+z');
  for (const row of NURIMISAKI.answer.split('/')) {
    await page.keyboard.press('Home');
    for (const mark of row) {
      if (mark === '.') await page.keyboard.press('d');
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('ArrowDown');
  }
  await expect(solved(page)).toBeVisible();
});

test('broken rules are named, unless that is switched off', async ({ page }) => {
  await visit(page, TAPA.link);
  await cell(page, 'r5c2').click();
  const breach = page.getByText('The cells around a clue cannot match it');
  await expect(breach).toBeVisible();
  await expect(cell(page, 'r5c1')).toHaveAccessibleName(/cannot match/);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Mark broken rules as I play' }).click();
  await button(page, 'Close').click();
  await expect(breach).toBeHidden();
  await expect(cell(page, 'r5c1')).toHaveAccessibleName('r5c1, clue 0');
  await button(page, 'Check').click();
  await expect(breach).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Kurotto by touch, with its block sizes', async ({ page }) => {
    await visit(page, KUROTTO.link);
    for (const name of shadedIn(KUROTTO)) {
      await expect(solved(page)).toBeHidden();
      await cell(page, name).tap();
      if (name === 'r1c3') await expect(page.locator('.tally')).toHaveText('3');
    }
    await expect(solved(page)).toBeInViewport();
  });

  test('a pinch zooms and two fingers pan a 44×44, and neither marks a cell', async ({ page }) => {
    await visit(page, './?tapa/44/44/');
    const device = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 250, id })),
      });
    const box = async () => (await cell(page, 'r22c22').boundingBox())!;
    const fitted = await box();
    await touch('touchStart', 160);
    await expect(page.locator('[aria-label$=", shaded"]')).toHaveCount(1);
    await touch('touchStart', 160, 200);
    await touch('touchMove', 100, 260);
    await expect.poll(async () => (await box()).width / fitted.width).toBeCloseTo(4, 1);
    const zoomed = await box();
    await touch('touchMove', 150, 310);
    await touch('touchEnd');
    await expect.poll(async () => (await box()).x - zoomed.x).toBeCloseTo(50, -1);
    await expect(page.locator('[aria-label$=", shaded"]')).toHaveCount(0);

    const { x, y } = await centreOf(page, 'r22c22');
    await page.touchscreen.tap(x, y);
    await expect(cell(page, 'r22c22')).toHaveAttribute('aria-label', 'r22c22, shaded');
  });
});
