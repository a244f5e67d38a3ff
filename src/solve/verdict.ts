import { OPEN, opposite, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { frameOf } from '../engine/frame.js';
import { literalOf } from '../engine/literal.js';
import { Search } from '../engine/search.js';
import { engineForSearch, type EngineOptions } from './engines.js';

/** How many answers a puzzle has; `unknown` when the budget ran out before that was proved. */
export type Status = 'unique' | 'multiple' | 'none' | 'unknown';

export interface Verdict {
  readonly status: Status;
  /** An answer, if any was found. */
  readonly answer?: Marks;
  /** A second one. */
  readonly other?: Marks;
  /** The cells that all answers share, if asked for and proved within the budget. */
  readonly forced?: Marks;
}

export interface VerdictOptions extends EngineOptions {
  /** Also find the cells that all answers share. */
  readonly forced?: boolean;
  /** A board thought to be near an answer. It changes no status, and can save work. */
  readonly guess?: Marks;
}

/** Finds an answer, then proves that there is no other or finds one. */
export function verdictOf(puzzle: Puzzle, options: VerdictOptions = {}): Verdict {
  const engine = engineForSearch(puzzle, options);
  const search = new Search(engine, options.guess);
  search.favourCrowded(frameOf(puzzle));
  const first = search.find();
  if (first !== 'answer') return { status: first };
  const answer = engine.marks.slice();
  const second = search.findAnother();
  if (second === 'unknown') return { status: 'unknown', answer };
  if (second === 'none')
    return { status: 'unique', answer, ...(options.forced && { forced: answer }) };
  const other = engine.marks.slice();
  const forced = options.forced ? sharedCells(search, engine.marks, answer) : undefined;
  return { status: 'multiple', answer, other, ...(forced && { forced }) };
}

/** Asks for answers that differ on a cell still thought shared, until there is none. */
function sharedCells(search: Search, board: Marks, answer: Marks): Marks | undefined {
  const shared = answer.slice();
  for (;;) {
    const literals: number[] = [];
    shared.forEach((mark, cell) => {
      if (mark !== board[cell]) shared[cell] = OPEN;
      else literals.push(literalOf(cell, mark));
    });
    search.forbid(literals);
    // Leaning away from the known answer rules out many cells with each new one.
    answer.forEach((mark, cell) => shared[cell] !== OPEN && search.prefer(cell, opposite(mark)));
    const outcome = search.find();
    if (outcome !== 'answer') return outcome === 'none' ? shared : undefined;
  }
}
