import type { Size } from '../board/geometry.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import { orbit } from '../board/symmetry.js';
import { genreById } from '../genres/index.js';
import { alike, edited, settled, symmetryOf, type Draft } from './draft.js';
import { withEdits, type Edit } from './edits.js';

const PLACEHOLDER: Clue = ['?'];

/** The keys that write every clue of a genre. */
export function keypadOf(genre: string, size: Size): string[] {
  const digits = Math.min(genreById(genre).spelling.range(size).max, 9) + 1;
  return [...Array.from({ length: digits }, (_, digit) => String(digit)), '?'];
}

/**
 * Types one character into a cell. It extends the clue just typed there where that makes a usable
 * clue (1 then 2 is twelve in a circle, and `1,2` in a list) and otherwise starts a new one.
 * Returns undefined for a character that begins no clue.
 */
export function typed(draft: Draft, cell: number, key: string): Draft | undefined {
  const { spelling, setting } = genreById(draft.puzzle.genre);
  const alone = spelling.readText(key);
  if (!alone) return undefined;
  if (draft.typing?.into === cell) {
    const text = draft.typing.text + key;
    const longer = spelling.readText(text);
    if (longer && setting.fits(longer, draft.puzzle)) return written(draft, cell, longer, text);
  }
  return written(settled(draft), cell, alone, key);
}

/** Takes back the last character typed, or empties a cell that is not being typed in. */
export function backspaced(draft: Draft, cell: number): Draft {
  const text = draft.typing?.into === cell ? draft.typing.text.slice(0, -1) : '';
  const clue = genreById(draft.puzzle.genre).spelling.readText(text);
  return clue ? written(draft, cell, clue, text) : erased(draft, cell);
}

export function erased(draft: Draft, cell: number): Draft {
  if (!draft.puzzle.clues[cell]) return settled(draft);
  return edited(draft, withPlaced(draft, { cell, clue: null }));
}

function written(draft: Draft, cell: number, clue: Clue, text: string): Draft {
  return edited(draft, withPlaced(draft, { cell, clue }), { into: cell, text });
}

/**
 * Writes a clue. Under a symmetry its empty partners get a `?`. Erasing takes the partners along
 * only while none of them has been given a clue of its own.
 */
function withPlaced(draft: Draft, { cell, clue }: Edit): Puzzle {
  const { puzzle } = draft;
  const partners = orbit(puzzle, cell, symmetryOf(draft)).slice(1);
  const held = partners.map((partner) => puzzle.clues[partner] ?? PLACEHOLDER);
  const follow = clue !== null || held.every((other) => alike(other, PLACEHOLDER));
  const edits = partners.map((partner, index) => ({ cell: partner, clue: clue && held[index] }));
  return withEdits(puzzle, [...(follow ? edits : []), { cell, clue }]);
}
