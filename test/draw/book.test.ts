import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bookLettering, bookPages } from '../../src/draw/book/book.js';
import { GENRES } from '../../src/genres/all.js';
import { emptyPuzzle } from '../../src/genres/puzzles.js';
import { renderBook, renderOutlinedSvg, renderPdf } from '../../src/print.js';
import { readPdf } from '../support/pdf.js';
import { sketch } from '../support/sketch.js';

const unique = sketch('tapa', '_ _ _ / _ 8 _ / _ _ _').puzzle;
const several = sketch('kurotto', '_ 1 _').puzzle;
const impossible = sketch('kurotto', '_ 5 _').puzzle;
const fontFile = (name) =>
  readFileSync(`node_modules/@fontsource/m-plus-1p/files/m-plus-1p-${name}`);
const bookOf = async (puzzles, options) => readPdf((await renderBook(puzzles, options)).pdf);

describe('a book', () => {
  test.each([
    [1, 13],
    [2, 7],
    [4, 4],
    [6, 3],
  ])('of 13 puzzles, %i a page, has %i pages of them', async (perPage, sheets) => {
    const { title, pages } = await bookOf(Array(13).fill(unique), { perPage, title: 'Sunday' });
    expect(title).toBe('Sunday');
    expect(pages).toHaveLength(1 + sheets + 2);
    expect(pages[0].lines).toContain(`13 puzzles · Answers from page ${sheets + 2}`);
    expect(pages[1].lines.filter((line) => line === 'Tapa')).toHaveLength(perPage);
    expect(pages.findIndex(({ lines }) => lines.includes('Answers'))).toBe(sheets + 1);
    pages.slice(1).forEach(({ lines }, index) => {
      expect(lines.slice(-2)).toEqual(['Sunday', `${index + 2}`]);
    });
  });

  test('shades the answer and not the puzzle', async () => {
    const { pages } = await bookOf([unique]);
    expect(pages.map(({ content }) => content.match(/ re\nf$/gm)?.length ?? 0)).toEqual([0, 0, 8]);
  });

  test('is on the paper asked for, and has the same bytes each time', async () => {
    expect((await bookOf([unique])).pages[0]).toMatchObject({ width: 595.28, height: 841.89 });
    const make = async () => (await renderBook([unique], { paper: 'letter' })).pdf;
    expect((await readPdf(await make())).pages[2]).toMatchObject({ width: 612, height: 792 });
    expect(await make()).toEqual(await make());
  });

  test.each(['en', 'ja'])('prints the rules of its genres in %s', async (lang) => {
    const all = GENRES.map(({ id }) => emptyPuzzle(id, { width: 2, height: 2 }));
    const squeezed = (lines) => lines.join('').replaceAll(' ', '');
    const front = async (puzzles) => squeezed((await bookOf(puzzles, { lang })).pages[0].lines);
    const mixed = await front(all);
    for (const rule of GENRES.flatMap(({ wording }) => wording.rules)) {
      expect(mixed).toContain(squeezed([rule[lang]]));
    }
    expect(await front([all[0]])).not.toContain(GENRES[1].wording.name[lang]);
  });

  test('grades a puzzle only if it is unique', async () => {
    const { lines } = (await bookOf([unique, several])).pages[1];
    expect(lines.slice(0, 7)).toEqual(['1', 'Tapa', 'Easy', '8', '2', 'Kurotto', '1']);
  });

  test('says which puzzles are not unique', async () => {
    const { pdf, statuses } = await renderBook([unique, several, impossible]);
    expect(statuses).toEqual(['unique', 'multiple', 'none']);
    const [, puzzles, answers] = (await readPdf(pdf)).pages.map(({ lines }) => lines.join(' '));
    expect(puzzles).toMatch(
      /2 Kurotto 1 This puzzle has more than one answer\. 3 Kurotto 5 This puzzle has no answer/,
    );
    expect(answers).toMatch(/One of several answers.*There is no answer/);
  });

  test('does not call a puzzle unique when the search was cut short', async () => {
    const open = emptyPuzzle('nurimisaki', { width: 12, height: 12 });
    const { pdf, statuses } = await renderBook([open], { budget: 1 });
    expect(statuses).toEqual(['unknown']);
    expect((await readPdf(pdf)).pages[1].lines.join(' ')).toContain('not proved');
  });

  test('reports progress and can be cancelled', async () => {
    const stop = new AbortController();
    const seen = [];
    const onProgress = (done, total) => seen.push([done, total]) === 2 && stop.abort();
    const book = renderBook([unique, unique], { onProgress, signal: stop.signal });
    await expect(book).rejects.toMatchObject({ code: 'cancelled' });
    expect(seen).toEqual([
      [0, 2],
      [1, 2],
    ]);
  });

  test.each([
    [[], {}, 'bad-input'],
    [[{}], {}, 'bad-input'],
    [Array(1001).fill(unique), {}, 'too-large'],
    [[unique], { perPage: 3 }, 'bad-option'],
    [[unique], { paper: 'a3' }, 'bad-option'],
    [[unique], { font: new Uint8Array(9) }, 'bad-option'],
    [[unique], { font: fontFile('latin-400-normal.woff').subarray(0, 900) }, 'bad-option'],
  ])('refuses bad arguments (%#)', async (puzzles, options, code) => {
    await expect(renderBook(puzzles, options)).rejects.toMatchObject({ code });
  });
});

