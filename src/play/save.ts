import * as v from 'valibot';
import { OPEN, SHADED, WHITE } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { DIFFICULTIES, type Difficulty } from '../explain/difficulty.js';
import { readLink } from '../formats/puzzlink.js';
import { addressOf } from './address.js';
import { gameOf, type Game } from './game.js';
import { COMMANDS, type Move } from './moves.js';

/** What is kept about a game besides its moves. */
export interface Details {
  readonly difficulty?: Difficulty;
  /** The date whose daily puzzle it is, as YYYY-MM-DD. */
  readonly daily?: string;
  /** Milliseconds spent on it. */
  readonly elapsed: number;
  readonly hints: number;
  readonly solved: boolean;
  /** When it was last saved, in milliseconds since 1970. */
  readonly updated: number;
}

/** A game as it is stored. */
export interface Save extends Details {
  readonly version: 1;
  readonly address: string;
  readonly title?: string;
  readonly author?: string;
  readonly moves: readonly Move[];
  readonly done: number;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const change = v.tuple([count, v.picklist([OPEN, SHADED, WHITE])]);

/** Accepts only a record that `gameIn` can replay. */
export const saveSchema: v.GenericSchema<unknown, Save> = v.pipe(
  v.object({
    version: v.literal(1),
    address: v.string(),
    title: v.optional(v.string()),
    author: v.optional(v.string()),
    moves: v.array(v.union([v.picklist(COMMANDS), v.array(change)])),
    done: count,
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    elapsed: count,
    hints: count,
    solved: v.boolean(),
    updated: v.pipe(count, v.maxValue(8.64e15)),
  }),
  v.check((save) => fitsItsPuzzle(save)),
);

function fitsItsPuzzle(save: Save): boolean {
  try {
    const { clues } = puzzleIn(save);
    const fits = (move: Move): boolean =>
      typeof move === 'string' || move.every(([cell]) => clues[cell] === null);
    return save.done <= save.moves.length && save.moves.every(fits);
  } catch {
    return false;
  }
}

export function saveOf({ puzzle, moves, done }: Game, details: Details): Save {
  const { title, author } = puzzle;
  return { ...details, version: 1, address: addressOf(puzzle), title, author, moves, done };
}

export function puzzleIn({ address, title, author }: Save): Puzzle {
  return { ...readLink(address).puzzle, ...(title && { title }), ...(author && { author }) };
}

export function gameIn(save: Save): Game {
  return gameOf(puzzleIn(save), save.moves, save.done);
}
