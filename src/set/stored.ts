import * as v from 'valibot';
import { SYMMETRIES } from '../board/symmetry.js';
import { validatePuzzle } from '../genres/validate.js';
import type { Draft } from './draft.js';

/** A draft as it is kept between visits, without its history. */
export const StoredDraft = v.object({
  version: v.literal(1),
  puzzle: v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return validatePuzzle(dataset.value);
      } catch (error) {
        addIssue({ message: String(error) });
        return NEVER;
      }
    }),
  ),
  symmetry: v.picklist(SYMMETRIES),
  /** Milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.finite()),
});

export type StoredDraft = v.InferOutput<typeof StoredDraft>;

export function storedDraft({ puzzle, symmetry }: Draft, savedAt: number): StoredDraft {
  return { version: 1, puzzle, symmetry, savedAt };
}
