import type { Checker } from '../board/checker.js';
import type { Phrase } from '../board/language.js';
import type { Generation } from './generation.js';
import type { Feedback } from './feedback.js';
import type { Deductions } from './ladder.js';
import type { Setting } from './setting.js';
import type { ClueSpelling } from './spelling.js';
import type { Teaching } from './teaching.js';
import type { StudyKit } from './study-kit.js';

/** Another way to read a genre's rules, which a puzzle can carry. */
export interface Reading {
  readonly id: string;
  readonly description: Phrase;
}

export interface Wording {
  readonly name: Phrase;
  /** The rules, a sentence each. */
  readonly rules: readonly Phrase[];
  /** What to say for each rule that the checker can name. */
  readonly breaches: Readonly<Record<string, Phrase>>;
}

/** Small boards, as `sketch` reads them, that teach the rules. */
export interface Figures {
  /** A whole puzzle with its answer. */
  readonly solved: string;
  /** For each sentence of the rules: a board that keeps it, then any that keep or break it. */
  readonly rules: readonly (readonly string[])[];
}

/** Everything the rest of the package knows about a genre. */
export interface Genre {
  /** Its name in links and on the command line. */
  readonly id: string;
  readonly wording: Wording;
  /** The disputed readings that users may switch on. */
  readonly readings: readonly Reading[];
  readonly checker: Checker;
  readonly deductions: Deductions;
  readonly teaching: Teaching;
  readonly generation: Generation;
  readonly setting: Setting;
  readonly spelling: ClueSpelling;
  readonly feedback: Feedback;
  readonly figures: Figures;
  /** Loaded on demand, since only the lab needs it. */
  readonly studies?: () => Promise<StudyKit>;
}
