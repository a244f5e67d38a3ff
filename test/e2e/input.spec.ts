import { cell, expect, expectSound, test } from './support.js';

test('a click cycles shaded, dot, blank', async ({ page }) => {
  await page.goto('./?tapa/3/3/j8j');
  for (const mark of ['shaded', 'white', 'blank']) {
    await cell(page, 'r1c1').click();
    await expect(cell(page, 'r1c1')).toHaveAccessibleName(`r1c1, ${mark}`);
  }
  await expectSound(page);
});
