import * as v from 'valibot';
import { ShadewrightError } from '../board/errors.js';
import type { Puzzle } from '../board/puzzle.js';
import { SYMMETRIES, type Symmetry } from '../board/symmetry.js';
import { validatePuzzle } from '../genres/validate.js';
import type { Draft } from './draft.js';

const VERSION = 1;

/** A draft as it is kept between visits, without its history. */
export interface StoredDraft {
  readonly version: typeof VERSION;
  readonly puzzle: Puzzle;
  readonly symmetry: Symmetry;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

const Envelope = v.object({
  version: v.literal(VERSION),
  puzzle: v.unknown(),
  symmetry: v.picklist(SYMMETRIES),
  savedAt: v.pipe(v.number(), v.finite()),
});

export function storedDraft({ puzzle, symmetry }: Draft, savedAt: number): StoredDraft {
  return { version: VERSION, puzzle, symmetry, savedAt };
}

export function readStoredDraft(record: unknown): StoredDraft {
  if (v.is(Envelope, record)) return { ...record, puzzle: validatePuzzle(record.puzzle) };
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), record);
  throw new ShadewrightError(
    'bad-input',
    isNewer ? 'the draft was saved by a newer version of Shadewright' : 'the draft is damaged',
  );
}
