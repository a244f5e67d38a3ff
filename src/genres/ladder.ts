import type { Phrase } from '../board/language.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Engine } from '../engine/engine.js';

/** A step of a genre's ladder that needs no probing. It includes the rungs below it. */
export interface DirectRung {
  readonly id: string;
  readonly name: Phrase;
  /** The rules that this rung switches on. */
  readonly adds: readonly string[];
}

/** A genre's rules as deductions that know their reasons. */
export interface Deductions {
  readonly ladder: readonly DirectRung[];
  /** The rules that the search is quickest with. Together they reject every wrong full board. */
  readonly searchRules: ReadonlySet<string>;
  /** Lays the named rules on a new engine whose given cells include the clues. */
  lay(engine: Engine, puzzle: Puzzle, rules: ReadonlySet<string>): void;
}
