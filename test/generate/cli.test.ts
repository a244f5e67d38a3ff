import { once } from 'node:events';
import { expect, test } from 'vitest';
import { generate, writePuzzle } from '../../src/index.js';
import { shadewright, startShadewright } from '../support/cli.js';

const run = (line: string, input?: string) => shadewright(line.split(' '), { input });
const SMALL = 'generate kurotto --size 7x5 --difficulty easy --seed 12';

test('any --jobs and --from give the puzzles that the library gives', () => {
  const { status, json } = run(`${SMALL} --count 6 --json`);
  expect(status).toBe(0);
  expect(run(`${SMALL} --count 6 --json --jobs 3`).json).toEqual(json);
  expect(run(`${SMALL} --count 2 --from 4 --json`).json).toEqual(json.slice(4));
  const options = { width: 7, height: 5, difficulty: 'easy', seed: 12, index: 5 } as const;
  const { puzzle, ...fields } = generate('kurotto', options);
  const url = writePuzzle(puzzle, 'puzzlink').text;
  expect(json[5]).toEqual({ genre: 'kurotto', width: 7, height: 5, url, ...fields });
});

test('a pipe gets one link a line', () => {
  const { stdout, stderr } = run(`${SMALL} --count 3`);
  expect(stdout).toMatch(/^(https:\S+\n){3}$/);
  expect(stderr).toBe('');
  const verdicts = run('solve - --json', stdout).json.map(({ status }) => status);
  expect(verdicts).toEqual(['unique', 'unique', 'unique']);
});

test('a request that cannot be met exits with 3 and prints no puzzle', () => {
  const result = run('generate tapa --size 4 --difficulty expert --symmetry quarter-turn --seed 1');
  expect(result).toMatchObject({ status: 3, stdout: '' });
  expect(result.stderr).toMatch(/^shadewright: no expert 4×4 Tapa was found.*\n$/);
});

test.each([
  ['generate sudoku', /not supported/],
  ['generate tapa --size big', /12x8/],
  ['generate tapa --size 40x40', /from 4 to 30/],
  ['generate tapa --rung cape', /count, table, probe/],
  ['generate tapa --rung table --difficulty easy', /cannot be used with/],
])('%s is refused', (line, message) => {
  expect(run(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('Ctrl-C keeps the lines that were printed', async () => {
  const child = startShadewright(`${SMALL} --count 100000 --jobs 2`.split(' '));
  let printed = '';
  child.stdout.on('data', (data) => (printed += data));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  await once(child, 'close');
  expect(printed).toMatch(/^(https:\S+\n)+$/);
});
