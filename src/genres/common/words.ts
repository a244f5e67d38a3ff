import { cellName, positionOf, type Size } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { SHADED, WHITE, type Move } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';

/** A straight line of this many cells is named by its ends. */
const SHORTEST_RANGE = 3;

export function colourWord(colour: number): Phrase {
  return colour === SHADED ? { en: 'shaded', ja: '黒' } : { en: 'white', ja: '白' };
}

export function listed(items: readonly Phrase[], conjunction: 'and' | 'or' = 'and'): Phrase {
  const english = items.map(({ en }) => en);
  const last = english.pop() ?? '';
  const pairing = conjunction === 'and' ? 'と' : 'か';
  return {
    en: english.length > 0 ? `${english.join(', ')} ${conjunction} ${last}` : last,
    ja: items.map(({ ja }) => ja).join(items.length === 2 ? pairing : '、'),
  };
}

/** "r1c1–r2c2": the rectangle with these corners. */
export function span(size: Size, cells: readonly number[]): Phrase {
  const [first, last] = [Math.min(...cells), Math.max(...cells)].map((at) => cellName(size, at));
  return first === last
    ? { en: first, ja: first }
    : { en: `${first}–${last}`, ja: `${first}〜${last}` };
}

/** "r1c1–r1c3 and r2c1". */
export function cellList(size: Size, cells: readonly number[], conjunction?: 'or'): Phrase {
  const left = new Set([...cells].sort((a, b) => a - b));
  const lineFrom = (start: number, stride: number): number[] => {
    const line = [start];
    for (let next = start + stride; left.has(next); next += stride) {
      if (stride !== size.width && positionOf(size, next).col === 1) break;
      line.push(next);
    }
    return line;
  };
  const items: Phrase[] = [];
  for (const start of left) {
    const lines = conjunction ? [] : [lineFrom(start, 1), lineFrom(start, size.width)];
    const line = lines.find(({ length }) => length >= SHORTEST_RANGE) ?? [start];
    for (const cell of line) left.delete(cell);
    items.push(span(size, line));
  }
  return listed(items, conjunction);
}

export function cellsOf(moves: readonly Move[], colour?: number): number[] {
  return moves.filter((move) => !colour || move.colour === colour).map(({ cell }) => cell);
}

/** "r1c1 is shaded and r2c2 is white". The Japanese stops short of its verb. */
export function movesClause(size: Size, moves: readonly Move[]): Phrase {
  const groups = [SHADED, WHITE]
    .map((colour) => ({ cells: cellsOf(moves, colour), word: colourWord(colour) }))
    .filter(({ cells }) => cells.length > 0)
    .map(({ cells, word }) => {
      const list = cellList(size, cells);
      const verb = cells.length > 1 ? 'are' : 'is';
      return { en: `${list.en} ${verb} ${word.en}`, ja: `${list.ja}は${word.ja}` };
    });
  return {
    en: groups.map(({ en }) => en).join(moves.length > 2 ? ', and ' : ' and '),
    ja: groups.map(({ ja }) => ja).join('、'),
  };
}

/** "shading r1c1 and r1c2", for a way that is known by its shaded cells. */
export function shadingWords(size: Size, way: readonly Move[]): Phrase {
  const shaded = cellsOf(way, SHADED);
  if (shaded.length === 0) return { en: 'shading nothing more', ja: 'これ以上塗らずにおく' };
  const list = cellList(size, shaded);
  return { en: `shading just ${list.en}`, ja: `${list.ja}だけを塗る` };
}

/** "the 1,3 at r2c2", or with `blank` for a lone `?`, "the circle at r2c2". */
export function clueName(puzzle: Puzzle, cell: number, blank?: Phrase): Phrase {
  const values = puzzle.clues[cell]?.join(',');
  const { en, ja } = values === '?' && blank ? blank : { en: values, ja: `「${values}」` };
  const place = cellName(puzzle, cell);
  return { en: `the ${en} at ${place}`, ja: `${place}の${ja}` };
}

export function circleName(puzzle: Puzzle, cell: number): Phrase {
  return clueName(puzzle, cell, { en: 'circle', ja: '丸' });
}

/** Makes sentences of clauses and joins them. A cell's name keeps its small letter. */
export function sentences(...clauses: readonly Phrase[]): Phrase {
  const english = (text: string): string =>
    text.replace(/^(?!r\d)./, (first) => first.toUpperCase()).replace(/\.?$/, '.');
  return {
    en: clauses.map(({ en }) => english(en)).join(' '),
    ja: clauses.map(({ ja }) => ja.replace(/。?$/, '。')).join(''),
  };
}
