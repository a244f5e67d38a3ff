import type { Checker } from '../board/checker.js';
import type { Phrase } from '../board/language.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Contradiction } from '../engine/cause.js';
import type { Engine } from '../engine/engine.js';
import type { Constraint } from '../parts/constraint.js';
import type { Feedback } from '../parts/feedback.js';
import type { Layer } from '../parts/layer.js';
import type { Setting } from '../parts/setting.js';
import type { ClueSpelling } from '../parts/spelling.js';
import type { Account, Lessons, Scene } from '../parts/teaching.js';
import type { Generation } from './generation.js';
import type { Reading } from './list.js';

/** A step of a genre's ladder that needs no probing. It includes the rungs below it. */
export interface DirectRung {
  readonly id: string;
  readonly name: Phrase;
  /** The rules that this rung switches on. */
  readonly adds: readonly string[];
}

/** Small boards, as `sketch` reads them, that teach the rules. */
export interface Figures {
  /** A whole puzzle with its answer. */
  readonly solved: string;
  /** For each sentence of the rules: a board that keeps it, then any that keep or break it. */
  readonly rules: readonly (readonly string[])[];
}

/** What a genre says of itself. `declareGenre` works out the rest from its parts. */
export interface Declaration {
  readonly id: string;
  /** In the order in which a link spells them. */
  readonly layers: readonly Layer[];
  /** In the order in which they are checked and laid, so the cheap ones first. */
  readonly constraints: readonly Constraint[];
  readonly ladder: readonly DirectRung[];
  /** Rules on no rung that a solver sees as readily as those that are, and so hints may use. */
  readonly extraRules?: readonly string[];
  /** The rules of an easy puzzle, if some of the direct techniques are `medium`. */
  readonly easyRules?: readonly string[];
  /**
   * The rules that the search is quickest with, if not all of the above. Together they reject every
   * wrong full board.
   */
  readonly searchRules?: readonly string[];
  /** The rules in words, a sentence each. */
  readonly rules: readonly Phrase[];
  readonly figures: Figures;
  readonly generation: Generation;
  /** Loaded on demand, to keep the prose out of the page's first download. */
  lessons(): Promise<{ default: Lessons }>;
}

export interface Wording {
  readonly name: Phrase;
  readonly summary: Phrase;
  readonly rules: readonly Phrase[];
  /** What to say for each rule that the checker can name. */
  readonly breaches: Readonly<Record<string, Phrase>>;
}

/** A genre's rules as deductions that know their reasons. */
export interface Deductions {
  readonly ladder: readonly DirectRung[];
  /** Every rule that an explanation may use. */
  readonly hintRules: ReadonlySet<string>;
  readonly easyRules: ReadonlySet<string>;
  readonly searchRules: ReadonlySet<string>;
  /** Lays the named rules on a new engine that holds the given cells. */
  lay(engine: Engine, puzzle: Puzzle, rules: ReadonlySet<string>): void;
}

/** The techniques of all its constraints, simplest first. */
export interface Teaching extends Required<
  Pick<Constraint, 'direct' | 'advanced' | 'choices' | 'sightings' | 'impasses'>
> {
  tellClash(scene: Scene, clash: Contradiction): Account;
  lessons(): Promise<Lessons>;
}

/** Everything the rest of the package knows about a genre. */
export interface Genre extends Pick<Declaration, 'id' | 'layers' | 'figures' | 'generation'> {
  readonly wording: Wording;
  readonly readings: readonly Reading[];
  /** Whether puzz.link lacks it, so that its links are Shadewright's alone. */
  readonly ownLink: boolean;
  /** Whether an answer needs its white cells marked too. */
  readonly marksWhite: boolean;
  readonly subjects: Layer['subjects'];
  readonly spelling: ClueSpelling;
  readonly checker: Checker;
  readonly deductions: Deductions;
  readonly teaching: Teaching;
  readonly setting: Setting;
  feedback(puzzle: Puzzle, marks: Marks): Feedback;
}
