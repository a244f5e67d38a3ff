import { startingMarks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { Engine } from '../engine/engine.js';
import { Search } from '../engine/search.js';
import { genreById } from '../genres/index.js';
import { engineForSearch } from '../solve/engines.js';
import { Allowance } from './allowance.js';

/** Cells that leave no answer, whatever becomes of the other clues. One of them has to change. */
export interface Conflict {
  readonly clues: readonly number[];
  /** Cells that take part by having no clue, in a genre where that says something. */
  readonly empties: readonly number[];
  /** Whether each one was proved to be needed. If not, the set still conflicts. */
  readonly minimal: boolean;
}

/** Narrows down why a puzzle that is known to have no answer has none. */
export function conflictOf(puzzle: Puzzle, work: number): Conflict {
  const allowance = new Allowance(work);
  const { emptyCells } = genreById(puzzle.genre).setting;
  let minimal = true;

  const conflicts = (cells: readonly number[]): boolean =>
    allowance.spend(puzzle, (budget) => {
      const heard = new Set(cells);
      const clues = puzzle.clues.map((clue, cell) => (heard.has(cell) ? clue : null));
      const thinned = { ...puzzle, clues };
      const engine = emptyCells
        ? new Engine(startingMarks(thinned), budget)
        : engineForSearch(thinned, { budget });
      emptyCells?.lay(engine, thinned, heard);
      const outcome = new Search(engine).find();
      if (outcome === 'unknown') minimal = false;
      return outcome === 'none';
    });

  /** Drops all it can of `cells`, in runs that halve, so that a few among many are found quickly. */
  const narrowed = (cells: readonly number[], beside: readonly number[]): readonly number[] => {
    let kept = cells;
    for (let run = cells.length; run > 0; run = run === 1 ? 0 : Math.ceil(run / 2)) {
      for (let start = 0; start < kept.length && !allowance.exhausted;) {
        const fewer = kept.toSpliced(start, run);
        if (conflicts([...fewer, ...beside])) kept = fewer;
        else start += run;
      }
    }
    return kept;
  };

  const cells = [...puzzle.clues.keys()];
  const allClues = cells.filter((cell) => puzzle.clues[cell]);
  const needsEmpties = emptyCells && !conflicts(allClues);
  const allEmpties = needsEmpties ? cells.filter((cell) => !puzzle.clues[cell]) : [];
  const clues = narrowed(allClues, allEmpties);
  const empties = narrowed(allEmpties, clues);
  return { clues, empties, minimal: minimal && !allowance.exhausted };
}
