import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const LINK = 'https://puzz.link/p?tapa/3/3/j8j';
const project = mkdtempSync(join(tmpdir(), 'shadewright-user-'));
const bin = join(project, 'node_modules/.bin/shadewright');

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: project, encoding: 'utf8' });
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

beforeAll(() => {
  // Set this to a git URL to test that way of installing instead.
  let source = process.env.SHADEWRIGHT_PACKAGE;
  if (!source) {
    run('npm', 'pack', resolve('.'), '--ignore-scripts', '--silent');
    source = `./${readdirSync(project)[0]}`;
  }
  write('package.json', '{ "type": "module" }');
  run('npm', 'install', '--prefer-offline', '--silent', source);
});

afterAll(() => rmSync(project, { recursive: true }));

test('the package holds its build and nothing else', () => {
  const files = readdirSync(join(project, 'node_modules/shadewright'));
  expect(files.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
});

test('the commands run', () => {
  expect(JSON.parse(run(bin, 'solve', LINK, '--json')).status).toBe('unique');
  expect(JSON.parse(run(bin, 'explain', LINK, '--json')).finished).toBe(true);
  const links = run(bin, 'generate', 'kurotto', '--size', '6x6', '--count', '2', '--jobs', '2');
  write('links.txt', links);
  run(bin, 'book', 'links.txt', '-o', 'book.pdf', '--title', 'パズル');
  expect(readFileSync(join(project, 'book.pdf'), 'latin1')).toMatch(/^%PDF/);
  run(bin, 'render', LINK, '-o', 'board.png');
  expect(readFileSync(join(project, 'board.png'), 'latin1')).toMatch(/^.PNG/);
  run(bin, 'study', 'rungs', '--samples', '2', '--out', 'lab');
  expect(readdirSync(join(project, 'lab')).join()).toContain('.svg');
});

test('play serves the app', async () => {
  const server = spawn(bin, ['play', '--port', '0', '--no-open'], { cwd: project });
  onTestFinished(() => void server.kill());
  const address = String((await once(server.stdout, 'data'))[0]).trim();
  const page = await (await fetch(address)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)![1];
  expect((await fetch(new URL(script, address))).status).toBe(200);
});

test('the library loads no PDF, plot or command-line dependency', () => {
  write(
    'hooks.js',
    `import { writeSync } from 'node:fs';
    export function resolve(name, context, next) {
      if (/^[a-z@]/.test(name) && !name.startsWith('file:')) writeSync(1, name.split('/')[0] + ' ');
      return next(name, context);
    }`,
  );
  write(
    'use.js',
    `import { register } from 'node:module';
    register('./hooks.js', import.meta.url);
    const { readPuzzle, solve } = await import('shadewright');
    console.log(solve(readPuzzle('${LINK}').puzzle).status);`,
  );
  // In Node, fflate imports `module`.
  const words = new Set(run(process.execPath, 'use.js').trim().split(' '));
  expect(words).toEqual(
    new Set(['shadewright', 'module', 'fflate', 'papaparse', 'pure-rand', 'valibot', 'unique']),
  );
});

test('TypeScript sees its types', () => {
  write(
    'use.ts',
    `import { readPuzzle, solve, type Puzzle } from 'shadewright';
    import { renderBook } from 'shadewright/print';
    const puzzle: Puzzle = readPuzzle('${LINK}').puzzle;
    export const pages: number = (await renderBook([puzzle])).pages;
    // @ts-expect-error A status is not a number.
    export const status: number = solve(puzzle).status;`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(run(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.ts')).toBe('');
});

test('it bundles for a browser, and runs with none of Node', async () => {
  write(
    'page.js',
    `import { generate, readPuzzle, solve, writePuzzle } from 'shadewright';
    const { text } = writePuzzle(generate('tapa', { width: 5, seed: 1 }).puzzle, 'penpa');
    report(solve(readPuzzle(text).puzzle).status);`,
  );
  const lib = { entry: 'page.js', formats: ['iife' as const], name: 'page' };
  const config = { root: project, configFile: false as const, build: { lib, write: false } };
  const [{ output }] = (await build(config)) as Rolldown.RolldownOutput[];
  let status;
  const report = (found: string) => (status = found);
  runInNewContext(output[0].code, { report, performance, TextEncoder, TextDecoder, atob, btoa });
  expect(status).toBe('unique');
});
