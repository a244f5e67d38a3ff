import { refuse } from '../board/errors.js';
import { assertSize, cellName, type Size } from '../board/geometry.js';
import { OPEN, SHADED, WHITE, type Mark } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { clueAt, markWord, progress } from './cells.js';
import { quoted, type Parsed, type WriteOptions } from './format.js';
import { noteLines, readNotes, withNotes, type Notes } from './notes.js';
import { say } from './messages.js';
import { joinedRows } from './rows.js';

const MARKS = new Map<string, Mark>(
  [OPEN, SHADED, WHITE].map((mark) => [markWord(mark), mark as Mark]),
);
/** What may follow the grids. */
const APPENDIX = /^(?:info:|history:|TrialData|https?:\/\/)/i;

export function readPzprv3(text: string): Parsed<string> {
  const all = linesOf(text);
  const start = all.findIndex((line) => /^pzprv3/i.test(line));
  const [name = '', rows = '', cols = '', ...rest] = all.slice(start + 1);
  if (!/^\d+$/.test(rows) || !/^\d+$/.test(cols)) {
    refuse('a pzprv3 file starts with four lines: pzprv3, the genre, the rows and the columns');
  }
  const genre = genreById(name.slice(0, 40).toLowerCase());
  const size = { width: Number(cols), height: Number(rows) };
  assertSize(size);
  const warnings = all.slice(0, start).some((line) => /^v:/i.test(line)) ? [say.variant.en] : [];

  const end = rest.findIndex((line) => APPENDIX.test(line));
  const lines = end < 0 ? rest : rest.slice(0, end);
  const clueWords = gridWords(lines.splice(0, size.height), size, 'grid');
  // Bare clues share one grid with the marks; circles have a grid to themselves.
  const apart = genre.spelling.shape === 'circle' && lines.length > 0;
  const markWords = apart
    ? gridWords(lines.splice(0, size.height), size, 'answer grid')
    : clueWords;
  if (lines.some((line) => /[^\s01-]|(?<!-)1|-(?!1)/.test(line))) {
    refuse(`the file has more rows than the ${size.height} it states`);
  }
  if (lines.some((line) => line.includes('-1')))
    warnings.push('the × marks between cells are dropped');

  const clues = clueWords.map((word, cell) =>
    MARKS.has(word) ? null : clueAt(genre, size, cell, word.replace(/-(?!\d)/g, '?'), word),
  );
  const notes = readInfo(rest.slice(end < 0 ? rest.length : end), warnings);
  const puzzle = withNotes({ genre: genre.id, ...size, clues }, notes);
  const markAt = (cell: number): Mark =>
    MARKS.get(markWords[cell]) ??
    refuse(
      `${quoted(markWords[cell])} at ${cellName(size, cell)} of the answer is not one of # + .`,
    );
  return { puzzle, ...progress(puzzle, markAt), warnings, format: 'pzprv3' };
}

export function writePzprv3(puzzle: Puzzle, { marks }: WriteOptions): string {
  const { genre, width, height, clues, title, author, readings } = puzzle;
  const clueWords = clues.map((clue) => clue?.join(',').replaceAll('?', '-'));
  const markWords = clues.map((clue, cell) => markWord(clue ? OPEN : marks?.[cell]));
  const words =
    genreById(genre).spelling.shape === 'circle'
      ? [...clueWords.map((word) => word ?? '.'), ...markWords]
      : clueWords.map((word, cell) => word ?? markWords[cell]);
  const lines = [
    'pzprv3',
    genre,
    height,
    width,
    ...joinedRows(words, width).map((row) => `${row} `),
  ];
  const comment = noteLines({ title, readings }).join('\n');
  if (author || comment) {
    const info = JSON.stringify({ metadata: { author, comment: comment || undefined } }, null, 1);
    // pzprjs takes every slash for a line break.
    lines.push(`info:${info.replaceAll('/', '\\u002f')}`);
  }
  return lines.join('\n');
}

/** The file's lines, or those of its one-line forms: parted by slashes, and escaped in a link. */
function linesOf(text: string): string[] {
  let lines = text.trim().split(/[\r\n]+/);
  if (lines.length === 1) {
    const file = lines[0].slice(Math.max(0, lines[0].search(/(?:v(?::|%3A)\w{0,40}\/)?pzprv3/i)));
    const escaped = !/\s/.test(file);
    lines = escaped ? file.split(/[&>]/, 1)[0].split('/').map(decoded) : file.split('/');
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

function decoded(line: string): string {
  try {
    return decodeURIComponent(line);
  } catch {
    refuse(`${quoted(line)} in the link has a broken % escape`);
  }
}

function gridWords(lines: string[], { width, height }: Size, name: string): string[] {
  if (lines.length < height) refuse(`the ${name} has ${lines.length} of its ${height} rows`);
  return lines.flatMap((line, row) => {
    const words = line.split(/\s+/);
    if (words.length === width) return words;
    refuse(`row ${row + 1} of the ${name} has ${words.length} cells; the file states ${width}`);
  });
}

function readInfo(appendix: string[], warnings: string[]): Notes {
  if (!/^info:/i.test(appendix[0] ?? '')) return {};
  const trial = appendix.findIndex((line) => line.startsWith('TrialData'));
  let metadata: Record<string, unknown>;
  try {
    const json = appendix.slice(0, trial < 0 ? undefined : trial).join('');
    metadata = JSON.parse(json.slice('info:'.length)).metadata ?? {};
  } catch {
    warnings.push('the info block is damaged, so its title and author are dropped');
    return {};
  }
  const field = (key: string): string => (typeof metadata[key] === 'string' ? metadata[key] : '');
  const notes = readNotes(field('comment').split('\n'));
  const dropped = [
    field('source') && 'source',
    field('hard') && 'difficulty',
    notes.rest.length > 0 && 'comment',
  ].filter(Boolean);
  if (dropped.length > 0) warnings.push(`dropped from the info block: ${dropped.join(', ')}`);
  return { ...notes, author: field('author') };
}
