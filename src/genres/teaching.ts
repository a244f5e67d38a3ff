import type { Phrase } from '../board/language.js';
import type { Marks, Move } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Contradiction, Deduction, Reason } from '../engine/cause.js';

/** A puzzle part of the way through. */
export interface Scene {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
}

export interface Technique {
  readonly id: string;
  readonly name: Phrase;
}

/** Words, without a closing full stop, and what they rest on. */
export interface Account {
  readonly words: Phrase;
  /** Clues and decided cells that the words use, beyond those the engine cites. */
  readonly cites?: readonly number[];
  /** Where to look, if not at the clue. */
  readonly focus?: readonly number[];
}

/** The cells that one rule decides for one reason. */
export interface Fact extends Reason {
  readonly moves: readonly Move[];
}

/** A name for some of the engine's own deductions. */
export interface DirectTechnique extends Technique {
  /** The engine's kinds of deduction that it can stand for. */
  readonly kinds: readonly string[];
  /** Narrows those down. A deduction goes to the first technique that takes it. */
  takes?(scene: Scene, deduction: Deduction): boolean;
  /** One clause, which reads on with ", so r3c4 is white". */
  tell(scene: Scene, fact: Fact): Account;
}

/** One way to satisfy a rule, as moves on open cells. */
export type Way = readonly Move[];

/**
 * A rule that can be met in a few ways, one of which must hold. Ways that break another rule as
 * they stand are dropped, and whatever the rest agree on follows.
 */
export interface Choice {
  /** Where just listing the ways is work: more of them than this make a step hard. */
  readonly mostAtAGlance?: number;
  /** The ways at `centre`; undefined where the rule does not apply, or has too many to list. */
  waysAt(scene: Scene, centre: number): readonly Way[] | undefined;
  /** The technique, given the kinds of contradiction that drop ways. There may be none. */
  techniqueFor(clashes: readonly string[]): Technique;
  /** Sets out the choice, citing whatever limits it to these ways. */
  introduce(scene: Scene, centre: number, ways: readonly Way[]): Account;
  /** A way as the subject of "would": "running up". In Japanese it ends in a plain verb. */
  describe(scene: Scene, centre: number, way: Way): Phrase;
}

/** A use of a technique that the genre looks for by itself. */
export interface Sighting {
  readonly technique: Technique;
  readonly move: Move;
  /** How much there is to hold in mind, on the scale of ways dropped from a choice. */
  readonly size: number;
  /** Whole sentences. Its `cites` are all that the sighting rests on. */
  tell(): Account;
}

/** What to look for, and a quick way to look. */
export interface Lookout {
  /** Other moves cannot be proved, or are not asked for. */
  wanted(move: Move): boolean;
  /** The largest `size` that will be used. */
  readonly most: number;
  /** What single rules would say straight away after a way; undefined if it breaks one. */
  glance(way: Way): readonly Deduction[] | undefined;
}

export interface LessonText {
  readonly text: Phrase;
  /** Rows parted by `/`: `#` shaded, `.` white, `_` open, anything else a clue. */
  readonly example: string;
}

/** How a genre's reasoning is named and put into words. */
export interface Teaching {
  /** Engine rules that are on no rung, but that a solver sees as readily as those that are. */
  readonly extraRules?: readonly string[];
  /** Simplest first. Together they take every deduction of the engine. */
  readonly direct: readonly DirectTechnique[];
  /** The techniques of `choices` and `sightings`, simplest first. */
  readonly advanced: readonly Technique[];
  readonly choices: readonly Choice[];
  sightings?(scene: Scene, lookout: Lookout): Iterable<Sighting>;
  /** "the 3 at r2c2". */
  nameClue(puzzle: Puzzle, cell: number): Phrase;
  /** A broken rule, to follow "that would": "make a shaded 2×2 at r1c1–r2c2". */
  tellClash(scene: Scene, contradiction: Contradiction): Account;
  /** By technique. Loaded on demand, to keep the prose out of the page's first download. */
  lessons(): Promise<Readonly<Record<string, LessonText>>>;
}
