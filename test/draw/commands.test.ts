import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { CLI, scratchFolder, shadewright } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const UNIQUE = 'https://puzz.link/p?tapa/3/3/j8j';
const SEVERAL = 'https://puzz.link/p?kurotto/3/1/g1g';
const IMPOSSIBLE = 'https://puzz.link/p?kurotto/3/1/g5g';

function inFolder(files = {}) {
  const cwd = scratchFolder(files);
  return {
    run: (args, input) => shadewright(args, { cwd, input }),
    read: (name) => readFileSync(join(cwd, name)),
    list: (name) => readdirSync(join(cwd, name)).sort(),
    has: (name) => existsSync(join(cwd, name)),
  };
}

/** The darkest grey well inside each cell of a 3×3 board's PNG. */
function darkestByCell(png) {
  const image = `<image width="288" height="288" href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="288" height="288">${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return Array.from({ length: 9 }, (_, cell) => {
    const [left, top] = [44 + 80 * (cell % 3), 44 + 80 * Math.floor(cell / 3)];
    const at = (index) => pixels[4 * ((top + Math.floor(index / 40)) * 288 + left + (index % 40))];
    return Math.min(...Array.from({ length: 1600 }, (_, index) => at(index)));
  });
}

test('a PNG has its digits, and with --solution its shading', () => {
  const { run, read } = inFolder();
  expect(run(['render', UNIQUE, '-o', 'a.png']).status).toBe(0);
  expect(darkestByCell(read('a.png'))).toEqual([255, 255, 255, 255, 0, 255, 255, 255, 255]);
  run(['render', UNIQUE, '--solution', '-o', 'b.PNG']);
  expect(darkestByCell(read('b.PNG'))).toEqual([64, 64, 64, 64, 0, 64, 64, 64, 64]);
});

test('render writes SVG and PDF by the ending, and refuses another', async () => {
  const { run, read } = inFolder();
  run(['render', UNIQUE, '-o', 'a.svg']);
  expect(read('a.svg').toString()).toContain('>8</text>');
  run(['render', UNIQUE, '--paper', 'Letter', '-o', 'a.pdf']);
  expect((await readPdf(read('a.pdf'))).pages).toMatchObject([{ width: 612, lines: ['8'] }]);
  expect(run(['render', UNIQUE, '-o', 'a.gif'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.svg, .png or .pdf'),
  });
});

test('--solution owns up to several answers or none', () => {
  const { run, has } = inFolder();
  expect(run(['render', SEVERAL, '--solution', '-o', 'a.svg'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('more than one answer'),
  });
  expect(run(['render', IMPOSSIBLE, '--solution', '-o', 'b.svg']).status).toBe(1);
  expect([has('a.svg'), has('b.svg')]).toEqual([true, false]);
});

test('book takes a pipe, and reports a bad line and a flawed puzzle', async () => {
  const { run, read } = inFolder();
  const input = [UNIQUE, 'https://puzz.link/p?tapa/x', SEVERAL].join('\n');
  const { status, stdout, stderr } = run(['book', '-', '--per-page', '1', '-o', 'a.pdf'], input);
  expect([status, stdout]).toEqual([2, 'Wrote a.pdf: 2 puzzles, 6 pages.\n']);
  expect(stderr).toMatch(/line 2.*\n.*puzzle 2 has more than one answer/);
  expect((await readPdf(read('a.pdf'))).pages).toHaveLength(6);
});

test('an unprintable title names --font and leaves the old file', () => {
  const { run, read } = inFolder({ 'a.pdf': 'old' });
  const { status, stderr } = run(['book', UNIQUE, '--title', '퍼즐', '-o', 'a.pdf']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/U\+D37C.*--font/);
  expect(read('a.pdf').toString()).toBe('old');
});

test.each([
  [['missing.txt'], /cannot read missing.txt[^]*existing file is kept/],
  [['--paper', '6x9'], /"6x9" is not a paper size.*6x9in/],
  [['--paper', '0x9in'], /each side must be from 90 to 1200 mm/],
  [['--paper', '6x9in', '--gutter', '3in'], /a gutter of 3 in leaves no room on 6x9in paper/],
  [['--gutter', 'wide'], /"wide" is not a gutter/],
])('book with %j names the cause and keeps the old book', (args, cause) => {
  const { run, read } = inFolder({ 'old.pdf': 'old', 'good.txt': UNIQUE });
  expect(run(['book', 'good.txt', ...args, '-o', 'old.pdf'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(read('old.pdf').toString()).toBe('old');
});

test('render draws a step, and keeps the old file if that is past the end', () => {
  const { run, read } = inFolder();
  expect(run(['render', UNIQUE, '--step', '1', '-o', 'a.svg']).status).toBe(0);
  expect(run(['render', UNIQUE, '--step', '2', '-o', 'a.svg'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('step 2 is past the end: the explanation has 1 step'),
  });
  expect(read('a.svg').toString()).toContain('>Step 1: ');
});

test('render puts a batch into a folder, and goes on past a puzzle without an answer', () => {
  const { run, list } = inFolder({ 'links.txt': [UNIQUE, IMPOSSIBLE, UNIQUE].join('\n') });
  expect(run(['render', 'links.txt', '-o', 'out/']).stdout).toBe('Wrote 3 files in out/\n');
  expect(list('out')).toEqual(['001-tapa.svg', '002-kurotto.svg', '003-tapa.svg']);
  expect(run(['render', 'links.txt', '--solution', '--format', 'png', '-o', 'b']).status).toBe(1);
  expect(list('b')).toEqual(['001-tapa-answer.png', '003-tapa-answer.png']);
  expect(run(['render', 'links.txt', '-o', 'one.svg']).status).toBe(2);
});

test('only the print entry loads the PDF libraries', () => {
  const loadedBy = (path) => {
    const code = readFileSync(path, 'utf8');
    const imports = [...code.matchAll(/^(?:import|export) (?:.* from )?"(\..+)";$/gm)];
    return [code, ...imports.flatMap(([, name]) => loadedBy(join(dirname(path), name)))];
  };
  const isHeavy = (entry) =>
    loadedBy(join(dirname(CLI), '..', entry)).some((code) => code.includes('PDFDocument'));
  expect([isHeavy('index.js'), isHeavy('print.js')]).toEqual([false, true]);
});

test('the PNG of a long board is scaled down to 4096 pixels', () => {
  const cwd = scratchFolder();
  expect(shadewright(['render', 'tapa/128/1/', '-o', 'a.png'], { cwd }).status).toBe(0);
  const PNG_WIDTH_AT = 16;
  expect(readFileSync(join(cwd, 'a.png')).readUInt32BE(PNG_WIDTH_AT)).toBe(4096);
});
