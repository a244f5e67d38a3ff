import { OPEN, SHADED, WHITE, type Marks, type Move } from '../board/marks.js';
import type { Engine } from '../engine/engine.js';
import { probeToFixpoint } from '../engine/probing.js';
import {
  lengthOf,
  refute,
  suppose,
  traceBack,
  type Lemma,
  type Line,
  type Refutation,
} from '../engine/what-if.js';
import type { Scene, Way } from '../parts/teaching.js';
import { CASE_SPLIT, NESTED_WHAT_IF, type Argument } from './argument.js';
import { choicesIn } from './named.js';
import { denial, movesLeft, shortened } from './what-ifs.js';

/** Finding a nested what-if is dear, so only this many are compared. */
const MOST_COMPARED = 4;
/** Inner what-ifs of each of these lengths are used up before longer ones are tried. */
const INNER_LIMITS = [3, 6, Infinity];

function lemmaFrom({ marks }: Engine, inner: Refutation): Lemma {
  const cited = [...inner.chain, inner.contradiction].flatMap(({ because }) => because);
  const because = cited.filter((cell) => marks[cell] !== OPEN);
  return { ...denial(inner.assumed[0]), because, inner };
}

/** Makes every inner what-if within `limit`, once round the board. False if the board dies. */
function sweep(engine: Engine, limit: number, lemmas: Map<number, Lemma>): boolean {
  const { marks } = engine;
  for (let cell = 0; cell < marks.length; cell++) {
    for (const colour of [SHADED, WHITE] as const) {
      const found = marks[cell] === OPEN && refute(engine, [{ cell, colour }]);
      const inner = found && shortened(engine, found, limit);
      if (!inner) continue;
      const lemma = lemmaFrom(engine, inner);
      lemmas.set(cell, lemma);
      engine.give(cell, lemma.colour);
      if (!engine.propagate()) return false;
    }
  }
  return true;
}

/** Follows an assumption, with inner what-ifs where it stalls, until it fails or makes `move`. */
function pursue(engine: Engine, assumed: Way, move: Move): Line {
  const lemmas = new Map<number, Lemma>();
  const arrived = (): boolean => engine.marks[move.cell] === move.colour;
  let alive = suppose(engine, assumed);
  for (let stage = 0; alive && !arrived() && stage < INNER_LIMITS.length;) {
    const before = lemmas.size;
    alive = sweep(engine, INNER_LIMITS[stage], lemmas);
    stage = lemmas.size > before ? 0 : stage + 1;
  }
  const contradiction = alive ? undefined : engine.trail.contradiction();
  const chain = traceBack(engine.trail, contradiction?.because ?? [move.cell], lemmas);
  engine.backtrack(engine.level - 1);
  return { assumed, chain, contradiction };
}

/** Those of `moves` that follow from a way when probed to `depth`: all of them, if it fails. */
function followingFrom(engine: Engine, way: Way, depth: number, moves: Move[]): Move[] {
  const alive = suppose(engine, way) && probeToFixpoint(engine, depth);
  const following = moves.filter(({ cell, colour }) => !alive || engine.marks[cell] === colour);
  engine.backtrack(engine.level - 1);
  return following;
}

/**
 * Moves of `goal` that follow from every way of one choice that does not fail. At `depth` 1 the
 * cases may hold what-ifs.
 */
export function caseSplits(
  scene: Scene,
  engine: Engine,
  goal: Marks,
  depth: number,
  patience: number,
): Argument[] {
  const { budget } = engine;
  const deadline = budget.spent + patience;
  const wanted = movesLeft(scene.marks, goal);
  const found: Argument[] = [];
  for (const [choice, centre, ways] of choicesIn(scene)) {
    if (budget.spent > deadline || budget.exhausted) break;
    let shared = wanted;
    for (const way of ways)
      if (shared.length > 0) shared = followingFrom(engine, way, depth, shared);
    for (const move of shared.slice(0, MOST_COMPARED)) {
      const lines = ways.map((way) => pursue(engine, way, move));
      const size = lines.reduce((sum, line) => sum + lengthOf(line), 0);
      const split = { choice, centre, ways, lines, size };
      found.push({
        form: 'cases',
        technique: CASE_SPLIT,
        moves: [move],
        difficulty: 'extreme',
        ...split,
      });
    }
    if (depth > 0 && found.length > 0) break;
  }
  return found;
}

/** A few what-ifs that need what-ifs inside them. It gives up after `patience` units of work. */
export function nestedWhatIfs(engine: Engine, goal: Marks, patience: number): Argument[] {
  const { budget, trail } = engine;
  const deadline = budget.spent + patience;
  // An assumption that decides much by itself is the likeliest to fail.
  const ranked = movesLeft(engine.marks, goal).map((move) => {
    suppose(engine, [denial(move)]);
    const reach = trail.size;
    engine.backtrack(engine.level - 1);
    return { move, reach };
  });
  const found: Argument[] = [];
  for (const { move } of ranked.sort((a, b) => b.reach - a.reach)) {
    if (found.length === MOST_COMPARED || budget.spent > deadline || budget.exhausted) break;
    if (followingFrom(engine, [denial(move)], 1, [move]).length === 0) continue;
    const refutation = pursue(engine, [denial(move)], move);
    const [technique, size] = [NESTED_WHAT_IF, lengthOf(refutation)];
    found.push({
      form: 'what-if',
      technique,
      moves: [move],
      difficulty: 'extreme',
      size,
      refutation,
    });
  }
  return found;
}
