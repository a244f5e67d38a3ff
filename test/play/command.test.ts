import { once } from 'node:events';
import { expect, test } from 'vitest';
import { readPuzzle } from '../../src/formats/read.js';
import { shadewright, startShadewright } from '../support/cli.js';

async function serve(...args: string[]) {
  const child = startShadewright(['play', ...args, '--port', '0', '--no-open']);
  const [line] = await once(child.stdout, 'data');
  return new URL(`${line}`.trim());
}

test('play serves the app on loopback, at the address of its input', async () => {
  const url = await serve('https://puzz.link/p?tapa/3/3/j.j', '--nonzero-question');
  expect([url.hostname, url.search]).toEqual([
    '127.0.0.1',
    '?tapa/3/3/j.j&reading=nonzero-question',
  ]);
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="(.+?\.js)"/.exec(page)![1], url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect((await fetch(new URL('cli.js', url))).status).toBe(404);

  const second = shadewright(['play', '--port', url.port, '--no-open']);
  expect(second.stderr).toBe(
    `shadewright: cannot listen on port ${url.port}: address already in use\n`,
  );
  expect(second.status).toBe(2);
});

test('play passes on what a link cannot hold', async () => {
  const url = await serve('genre: tapa\ntitle: A/B #1\n. . .\n. 8 .\n. . .');
  const [, file] = url.hash.split('/');
  expect(readPuzzle(decodeURIComponent(file)).puzzle.title).toBe('A/B #1');
});

test('play refuses a bad input before it listens', () => {
  const { status, stdout, stderr } = shadewright([
    'play',
    'https://puzz.link/p?sudoku/3/3/j',
    '--no-open',
  ]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('"sudoku" is not supported');
});
