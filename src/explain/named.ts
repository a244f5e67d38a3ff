import type { Marks, Move } from '../board/marks.js';
import type { Deduction } from '../engine/cause.js';
import type { Engine } from '../engine/engine.js';
import { literalOf } from '../engine/literal.js';
import { clashOf, glance, type Refutation } from '../engine/what-if.js';
import { genreById } from '../genres/index.js';
import type { Choice, DirectTechnique, Scene, Way } from '../parts/teaching.js';
import type { Teaching } from '../genres/genre.js';
import { guideTo } from '../genres/puzzles.js';
import { MOST_DROPPED, type Argument } from './argument.js';

export function teachingOf({ puzzle }: Scene): Teaching {
  return genreById(puzzle.genre).teaching;
}

export function techniqueOf(scene: Scene, deduction: Deduction): DirectTechnique {
  const technique = teachingOf(scene).direct.find(
    ({ kinds, takes }) => kinds.includes(deduction.kind) && (takes?.(scene, deduction) ?? true),
  );
  if (!technique) throw new Error(`no technique names a deduction of kind ${deduction.kind.id}`);
  return technique;
}

/** The same for deductions that are made for one reason. */
export function reasonKey({ kind, subject, because }: Deduction): string {
  return kind.about === 'board'
    ? `[${because.toSorted((a, b) => a - b)}]`
    : `${kind.about} ${subject}`;
}

/** One argument from deductions that share a technique and a reason. */
export function directArgument(technique: DirectTechnique, group: readonly Deduction[]): Argument {
  const moves = [...new Map(group.map(({ cell, colour }) => [cell, { cell, colour }])).values()];
  const { kind, subject, data } = group[0];
  const because = [...new Set(group.flatMap((deduction) => deduction.because))];
  const fact = { kind, subject, data, because, moves };
  return { form: 'direct', technique, fact, moves, difficulty: 'easy', size: 0 };
}

export function directArguments(scene: Scene, deductions: readonly Deduction[]): Argument[] {
  const groups = new Map<string, [DirectTechnique, Deduction[]]>();
  for (const deduction of deductions) {
    const technique = techniqueOf(scene, deduction);
    const key = `${technique.id} ${reasonKey(deduction)}`;
    const group = groups.get(key);
    if (group) group[1].push(deduction);
    else groups.set(key, [technique, [deduction]]);
  }
  return Array.from(groups.values(), (group) => directArgument(...group));
}

/** Each place where a rule leaves a short list of ways. */
export function* choicesIn(scene: Scene): Iterable<[Choice, number, readonly Way[]]> {
  for (const choice of teachingOf(scene).choices) {
    const count = guideTo(scene.puzzle, choice.about).count(scene.puzzle);
    for (let centre = 0; centre < count; centre++) {
      const ways = choice.waysAt(scene, centre);
      if (ways?.[0]?.length) yield [choice, centre, ways];
    }
  }
}

const makes = (way: Way, move: Move): boolean =>
  way.some(({ cell, colour }) => cell === move.cell && colour === move.colour);

/** The fewest ways that clash and whose loss leaves the rest agreeing on a move of `goal`. */
function fewestDropped(
  engine: Engine,
  ways: readonly Way[],
  goal: Marks,
  most: number,
): Refutation[] | undefined {
  const support = new Map<number, { move: Move; count: number }>();
  for (const way of ways) {
    for (const move of way) {
      if (goal[move.cell] !== move.colour) continue;
      const key = literalOf(move.cell, move.colour);
      support.set(key, { move, count: (support.get(key)?.count ?? 0) + 1 });
    }
  }
  const clashes = new Map<Way, Refutation | undefined>();
  const clashing = (way: Way): boolean => {
    if (!clashes.has(way)) clashes.set(way, clashOf(engine, way));
    return clashes.get(way) !== undefined;
  };
  for (const { move, count } of [...support.values()].sort((a, b) => b.count - a.count)) {
    if (ways.length - count > most) break;
    const against = ways.filter((way) => !makes(way, move));
    if (against.every(clashing)) return against.flatMap((way) => clashes.get(way) ?? []);
  }
  return undefined;
}

function rated(size: number): Pick<Argument, 'difficulty' | 'size'> {
  return { difficulty: size <= MOST_DROPPED.medium ? 'medium' : 'hard', size };
}

/**
 * The named techniques beyond the engine's rules that prove part of `goal`, dropping at most
 * `most` ways. The engine holds the scene's board, at its fixpoint.
 */
export function* advancedArguments(
  scene: Scene,
  engine: Engine,
  goal: Marks,
  most = MOST_DROPPED.hard,
): Iterable<Argument> {
  const wanted = ({ cell, colour }: Move): boolean => goal[cell] === colour;
  engine.budget.spent += scene.marks.length;
  for (const [choice, centre, ways] of choicesIn(scene)) {
    const listing = ways.length > (choice.mostAtAGlance ?? Infinity) ? MOST_DROPPED.medium + 1 : 0;
    const dropped = listing <= most && fewestDropped(engine, ways, goal, most - listing);
    if (!dropped) continue;
    const kept = ways.filter((way) => dropped.every(({ assumed }) => assumed !== way));
    yield {
      form: 'elimination',
      technique: choice.techniqueFor(dropped.map(({ contradiction }) => contradiction.kind)),
      moves: kept[0].filter((move) => wanted(move) && kept.every((way) => makes(way, move))),
      ...rated(listing + dropped.length),
      choice,
      centre,
      ways,
      dropped,
    };
  }
  const lookout = { wanted, most, glance: (way: Way) => glance(engine, way) };
  for (const sighting of teachingOf(scene).sightings(scene, lookout)) {
    const { technique, move, size } = sighting;
    if (size <= most)
      yield { form: 'sighting', technique, moves: [move], ...rated(size), sighting };
  }
}
