import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

export const HOW_TO_GET_CHROMIUM =
  'Run `npx playwright install chromium`, put chromium on your PATH, or set CHROME_PATH.';

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser named by CHROME_PATH, or else one on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  return [process.env.CHROME_PATH, findProgram(...NAMES), chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}
