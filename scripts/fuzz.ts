import { Command } from 'commander';
import { Random } from '../src/board/random.js';
import { GENRES } from '../src/genres/index.js';
import { crossCheck } from '../test/support/cross-check.js';
import { randomPuzzle } from '../test/support/random-puzzles.js';

const { boards, cells, seed, genre } = new Command('npm run fuzz --')
  .description('Check every engine against brute force on random boards.')
  .option('--boards <n>', 'boards for each genre', Number, 100_000)
  .option('--cells <n>', 'the most cells on a board', Number, 16)
  .option('--seed <s>', 'which boards', '1')
  .option('--genre <id>', 'this genre only')
  .parse()
  .opts();

for (const { id } of GENRES.filter((candidate) => !genre || candidate.id === genre)) {
  const statuses: Record<string, number> = {};
  for (let index = 0; index < boards; index++) {
    const puzzle = randomPuzzle(id, new Random('fuzz', seed, id, index), cells);
    try {
      const status = crossCheck(puzzle);
      statuses[status] = (statuses[status] ?? 0) + 1;
    } catch (error) {
      console.error(`The engines disagree on board ${index}: ${JSON.stringify(puzzle)}`);
      throw error;
    }
  }
  console.log(`${id}: all engines agree on ${boards} boards`, statuses);
}
