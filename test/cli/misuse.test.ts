import { expect, test } from 'vitest';
import { scratchFolder, shadewright } from '../support/cli.js';

const RING = 'https://puzz.link/p?tapa/3/3/j8j';

test('a bad link among several arguments is named by its place', () => {
  const { status, stdout, stderr } = shadewright(['convert', RING, 'tapa/129/3/a', RING]);
  expect([status, stdout]).toEqual([2, `${RING}\n${RING}\n`]);
  expect(stderr).toMatch(/^shadewright: input 2: the board is 129×3.*\n$/);
});

test('an empty argument, as from an unset variable, is called that', () => {
  const { status, stderr } = shadewright(['solve', '']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^shadewright: an input is empty;.*\n$/);
});

test.each([
  ['book', 'gone/out.pdf'],
  ['render', 'gone/out.svg', '--solution'],
])('%s refuses an unwritable output before it solves anything', (command, output, ...flags) => {
  // Solving this board would warn that it has several answers.
  const args = [command, 'tapa/2/2/j', '-o', output, ...flags];
  const { status, stderr } = shadewright(args, { cwd: scratchFolder() });
  expect(status).toBe(2);
  expect(stderr).toBe(`shadewright: cannot write ${output}: no such file or directory\n`);
});

test('a choice may be typed in any case', () => {
  expect(shadewright(['convert', RING, '--to', 'PZPRv3']).stdout).toMatch(/^pzprv3/);
  const order = ['generate', 'Tapa', '--size', '4', '--difficulty', 'Easy', '--seed', '1'];
  expect(shadewright([...order, '--json']).json).toMatchObject([
    { genre: 'tapa', difficulty: 'easy' },
  ]);
});

test('words inside a spreadsheet grid are quoted back', () => {
  const input = '3,,,\n,,about 12,\no,,,0\n';
  const { status, stderr } = shadewright(['convert', '-', '--genre', 'kurotto'], { input });
  expect(status).toBe(2);
  expect(stderr).toContain('line 2 has words in the middle of the grid, "about 12"');
});
