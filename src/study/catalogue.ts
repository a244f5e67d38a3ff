import { ShadewrightError } from '../board/errors.js';
import { loadGenre } from '../genres/index.js';
import { ablation } from './studies/ablation.js';
import { boards } from './studies/boards.js';
import { counters } from './studies/counters.js';
import { counts } from './studies/counts.js';
import { density } from './studies/density.js';
import { gap } from './studies/gap.js';
import { guesses } from './studies/guesses.js';
import { lowRungs } from './studies/low-rungs.js';
import { ruleChange } from './studies/rule-change.js';
import { rungs } from './studies/rungs.js';
import { sight } from './studies/sight.js';
import { smallest } from './studies/smallest.js';
import { thinning } from './studies/thinning.js';
import type { Study, Subject } from './study.js';

export const STUDIES: readonly Study[] = [
  counts,
  boards,
  rungs,
  ablation,
  ruleChange,
  density,
  guesses,
  thinning,
  sight,
  counters,
  gap,
  smallest,
  lowRungs,
];

export function studyById(id: string): Study {
  const study = STUDIES.find((candidate) => candidate.id === id);
  if (study) return study;
  const ids = STUDIES.map((candidate) => candidate.id).join(', ');
  throw new ShadewrightError('bad-option', `there is no study "${id}"; the studies are ${ids}`);
}

/** The genres, of those named, that offer a study kit. */
export async function subjectsOf(ids: readonly string[]): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const genre of await Promise.all(ids.map(loadGenre))) {
    if (genre.studies) subjects.push({ genre, kit: await genre.studies() });
  }
  return subjects;
}
