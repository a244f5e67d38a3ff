// What one move on a half-solved 44×44 costs the page's main thread, from key press to paint.
// Run `npm run build:web` first.
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { servePreview } from '../scripts/preview.js';
import { OPEN, WHITE, type Marks } from '../src/board/marks.js';
import type { Puzzle } from '../src/board/puzzle.js';
import { writeJson } from '../src/formats/json.js';
import { generatePuzzle } from '../src/generate/generate.js';
import { GENRES } from '../src/genres/all.js';
import { verdictOf } from '../src/solve/verdict.js';
import { quantile } from './timing.js';

const SIDE = 44;
const TILE = 10;
const MOVES = 40;

/** An easy puzzle repeated to fill the board. The seams break rules, which adds to the drawing. */
function tiled(genre: string): { puzzle: Puzzle; marks: Marks } {
  const size = { width: TILE, height: TILE };
  const { puzzle: tile } = generatePuzzle({ genre, ...size, difficulty: 'easy', seed: 'bench' });
  const answer = verdictOf(tile).answer as Marks;
  const sources = Array.from(
    { length: SIDE * SIDE },
    (_, cell) => (Math.floor(cell / SIDE) % TILE) * TILE + ((cell % SIDE) % TILE),
  );
  const clues = sources.map((source) => tile.clues[source]);
  const marks = Uint8Array.from(sources, (source, cell) =>
    cell < sources.length / 2 ? answer[source] : clues[cell] ? WHITE : OPEN,
  );
  return { puzzle: { genre, width: SIDE, height: SIDE, clues }, marks };
}

/** Milliseconds of processor time for each move. */
async function timeMoves(page: Page): Promise<number[]> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)))');
    const { metrics } = await browser.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  await page.locator('[role=grid]').focus();
  for (let jump = 0; jump < 3; jump++) await page.keyboard.press('PageDown');
  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    await page.keyboard.press('ArrowRight');
    const before = await busy();
    await page.keyboard.press('Space');
    times.push((await busy()) - before);
  }
  return times;
}

const server = await servePreview();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const { id } of GENRES) {
    const { puzzle, marks } = tiled(id);
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${server.url}#play/${encodeURIComponent(writeJson(puzzle, { marks }))}`);
    const times = await timeMoves(page);
    const at = (share: number): string => quantile(times, share).toFixed(1);
    console.log(`${id}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
