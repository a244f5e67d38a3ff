import { Budget } from '../board/budget.js';
import { cellCount, type Size } from '../board/geometry.js';
import type { Marks } from '../board/marks.js';
import { placedClues, withClue, withReading, type Puzzle } from '../board/puzzle.js';
import { possibleClues } from '../genres/generation.js';
import { countAnswers } from '../solve/count.js';
import { verdictOf, type Verdict } from '../solve/verdict.js';
import type { Subject, Trial } from './study.js';

export interface Board {
  readonly puzzle: Puzzle;
  /** The shading that its clues were read off. */
  readonly answer: Marks;
}

const WORK_A_BOARD = 20_000_000;
const MOST_DRAWS = 5000;

/** What one search or one rung may spend on one board. */
export function boardBudget(): Budget {
  return new Budget(WORK_A_BOARD);
}

export function verdictOn(puzzle: Puzzle, answer?: Marks): Verdict {
  return verdictOf(puzzle, { guess: answer, budget: boardBudget() });
}

/** The puzzle that shows every clue which a shading can have. */
export function fullyClued({ genre }: Subject, { width, height }: Size, answer: Marks): Puzzle {
  const clues = possibleClues(genre.generation, { width, height }, answer);
  return { genre: genre.id, width, height, clues };
}

/** Takes a clue away. Where the answer fixes the clue cells, only its number can go. */
export function withoutNumber({ genre }: Subject, puzzle: Puzzle, cell: number): Puzzle {
  return withClue(puzzle, cell, genre.generation.answerPlacesClues ? ['?'] : null);
}

export function numberedCells(puzzle: Puzzle): number[] {
  return placedClues(puzzle).flatMap(({ cell, clue }) => (clue[0] === '?' ? [] : cell));
}

const listed = new Map<string, Marks[]>();

/** Every legal shading of a small board. */
export function legalShadings({ genre, kit }: Subject, { width, height }: Size): Marks[] {
  const key = `${genre.id} ${width} ${height}`;
  const shadings = listed.get(key) ?? [];
  if (!listed.has(key)) {
    const onAnswer = (answer: Marks): void => void shadings.push(answer.slice());
    countAnswers(kit.unclued({ width, height }), { onAnswer });
    listed.set(key, shadings);
  }
  return shadings;
}

/** A legal shading with a share of its clues read off, unfiltered. */
export function rawBoard(trial: Trial): Board {
  const { kit, setting, random, index } = trial;
  const { lean = 0.5, density = kit.density, reading } = setting;
  const answer = setting.exhaustive
    ? legalShadings(trial, setting)[index]
    : kit.sampler(setting, random, lean);
  const full = fullyClued(trial, setting, answer);
  const cells = random.shuffled(numberedCells(full));
  const puzzle = cells
    .slice(Math.round(density * cells.length))
    .reduce((shown, cell) => withoutNumber(trial, shown, cell), full);
  return { puzzle: reading ? withReading(puzzle, reading) : puzzle, answer };
}

/** How many of the kit's certificates, in order, fail to show a second answer. */
export function certificatesEscaped({ kit }: Subject, { puzzle, answer }: Board): number {
  const { certificates = [] } = kit;
  const first = certificates.findIndex(({ find }) => find(puzzle, answer));
  return first < 0 ? certificates.length : first;
}

/** Takes the numbers away in a random order, each if the rest `suffices`; undefined if it cannot tell. */
export function thinned(
  trial: Trial,
  { puzzle, answer }: Board,
  suffices: (puzzle: Puzzle) => boolean | undefined,
): Board | undefined {
  let kept = puzzle;
  for (const cell of trial.random.shuffled(numberedCells(puzzle))) {
    const thinner = withoutNumber(trial, kept, cell);
    const enough = suffices(thinner);
    if (enough === undefined) return undefined;
    if (enough) kept = thinner;
  }
  return { puzzle: kept, answer };
}

/** The first raw board that the setting and `accepts` allow; undefined if the budget runs out first. */
export function drawBoard(trial: Trial, accepts?: (board: Board) => boolean): Board | undefined {
  const { only } = trial.setting;
  const certificates = trial.kit.certificates?.length ?? 0;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const board = rawBoard(trial);
    if (only && certificatesEscaped(trial, board) < certificates) continue;
    const staysUnique = (puzzle: Puzzle): boolean | undefined => {
      const { status } = verdictOn(puzzle, board.answer);
      return status === 'unknown' ? undefined : status === 'unique';
    };
    const isUnique = only && only !== 'uncertified' ? staysUnique(board.puzzle) : true;
    if (isUnique === undefined) return undefined;
    if (!isUnique) continue;
    if (only === 'minimal') return thinned(trial, board, staysUnique);
    if (!accepts || accepts(board)) return board;
  }
  return undefined;
}

export function perHundredCells(size: Size, count: number): number {
  return (100 * count) / cellCount(size);
}
