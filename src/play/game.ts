import { OPEN, type Mark, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { MAX_TRIALS, standingAfter, type Change, type Move, type Standing } from './moves.js';

/** A puzzle and its moves. All that is shown follows from them, so nothing can go stale. */
export interface Game extends Standing {
  readonly puzzle: Puzzle;
  /** Those undone too, until a new move replaces them. */
  readonly moves: readonly Move[];
  /** How many of the moves stand. */
  readonly done: number;
}

export function gameOf(puzzle: Puzzle, moves: readonly Move[] = [], done = moves.length): Game {
  return { puzzle, moves, done, ...standingAfter(puzzle, moves.slice(0, done)) };
}

/** The game after a move; the same game if the move would change nothing. */
export function play(game: Game, move: Move): Game {
  const made = typeof move === 'string' ? move : move.filter((change) => alters(game, change));
  if (!hasEffect(game, made)) return game;
  return gameOf(game.puzzle, [...game.moves.slice(0, game.done), made]);
}

function alters({ puzzle, marks }: Game, [cell, mark]: Change): boolean {
  return puzzle.clues[cell] === null && marks[cell] !== mark;
}

function hasEffect(game: Game, move: Move): boolean {
  if (move === 'try') return game.trials.length < MAX_TRIALS;
  if (move === 'keep' || move === 'drop') return game.trials.length > 0;
  if (move === 'restart') return game.trials.length > 0 || isBegun(game);
  return move.length > 0;
}

export function isBegun({ puzzle, marks }: Game): boolean {
  return marks.some((mark, cell) => mark !== OPEN && !puzzle.clues[cell]);
}

/** The move that sets every cell as `marks` has it. */
export function moveTo(marks: Marks): Change[] {
  return Array.from(marks, (mark, cell) => [cell, mark as Mark]);
}

/** Undoes or redoes until `done` moves stand. */
export function woundTo(game: Game, done: number): Game {
  const within = Math.max(0, Math.min(done, game.moves.length));
  return within === game.done ? game : gameOf(game.puzzle, game.moves, within);
}

export function undo(game: Game): Game {
  return woundTo(game, game.done - 1);
}

export function redo(game: Game): Game {
  return woundTo(game, game.done + 1);
}
