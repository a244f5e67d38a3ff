// Rebuilds the shipped bank and measures which grades each size can produce.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { generate, generateMany, type GenerateOptions } from '../src/api/generate.js';
import { ShadewrightError } from '../src/board/errors.js';
import { writeLink } from '../src/formats/puzzlink.js';
import type { BankLinks } from '../src/generate/bank.js';
import type { MissedGrades } from '../src/generate/reach.js';
import { ORDERABLE_DIFFICULTIES, orderableRungs } from '../src/generate/request.js';
import { GENRES } from '../src/genres/all.js';

const BANKED = [
  { side: 7, count: 2 },
  { side: 10, count: 4 },
];
const MEASURED = ['4x4', '4x5', '4x6', '4x8', '5x5', '5x6', '6x6', '7x7'];
/** A grade is within reach if this many seeds in a row deliver it. */
const SEEDS = 4;

function mapped<Key, Value>(
  keys: readonly Key[],
  entry: (key: Key) => [string, Value],
): Record<string, Value> {
  return Object.fromEntries(keys.map(entry));
}

function bankOf(genre: string): BankLinks[string] {
  return mapped(BANKED, ({ side, count }) => [
    `${side}x${side}`,
    mapped(ORDERABLE_DIFFICULTIES, (difficulty) => {
      const made = generateMany(genre, count, { width: side, difficulty, seed: 'bank' });
      return [difficulty, Array.from(made, ({ puzzle }) => writeLink(puzzle))];
    }),
  ]);
}

function delivers(genre: string, options: GenerateOptions): boolean {
  try {
    for (let seed = 0; seed < SEEDS; seed++) generate(genre, { ...options, seed });
    return true;
  } catch (error) {
    if (error instanceof ShadewrightError && error.code === 'out-of-budget') return false;
    throw error;
  }
}

function missedIn(genre: string): MissedGrades[string] {
  return mapped(MEASURED, (size) => {
    const [width, height] = size.split('x').map(Number);
    const missed = [
      ...ORDERABLE_DIFFICULTIES.filter(
        (difficulty) => !delivers(genre, { width, height, difficulty }),
      ),
      ...orderableRungs(genre).filter((rung) => !delivers(genre, { width, height, rung })),
    ];
    console.log(
      `${genre} ${size}: ${missed.length > 0 ? `no ${missed.join(', ')}` : 'every grade'}`,
    );
    return [size, missed];
  });
}

async function save(name: string, data: object): Promise<void> {
  const file = new URL(`../src/generate/${name}`, import.meta.url);
  const text = JSON.stringify({ version: 1, ...data });
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), parser: 'json' }));
}

await save('bank.json', { links: mapped(GENRES, ({ id }) => [id, bankOf(id)]) });
await save('reach.json', { missed: mapped(GENRES, ({ id }) => [id, missedIn(id)]) });
