import type { Budget } from '../board/budget.js';
import { OPEN, withMoves, type Marks } from '../board/marks.js';
import { ORIENTATIONS, orientedCell } from '../board/orientation.js';
import type { Puzzle } from '../board/puzzle.js';
import { writeBody } from '../genres/identity.js';
import { orientedPuzzle, startingMarks } from '../genres/puzzles.js';
import { lowestRung } from '../solve/ladder.js';
import { verdictOf } from '../solve/verdict.js';
import { least, type Argument } from './argument.js';
import { DIFFICULTIES, type Difficulty } from './difficulty.js';
import { reasonKey } from './named.js';
import { Reasoner } from './reasoner.js';
import type { Grading } from './types.js';

export interface GradeOptions {
  /** The answer of a puzzle already proved unique. It changes no grade, and saves the proof. */
  readonly answer?: Marks;
  readonly budget?: Budget;
}

/** One look at the board, in which every step of the simplest kind on offer is made. */
export interface Round {
  readonly difficulty: Difficulty;
  readonly weight: number;
  /** How many steps of that difficulty were on offer. */
  readonly offers: number;
}

/** The load that puts a score halfway through its difficulty. */
const HALFWAY: Readonly<Record<Difficulty, number>> = {
  easy: 20,
  medium: 15,
  hard: 25,
  expert: 30,
  extreme: 120,
};
const SEARCH_WEIGHT = 100;

function weightOf({ form, size }: Argument): number {
  return form === 'search' ? SEARCH_WEIGHT : 1 + size;
}

/** The same puzzle whichever way up it came, and whichever order its clues list their numbers. */
function canonical(puzzle: Puzzle, answer: Marks): { puzzle: Puzzle; answer: Marks } {
  const sorted = { ...puzzle, clues: puzzle.clues.map((clue) => clue && clue.toSorted()) };
  const first = ORIENTATIONS.map((orientation) => {
    const turned = orientedPuzzle(sorted, orientation);
    return {
      orientation,
      turned,
      key: `${turned.width} ${turned.clues.join(' ')} ${writeBody(turned)}`,
    };
  }).reduce((a, b) => (b.key < a.key ? b : a));
  const turned = new Uint8Array(answer.length);
  answer.forEach((mark, cell) => (turned[orientedCell(puzzle, cell, first.orientation)] = mark));
  return { puzzle: first.turned, answer: turned };
}

/** The simplest path through a unique puzzle, or undefined if the budget runs out. */
export function roundsOf(puzzle: Puzzle, answer: Marks, budget?: Budget): Round[] | undefined {
  const upright = canonical(puzzle, answer);
  const reasoner = new Reasoner(upright.puzzle, upright.answer, budget);
  const rounds: Round[] = [];
  for (let marks = startingMarks(upright.puzzle); marks.includes(OPEN);) {
    if (reasoner.budget.exhausted) return undefined;
    const deductions = reasoner.deductions(marks);
    if (deductions.length > 0) {
      const offers = new Set(deductions.map(reasonKey)).size;
      rounds.push({ difficulty: 'easy', weight: 1, offers });
      marks = withMoves(marks, deductions);
      continue;
    }
    const found = reasoner.beyondRules(marks);
    if (found.length === 0) return undefined;
    const [first, ...equals] = least(found, ({ size }) => size);
    const isSearch = first.form === 'search';
    const { difficulty } = first;
    const offers = isSearch ? 1 : found.filter((other) => other.difficulty === difficulty).length;
    rounds.push({ difficulty, weight: weightOf(first), offers });
    marks = withMoves(
      marks,
      [first, ...(isSearch ? [] : equals)].flatMap(({ moves }) => moves),
    );
  }
  return rounds;
}

function scoreOf(rounds: readonly Round[]): { difficulty: Difficulty; score: number } {
  const place = rounds.reduce(
    (top, round) => Math.max(top, DIFFICULTIES.indexOf(round.difficulty)),
    0,
  );
  const difficulty = DIFFICULTIES[place];
  const load = rounds
    .filter((round) => round.difficulty === difficulty)
    .reduce((sum, { weight, offers }) => sum + weight * (1 + 1 / offers), 0);
  const hundredths = Math.floor((100 * load) / (load + HALFWAY[difficulty]));
  return { difficulty, score: (100 * (place + 1) + hundredths) / 100 };
}

export function gradePuzzle(puzzle: Puzzle, options: GradeOptions = {}): Grading {
  const { budget } = options;
  const { status, answer } = options.answer
    ? ({ status: 'unique', answer: options.answer } as const)
    : verdictOf(puzzle, { budget });
  if (status !== 'unique') return { status };
  const rounds = answer && roundsOf(puzzle, answer, budget);
  const rung = rounds && lowestRung(puzzle, { answer, budget });
  return rounds && rung ? { status, rung, ...scoreOf(rounds) } : { status: 'unknown' };
}
