import type { Checker } from '../board/checker.js';
import type { Phrase } from '../board/language.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Contradiction, Kind } from '../engine/cause.js';
import type { Engine } from '../engine/engine.js';
import type { Feedback } from './feedback.js';
import type { Setting } from './setting.js';
import type {
  Account,
  Choice,
  DirectTechnique,
  Impasse,
  Lookout,
  Scene,
  Sighting,
  Technique,
} from './teaching.js';

/**
 * A rule of a genre, with all that follows from it. A theorem that joins two rules is one too, but
 * has no check of its own.
 */
export interface Constraint {
  /** The rule stated plainly, in a `check.ts` that knows nothing of the engine. */
  readonly check?: Checker;
  /** What to say for each rule that `check` can name. */
  readonly breaches?: Readonly<Record<string, Phrase>>;

  /** Lays on a new engine those of its tables, clauses and propagators that `rules` names. */
  lay?(engine: Engine, puzzle: Puzzle, rules: ReadonlySet<string>): void;
  /** The kinds of deduction that those make. */
  readonly kinds?: readonly Kind[];
  /** A contradiction of one of its kinds, to follow "that would": "make a 2×2 at r1c1–r2c2". */
  tellClash?(scene: Scene, clash: Contradiction): Account;

  /** Together they take every deduction of its kinds. */
  readonly direct?: readonly DirectTechnique[];
  /** The techniques of `choices` and `sightings`, simplest first. */
  readonly advanced?: readonly Technique[];
  readonly choices?: readonly Choice[];
  sightings?(scene: Scene, lookout: Lookout): Iterable<Sighting>;
  /** Ways to end a what-if. Only those that involve a cell that is `near` are asked for. */
  impasses?(scene: Scene, near: (cell: number) => boolean): Iterable<Impasse>;

  feedback?(puzzle: Puzzle, marks: Marks): Partial<Feedback>;
  /** For the constraint that reads the clues. */
  readonly setting?: Setting;
}
