import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, startShadewright } from '../support/cli.js';

const RING = 'https://puzz.link/p?tapa/3/3/j8j';
/** Far too many answers to count. */
const ENDLESS = 'https://puzz.link/p?kurotto/9/9/zzzzg';
const COUNT = ['count', '--limit', '1e15'];

/** Node's arguments for a clock that gains ten seconds each time it is read. */
function hurried() {
  const script = 'let now = 0; performance.now = () => (now += 10_000);';
  return ['--require', join(scratchFolder({ 'clock.cjs': script }), 'clock.cjs')];
}

async function run(args: string[]) {
  const child = startShadewright(args, hurried());
  child.stdout.resume();
  return (await child.stderr.toArray()).join('');
}

describe('work without a limit', () => {
  test.each(['1', '2'])('is named while it runs, with --jobs %s', async (jobs) => {
    const child = startShadewright([...COUNT, '-', '--jobs', jobs], hurried());
    child.stdin.end(`${ENDLESS}\n${ENDLESS}\n`);
    const [line] = await once(createInterface(child.stderr), 'line');
    expect(line).toMatch(/^shadewright: standard input, line \d: still working on Kurotto 9×9/);
    expect(line).toContain(ENDLESS);
    expect(line).toContain('--timeout');
  });

  test.each(['solve', 'explain', 'hint', 'grade'])('is named once by %s', async (command) => {
    expect((await run([command, 'tapa/3/3/o'])).match(/still working on Tapa 3×3/g)).toHaveLength(
      1,
    );
  });

  test('is not work with a limit', async () => {
    expect(await run(['solve', RING, '--timeout', '1e6'])).toBe('');
  });
});

test('with --jobs, all that is finished comes out ahead of a stuck puzzle', async () => {
  // So many that the threads are taking them in chunks by then.
  const quick = 1500;
  const child = startShadewright([...COUNT, '-', '--jobs', '2']);
  child.stdin.end(`${RING}\n`.repeat(quick) + `${ENDLESS}\n${RING}\n`);
  let seen = 0;
  for await (const line of createInterface(child.stdout)) {
    expect(line).toBe('Tapa 3×3 has exactly 1 answer.');
    if (++seen === quick) child.kill('SIGINT');
  }
  expect(seen).toBe(quick);
});

test('play outlives a rebuild, and serves the new app', async () => {
  const root = scratchFolder();
  for (const path of ['package.json', 'dist/cli'])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const web = join(root, 'dist/web');
  const build = (name: string) => {
    mkdirSync(web);
    writeFileSync(join(web, 'index.html'), name);
    writeFileSync(join(web, `${name}.js`), name);
  };
  build('old');
  const args = [join(root, 'dist/cli/main.cjs'), 'play', '--port', '0', '--no-open'];
  const server = spawn(process.execPath, args);
  onTestFinished(() => void server.kill());
  const address = String((await once(server.stdout, 'data'))[0]).trim();
  const get = (path: string) =>
    fetch(address + path).then((response) => (response.ok ? response.text() : response.status));

  expect(await get('old.js')).toBe('old');
  rmSync(web, { recursive: true });
  expect([await get(''), await get('old.js')]).toEqual([404, 404]);
  build('newer');
  expect([await get(''), await get('newer.js')]).toEqual(['newer', 'newer']);
});
