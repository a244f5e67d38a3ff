import { Budget } from '../board/budget.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Deduction } from '../engine/cause.js';
import type { Engine } from '../engine/engine.js';
import { genreById } from '../genres/index.js';
import type { Technique } from '../parts/teaching.js';
import { engineWith } from '../solve/engines.js';
import type { Rung } from '../solve/rungs.js';
import { least, SEARCH, type Argument } from './argument.js';
import { caseSplits, nestedWhatIfs } from './deep.js';
import { advancedArguments, directArguments } from './named.js';
import { movesLeft, shortestWhatIfs } from './what-ifs.js';

/** How much work one step may spend on nested what-ifs before it is left to the search. */
const PATIENCE = 20_000_000;
/** A longer case split is taken only if no nested what-if is shorter. */
const LONGEST_SHORT_SPLIT = 12;

/** Every engine rule that an explanation may use. */
export function allRules(genre: string): ReadonlySet<string> {
  return genreById(genre).deductions.hintRules;
}

/** Finds the simplest arguments from any position on the way to a goal. */
export class Reasoner {
  readonly puzzle: Puzzle;
  /** The cells to prove, which every answer shares. With a rung, those that it can prove. */
  readonly goal: Marks;
  readonly budget: Budget;
  private readonly rules: ReadonlySet<string>;
  private readonly patience: number;

  constructor(puzzle: Puzzle, goal: Marks, budget = new Budget(), rung?: Rung) {
    this.puzzle = puzzle;
    this.goal = goal;
    this.budget = budget;
    this.rules = rung?.rules ?? allRules(puzzle.genre);
    this.patience = rung ? Infinity : PATIENCE;
  }

  /** What single rules say straight away. */
  deductions(marks: Marks): Deduction[] {
    this.budget.spent += marks.length;
    return this.engineAt(marks).survey() ?? [];
  }

  /**
   * Where no single rule says anything: the arguments of the simplest form that works. There are
   * none at the goal, or once the budget has run out.
   */
  beyondRules(marks: Marks): Argument[] {
    const { puzzle, goal, patience } = this;
    const left = movesLeft(marks, goal);
    if (left.length === 0) return [];
    const engine = this.engineAt(marks);
    engine.propagate();
    const scene = { puzzle, marks };
    let found = [...advancedArguments(scene, engine, goal)];
    if (found.length === 0) found = shortestWhatIfs(engine, goal);
    if (found.length === 0) found = caseSplits(scene, engine, goal, 0, patience);
    if (found.every(({ form, size }) => form === 'cases' && size > LONGEST_SHORT_SPLIT)) {
      found.push(...nestedWhatIfs(engine, goal, patience));
    }
    if (found.length === 0) found = caseSplits(scene, engine, goal, 1, patience);
    if (this.budget.exhausted) return [];
    if (found.length > 0) return found;
    const search = { form: 'search', technique: SEARCH, difficulty: 'extreme', size: 0 } as const;
    return left.map((move) => ({ ...search, moves: [move] }));
  }

  /** The arguments that are equally the simplest. Any on offer that decide `cell` come first. */
  simplest(marks: Marks, cell?: number): Argument[] {
    const { puzzle } = this;
    const direct = directArguments({ puzzle, marks }, this.deductions(marks));
    const offered = direct.length > 0 ? direct : this.beyondRules(marks);
    const deciding = offered.filter(({ moves }) => moves.some((move) => move.cell === cell));
    const order: readonly Technique[] = genreById(puzzle.genre).teaching.direct;
    return least(deciding.length > 0 ? deciding : offered, ({ form, technique, size }) =>
      form === 'direct' ? order.indexOf(technique) : size,
    );
  }

  private engineAt(from: Marks): Engine {
    return engineWith(this.puzzle, this.rules, { from, budget: this.budget });
  }
}
