import type { Page } from '@playwright/test';
import { HARD, TAPA, visit } from './puzzles.js';
import { button, cell, expect, expectSound, PHONE, test } from './support.js';

test('a hint leads to its lesson, which can be tried, and back', async ({ page }) => {
  await visit(page, TAPA.link);
  await button(page, 'Hint').click();
  await button(page, 'Why?').click();
  const technique = await page.locator('.technique h2').innerText();
  await page.getByRole('link', { name: 'Lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(technique);
  await button(page, 'Show me').click();
  await button(page, 'Fill in').click();
  const marked = () =>
    page.getByRole('gridcell').evaluateAll((cells) => cells.map((box) => box.ariaLabel!));
  const answer = await marked();
  await expectSound(page);

  await button(page, 'Start again').click();
  const start = await marked();
  await expect(page.getByText('That’s it')).toBeHidden();
  const stray = cell(page, answer.find((label) => label.endsWith('blank'))!.split(', ')[0]);
  await stray.click();
  for (const label of answer.filter((other) => !start.includes(other))) {
    const [name, mark] = label.split(', ');
    await cell(page, name).click({ button: mark === 'white' ? 'right' : 'left' });
  }
  await expect(page.getByText('Clear the outlined mark')).toBeVisible();
  await expect(page.getByText('That’s it')).toBeHidden();
  await stray.click({ clickCount: 2 });
  await expect(page.getByText('That’s it')).toBeVisible();
  await page.getByRole('link', { name: 'Back to my puzzle' }).click();
  await expect(cell(page, 'r5c1')).toHaveAccessibleName(/clue 0/);
});

/** On the Japanese page, no run of Latin letters is left but the names of things. */
async function expectWorded(page: Page, locale: string) {
  const names = /Shadewright|English|puzz\.link|Penpa|pzprv3|JSON|CSV|LITS|https:\S*/g;
  const text = (await page.locator('body').ariaSnapshot()).replace(
    /^\s*- '?(\/.*|\w+)|\[\w+(=\w+)?\]/gm,
    '',
  );
  if (locale !== 'ja') return;
  expect(text.replace(names, '').match(/[a-z]{3,}/gi)).toBeNull();
  expect((await page.locator('p').allTextContents()).join('\n')).not.toMatch(/。 \S/);
}

for (const [locale, colorScheme, words] of [
  ['en', 'light', { dialogs: ['New', 'Open', 'More', 'Settings'], hint: 'Hint', why: 'Why?' }],
  ['ja', 'dark', { dialogs: ['新規', '開く', 'その他', '設定'], hint: 'ヒント', why: '理由' }],
] as const) {
  test.describe(`on a phone, ${locale}, ${colorScheme}`, () => {
    test.use({ ...PHONE, locale, colorScheme });

    test('every screen fits and passes axe', async ({ page }) => {
      await visit(page, TAPA.link);
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      await cell(page, 'r1c2').tap();
      await button(page, words.hint).tap();
      await button(page, words.why).tap();
      await expectSound(page);
      await expectWorded(page, locale);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
      for (const name of words.dialogs) {
        await button(page, name).tap();
        await expectSound(page);
        await expectWorded(page, locale);
        await page.keyboard.press('Escape');
      }
      for (const [screen, sign] of [
        ['learn', '.techniques a'],
        ['games', '.games li'],
      ]) {
        await page.locator(`.masthead a[href="#${screen}"]`).tap();
        await page.locator(sign).first().waitFor();
        await expectSound(page);
        await expectWorded(page, locale);
      }
    });
  });
}

test.describe('on a very small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('a broken rule, Keep and Discard, and a hint are in sight when they matter', async ({
    page,
  }) => {
    await visit(page, HARD);
    const scrollAway = () => page.locator('.surface-text').evaluate((box) => box.scrollTo(0, 999));
    await scrollAway();
    await button(page, 'Trial').tap();
    await button(page, 'Hint').tap();
    for (const name of ['Keep', 'Discard'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.note p')).toBeInViewport({ ratio: 0.9 });
    await scrollAway();
    for (const name of ['r1c2', 'r2c1']) await cell(page, name).tap();
    await expect(page.locator('.breach')).toBeInViewport({ ratio: 0.9 });
  });
});
