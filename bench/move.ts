// What one move on a half-solved 44×44 costs the page's main thread, from key press to paint.
// Run `npm run build:web` first. Arguments name the genres to time; with none, all are.
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { servePreview } from '../scripts/preview.js';
import type { Marks } from '../src/board/marks.js';
import type { Puzzle } from '../src/board/puzzle.js';
import { writeJson } from '../src/formats/json.js';
import { generatePuzzle } from '../src/generate/generate.js';
import { GENRES } from '../src/genres/all.js';
import { startingMarks } from '../src/genres/puzzles.js';
import { bordersWhere, hasBorder } from '../src/layers/rooms/rooms.js';
import { quantile } from './timing.js';

const SIDE = 44;
const TILE = 11;
const MOVES = 40;

/** An easy puzzle repeated to fill the board. The seams break rules, which adds to the drawing. */
function tiled(genre: string): { puzzle: Puzzle; marks: Marks } {
  const size = { width: TILE, height: TILE };
  const { puzzle: tile, answer } = generatePuzzle({
    genre,
    ...size,
    difficulty: 'easy',
    seed: 'bench',
  });
  const board = { width: SIDE, height: SIDE };
  const repeats = SIDE / TILE;
  const copyOf = (cell: number): number =>
    Math.floor(cell / SIDE / TILE) * repeats + Math.floor((cell % SIDE) / TILE);
  const sources = Array.from(
    { length: SIDE * SIDE },
    (_, cell) => (Math.floor(cell / SIDE) % TILE) * TILE + (cell % TILE),
  );
  const margin = (clues: Puzzle['clues']): Puzzle['clues'] =>
    Array.from({ length: SIDE }, (_, line) => clues[line % TILE]?.map((n) => +n * repeats) ?? null);
  const copies = Array.from({ length: repeats ** 2 }, (_, copy) =>
    (tile.paths ?? []).map((path) =>
      path.map(({ row, col }) => ({
        row: row + TILE * Math.floor(copy / repeats),
        col: col + TILE * (copy % repeats),
      })),
    ),
  );
  const parted = (one: number, other: number): boolean =>
    copyOf(one) !== copyOf(other) || hasBorder(tile, sources[one], sources[other]);
  const puzzle: Puzzle = {
    genre,
    ...board,
    clues: sources.map((source) => tile.clues[source]),
    ...(tile.borders && { borders: bordersWhere(board, parted) }),
    ...(tile.paths && { paths: copies.flat() }),
    ...(tile.rowClues && { rowClues: margin(tile.rowClues) }),
    ...(tile.colClues && { colClues: margin(tile.colClues) }),
  };
  const marks = startingMarks(puzzle).map((given, cell) =>
    cell < sources.length / 2 ? answer[sources[cell]] : given,
  );
  return { puzzle, marks };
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
  const named = process.argv.slice(2);
  for (const id of named.length > 0 ? named : GENRES.map((genre) => genre.id)) {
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
