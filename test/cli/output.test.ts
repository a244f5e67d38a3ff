import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, scratchFolder, shadewright } from '../support/cli.js';

const RING = 'https://puzz.link/p?tapa/3/3/j8j';

/** Runs a line of shell in which `"$@"` is the command line. */
const shell = (line: string, cwd: string) =>
  spawnSync('bash', ['-c', line, 'bash', process.execPath, CLI], { cwd, encoding: 'utf8' });

describe.skipIf(process.platform === 'win32')('a write that falls short', () => {
  test.each(['convert kurotto/40/40/ --to text', '--help'])('of %s is an error', (args) => {
    const { status, stderr } = shell(`ulimit -f 1; "$@" ${args} > out`, scratchFolder());
    expect(stderr).toContain('shadewright: cannot write the output: file too large\n');
    expect(status).toBe(2);
  });

  test.runIf(existsSync('/dev/full'))('on a full device is an error', () => {
    const { status, stderr } = shell('"$@" --version > /dev/full', scratchFolder());
    expect(stderr).toBe('shadewright: cannot write the output: no space left on device\n');
    expect(status).toBe(2);
  });

  test('keeps the file that was there', () => {
    const cwd = scratchFolder({ 'a.svg': 'old' });
    const { status, stderr } = shell('ulimit -f 1; "$@" render kurotto/60/60/ -o a.svg', cwd);
    expect(stderr).toContain('cannot write a.svg: file too large');
    expect([status, readdirSync(cwd)]).toEqual([2, ['a.svg']]);
    expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toBe('old');
  });
});

test.each([
  ['old.pdf', 'book', RING, 'absent.txt', '-o', 'old.pdf'],
  ['old.pdf', 'book', 'list.txt', '-o', 'old.pdf'],
  ['tapa-rungs.json', ...'study rungs --samples 1 --out . --puzzles list.txt'.split(' ')],
])('a bad input keeps %s from %s', (name, ...args) => {
  const cwd = scratchFolder({ [name]: 'old', 'list.txt': `${RING}\ntapa/3/3/!\n${RING}\n` });
  const { status, stderr } = shadewright(args, { cwd });
  expect([status, readFileSync(join(cwd, name), 'utf8')]).toEqual([2, 'old']);
  expect(stderr).toContain('the existing file is kept');
});

test('-o writes through a chain of links that ends nowhere yet', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'site/pages'), { recursive: true });
  symlinkSync('site/pages', join(cwd, 'pages'));
  symlinkSync('pages/today.svg', join(cwd, 'latest.svg'));
  symlinkSync('../new.svg', join(cwd, 'pages/today.svg'));
  expect(shadewright(['render', RING, '-o', 'latest.svg'], { cwd }).status).toBe(0);
  expect(lstatSync(join(cwd, 'latest.svg')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(cwd, 'site/new.svg'), 'utf8')).toContain('<svg');

  symlinkSync('loop.svg', join(cwd, 'loop.svg'));
  const { stderr } = shadewright(['render', RING, '-o', 'loop.svg'], { cwd });
  expect(stderr).toContain('cannot write loop.svg: too many symbolic links');
});

describe('text that could steer a terminal', () => {
  const title = 'a\u001b[2Jb\u009b2Jc\u007fd\u202ee\u2066f\u2028g\rh';
  const STEERING = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028]/u;
  const input = JSON.stringify({
    genre: 'kurotto',
    width: 2,
    height: 1,
    clues: [[1], null],
    title,
  });

  test.each([
    'solve -',
    'hint - --json',
    'convert - --to text',
    'convert - --to pzprv3',
    'convert - --to json',
    `solve ${title}`,
    `solve - --${title}`,
    `generate kurotto --size 4 --difficulty easy --json --seed ${title}`,
  ])('is not passed on by %j', (line) => {
    const { stdout, stderr } = shadewright(line.split(' '), { input });
    expect(stdout + stderr).toMatch(/2Jb/);
    expect(stdout + stderr).not.toMatch(STEERING);
  });

  test('comes back whole from JSON', () => {
    const order = ['generate', 'kurotto', '--size', '4', '--difficulty', 'easy', '--json'];
    expect(shadewright([...order, '--seed', title]).json[0].seed).toBe(title);
  });
});
