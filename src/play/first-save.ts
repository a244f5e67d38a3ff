import * as v from 'valibot';
import { readLink } from '../formats/puzzlink.js';
import { gameOf } from './game.js';
import { journalOf } from './journal.js';
import { count, movesSchema, saveSchema, type Save } from './save.js';

/** What it shares with version 2 is checked as that. */
const versionOne = v.looseObject({
  version: v.literal(1),
  address: v.string(),
  title: v.optional(v.string()),
  author: v.optional(v.string()),
  moves: movesSchema,
  done: count,
  solved: v.boolean(),
});

/** A game that the first release saved, in today's form. Throws if it is damaged. */
export function upgradedSave(stored: unknown): Save {
  const { address, title, author, solved, ...kept } = v.parse(versionOne, stored);
  const puzzle = {
    ...readLink(address).puzzle,
    ...(title && { title }),
    ...(author && { author }),
  };
  const journal = journalOf(gameOf(puzzle, kept.moves, kept.done));
  const solve = { elapsed: kept.elapsed, hints: kept.hints, journal };
  return v.parse(saveSchema, { ...kept, version: 2, puzzle, journal, ...(solved && { solve }) });
}
