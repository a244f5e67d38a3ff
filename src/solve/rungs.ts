import { refuseOption } from '../board/errors.js';
import type { Phrase } from '../board/language.js';
import { genreById } from '../genres/index.js';
import { say } from './messages.js';

/** A set of rules, and how deeply one may assume on top of them. */
export interface Rung {
  readonly id: string;
  readonly name: Phrase;
  readonly rules: ReadonlySet<string>;
  /** 0 for propagation alone, 1 for a probe, 2 for a probe inside a probe. */
  readonly depth: number;
}

/** The rung of a unique puzzle that no rung finishes. */
export const SEARCH_RUNG = 'search';

const PROBING = [
  { id: 'probe', name: say.probe, depth: 1 },
  { id: 'pair', name: say.pair, depth: 2 },
];

const ladders = new Map<string, readonly Rung[]>();

/** A genre's rungs, lowest first. */
export function rungsOf(genre: string): readonly Rung[] {
  let rungs = ladders.get(genre);
  if (!rungs) {
    const rules = new Set<string>();
    const direct = genreById(genre).deductions.ladder.map(({ id, name, adds }) => {
      for (const rule of adds) rules.add(rule);
      return { id, name, rules: new Set(rules), depth: 0 };
    });
    ladders.set(genre, (rungs = [...direct, ...PROBING.map((rung) => ({ ...rung, rules }))]));
  }
  return rungs;
}

export function rungById(genre: string, id: string): Rung {
  const rungs = rungsOf(genre);
  const rung = rungs.find((candidate) => candidate.id === id);
  if (rung) return rung;
  const ids = rungs.map((candidate) => candidate.id);
  refuseOption(say.noRung(genre, id, ids));
}

/** The rung with some rules switched off. */
export function without(rung: Rung, ...rules: string[]): Rung {
  return { ...rung, rules: new Set([...rung.rules].filter((rule) => !rules.includes(rule))) };
}
