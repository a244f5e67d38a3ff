import { verbatim } from '../board/catalogue.js';
import { cellCount, cellName } from '../board/geometry.js';
import { mergedFeedback } from '../parts/feedback.js';
import type { SubjectGuide } from '../parts/layer.js';
import type { Setting } from '../parts/setting.js';
import { NO_CLUES } from '../parts/spelling.js';
import { checkerOf } from './checker.js';
import type { Declaration, Deductions, Genre, Teaching } from './genre.js';
import { entryOf, register } from './index.js';

/** For a genre whose rules read no numbers. */
const PLAIN_SETTING: Setting = { fits: () => true, stock: [], weaker: () => [null] };

const PLAIN_CELL: SubjectGuide = {
  count: cellCount,
  name: (puzzle, cell) => verbatim(cellName(puzzle, cell)),
  cells: (_, cell) => [cell],
};

function deductionsOf({
  constraints,
  ladder,
  extraRules = [],
  easyRules,
  searchRules,
}: Declaration): Deductions {
  const hintRules = new Set([...ladder.flatMap(({ adds }) => adds), ...extraRules]);
  return {
    ladder,
    hintRules,
    easyRules: new Set(easyRules ?? hintRules),
    searchRules: new Set(searchRules ?? hintRules),
    lay(engine, puzzle, rules) {
      for (const constraint of constraints) constraint.lay?.(engine, puzzle, rules);
    },
  };
}

function teachingOf({ constraints, lessons }: Declaration): Teaching {
  return {
    direct: constraints
      .flatMap(({ direct = [] }) => direct)
      .sort((a, b) => Number(!!a.difficulty) - Number(!!b.difficulty) || a.effort - b.effort),
    advanced: constraints.flatMap(({ advanced = [] }) => advanced),
    choices: constraints.flatMap(({ choices = [] }) => choices),
    *sightings(scene, lookout) {
      for (const constraint of constraints) yield* constraint.sightings?.(scene, lookout) ?? [];
    },
    *impasses(scene, near) {
      for (const constraint of constraints) yield* constraint.impasses?.(scene, near) ?? [];
    },
    tellClash(scene, clash) {
      const owner = constraints.find(({ kinds }) => kinds?.includes(clash.kind));
      if (!owner?.tellClash) throw new Error(`no constraint tells a ${clash.kind.id} clash`);
      return owner.tellClash(scene, clash);
    },
    lessons: async () => (await lessons()).default,
  };
}

/** Puts a genre together from its layers and constraints, and makes it known to `genreById`. */
export function declareGenre(declaration: Declaration): Genre {
  const { id, layers, constraints, rules, figures, generation } = declaration;
  const { name, summary, readings = [], ownLink = false } = entryOf(id);
  const givens = layers.flatMap((layer) => layer.givens ?? []);
  const breaches = Object.fromEntries([
    ...givens.map(({ rule, breach }) => [rule, breach]),
    ...constraints.flatMap((constraint) => Object.entries(constraint.breaches ?? {})),
  ]);
  const checks = constraints.flatMap(({ check }) => check ?? []);
  return register({
    id,
    layers,
    figures,
    generation,
    readings,
    ownLink,
    wording: { name, summary, rules, breaches },
    marksWhite: layers.some(({ marksWhite }) => marksWhite),
    subjects: Object.assign({ cell: PLAIN_CELL }, ...layers.map(({ subjects }) => subjects)),
    spelling: layers.find(({ spelling }) => spelling)?.spelling ?? NO_CLUES,
    checker: checkerOf(givens, checks),
    deductions: deductionsOf(declaration),
    teaching: teachingOf(declaration),
    setting: constraints.find(({ setting }) => setting)?.setting ?? PLAIN_SETTING,
    feedback: (puzzle, marks) =>
      mergedFeedback(constraints.map((constraint) => constraint.feedback?.(puzzle, marks) ?? {})),
  });
}
