import { expect, test } from '@playwright/test';
import { firefox, webkit, type Browser } from './other-browsers.js';
import { shadedIn, TAPA } from './puzzles.js';

const SHADED = `[...document.querySelectorAll('[role=gridcell]')]
  .map((cell) => cell.getAttribute('aria-label').split(', '))
  .filter(([, mark]) => mark === 'shaded')
  .map(([name]) => name)`;
const SOLVED = `[...document.querySelectorAll('h2')].some((one) => one.textContent.includes('Solved'))`;

async function solveByHintsAndReload(browser: Browser, url: string) {
  await browser.visit(url);
  await expect(async () => {
    await browser.click('.tools .primary');
    expect(await browser.evaluate(SOLVED)).toBe(true);
  }).toPass({ intervals: [20], timeout: 70_000 });
  expect(await browser.evaluate(SHADED)).toEqual(shadedIn(TAPA));
  await browser.reload();
  await expect.poll(() => browser.evaluate(SHADED)).toEqual(shadedIn(TAPA));
  expect(await browser.evaluate(SOLVED)).toBe(true);
  const width = `document.querySelector('[role=gridcell]').getBoundingClientRect().width`;
  expect(await browser.evaluate(width)).toBeGreaterThan(30);
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name}: a puzzle solved by hints is still solved after a reload`, async ({ baseURL }) => {
    const browser = await launch();
    test.skip(!browser && !process.env.SHADEWRIGHT_ALL_BROWSERS, `${name} is not installed`);
    if (!browser) throw new Error(`${name} is not installed; .ci/run names its packages`);
    await solveByHintsAndReload(browser, new URL(TAPA.link, baseURL).href).finally(browser.close);
  });
}
