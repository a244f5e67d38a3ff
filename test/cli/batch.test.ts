import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { writeFileAtomic } from '../../src/cli/files.js';
import { scratchFolder, shadewright, startShadewright } from '../support/cli.js';

const RING = 'https://puzz.link/p?tapa/3/3/j8j';
const ENDLESS = ['kurotto/9/9/', '--limit', '1e15'];

describe.each(['1', '2'])('with --jobs %s', (jobs) => {
  test('a batch keeps its order and survives bad lines', () => {
    const links = Array.from(
      { length: 600 },
      (_, at) => `https://puzz.link/p?kurotto/2/1/+${(256 + at).toString(16)}g`,
    );
    const input = ['\uFEFF# my list', 'nonsense', '', ...links, 'tapa/3/3/!', RING].join('\r\n');
    const { status, json } = shadewright(['solve', '-', '--json', '--jobs', jobs], { input });
    expect(json.map((result) => result.url ?? result.line)).toEqual([2, ...links, 604, RING]);
    expect(status).toBe(2);
  });

  test('answers come before the input ends, and a closed pipe ends the run quietly', async () => {
    const child = startShadewright(['solve', '-', '--json', '--jobs', jobs]);
    const errors = text(child.stderr);
    child.stdin.write(`${RING}\n`);
    expect(String(await once(child.stdout, 'data'))).toContain('"unique"');
    child.stdout.destroy();
    child.stdin.write(`${RING}\n`);
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await errors).toBe('');
  });

  test('Ctrl-C stops a long search and keeps what was printed', async () => {
    const child = startShadewright(['count', RING, ...ENDLESS, '--jobs', jobs]);
    expect(String(await once(child.stdout, 'data'))).toBe('Tapa 3×3 has exactly 1 answer.\n');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });
});

test('a worker that dies gets a message, not a hang', async () => {
  const folder = scratchFolder({
    'die.cjs': `if (!require('worker_threads').isMainThread) performance.now = () => process.exit(7);`,
  });
  const child = startShadewright(
    ['solve', RING, RING, '--jobs', '2'],
    ['--require', join(folder, 'die.cjs')],
  );
  const errors = text(child.stderr);
  expect(await once(child, 'exit')).toEqual([2, null]);
  expect(await errors).toMatch(/^shadewright: a worker thread stopped: .*\n$/);
});

vi.mock('node:fs', { spy: true });

test('a failed write leaves the existing file, and no other', async () => {
  const folder = scratchFolder({ 'out.svg': 'old' });
  const path = join(folder, 'out.svg');
  const { mode } = statSync(path);
  vi.mocked((await import('node:fs')).renameSync).mockImplementationOnce(() => {
    throw new Error('the disk is full');
  });
  expect(() => writeFileAtomic(path, 'new')).toThrow(`cannot write ${path}: the disk is full`);
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['out.svg']]);
  writeFileAtomic(path, 'new');
  expect([readFileSync(path, 'utf8'), statSync(path).mode]).toEqual(['new', mode]);
});