describe('mixed sizes', () => {
  const sizes = [
    [10, 10],
    [44, 44],
    [1, 1],
    [40, 5],
    [1, 128],
    [7, 7],
    [128, 1],
    [17, 17],
    [5, 30],
    [9, 9],
  ];
  const entries = sizes.map(([width, height], index) => ({
    puzzle: { ...emptyPuzzle('nurimisaki', { width, height }), title: 'Wide '.repeat(4 * index) },
    status: index % 2 ? 'unique' : 'unknown',
    difficulty: 'extreme',
  }));

  test.each([1, 2, 4, 6])('stay on the page and off each other, %i a page', async (perPage) => {
    const design = { title: 'W'.repeat(200), perPage, paper: 'letter', language: 'en' };
    const { measure } = await bookLettering([], design);
    const boxOf = (shape) => {
      if (shape.kind === 'rect')
        return [shape.x, shape.y, shape.x + shape.width, shape.y + shape.height];
      const width = measure(shape.text, shape);
      const left = shape.x - (shape.anchor === 'end' ? width : 0);
      return [left, shape.y - 0.75 * shape.size, left + width, shape.y];
    };
    const pages = bookPages(entries, design, measure);
    const frames = pages.flatMap(({ shapes }) => shapes.filter(({ kind }) => kind === 'rect'));
    expect(frames).toHaveLength(2 * sizes.length);
    expect(frames[1].width / 44).toBeGreaterThan(11);
    for (const { shapes, width, height } of pages) {
      const boxes = shapes.filter(({ kind }) => kind === 'rect' || kind === 'text').map(boxOf);
      boxes.forEach(([left, top, right, bottom], index) => {
        expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThan(30);
        const touches = ([l, t, r, b]) => r > left && l < right && b > top && t < bottom;
        expect(boxes.slice(index + 1).filter(touches)).toEqual([]);
      });
    }
  });
});

describe('titles', () => {
  test.each([
    'Łamigłówki żółć',
    'Příliš žluťoučký',
    'Cafe\u0301 Dvor\u030ca\u0301k',
    'Câu đố Tiếng Việt',
    'Γρίφοι, Задачи',
    '週末のぬりみさき',
    'ハ\u309aス\u3099ル',
    '<script>&" (office\\)',
  ])('%s reads back', async (title) => {
    const { pages } = await readPdf(await renderPdf({ ...unique, title, author: 'Zoë' }));
    expect(pages.map(({ lines }) => lines)).toEqual([[title.normalize(), 'Zoë', '8']]);
  });

  test('a character that no font has is named, wherever it stands', async () => {
    const refusal = { code: 'missing-glyph', message: expect.stringContaining('퍼 (U+D37C)') };
    await expect(renderBook([unique], { title: '퍼즐' })).rejects.toMatchObject(refusal);
    await expect(renderBook([{ ...unique, author: '퍼즐' }])).rejects.toMatchObject(refusal);
    await expect(renderOutlinedSvg({ ...unique, title: '퍼즐' })).rejects.toMatchObject(refusal);
  });

  test('a font of the caller supplies what the built-in one lacks', async () => {
    const puzzle = { ...unique, title: 'Tapa ἀρχή' };
    await expect(renderPdf(puzzle)).rejects.toMatchObject({ code: 'missing-glyph' });
    const pdf = await renderPdf(puzzle, { font: fontFile('greek-ext-400-normal.woff') });
    expect((await readPdf(pdf)).pages[0].lines[0]).toBe(puzzle.title);
  });

  test('right-to-left text is refused instead of being printed backwards', async () => {
    await expect(renderBook([unique], { title: 'חידות' })).rejects.toThrow(/right-to-left/);
  });
});
