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
import type { Scene, Way } from '../genres/teaching.js';
import { CASE_SPLIT, NESTED_WHAT_IF, type Argument } from './argument.js';
import { choicesIn } from './named.js';
import { denial, movesLeft, shortened } from './what-ifs.js';

const MOST_CASES = 8;
/** Finding a nested what-if is dear, so only this many are compared. */
const MOST_COMPARED = 4;
/** Inner what-ifs of each of these lengths are used up before longer ones are tried. */
const INNER_LIMITS = [3, 6, Infinity];

/** Follows a way until it fails, or else reports how it comes to decide `cell`. */
function lineTo(engine: Engine, way: Way, cell: number): Line {
  const refutation = refute(engine, way);
  if (refutation) return refutation;
  suppose(engine, way);
  const chain = traceBack(engine.trail, [cell]);
  engine.backtrack(engine.level - 1);
  return { assumed: way, chain };
}

/** Moves of `goal` that follow from every way of one choice that does not fail. */
export function* caseSplits(scene: Scene, engine: Engine, goal: Marks): Iterable<Argument> {
  const wanted = movesLeft(scene.marks, goal);
  for (const [choice, centre, ways] of choicesIn(scene)) {
    if (ways.length > MOST_CASES) continue;
    let shared = wanted;
    for (const way of ways) {
      if (shared.length === 0) break;
      if (suppose(engine, way)) shared = shared.filter((m) => engine.marks[m.cell] === m.colour);
      engine.backtrack(engine.level - 1);
    }
    for (const move of shared) {
      const lines = ways.map((way) => lineTo(engine, way, move.cell));
      const size = lines.reduce((sum, line) => sum + lengthOf(line), 0);
      const split = { choice, centre, ways, lines, size };
      yield {
        form: 'cases',
        technique: CASE_SPLIT,
        moves: [move],
        difficulty: 'extreme',
        ...split,
      };
    }
  }
}

function lemmaFrom({ marks }: Engine, inner: Refutation): Lemma {
  const cited = [...inner.chain, inner.contradiction].flatMap(({ because }) => because);
  const because = cited.filter((cell) => marks[cell] !== OPEN);
  return { ...denial(inner.assumed[0]), because, inner };
}

/** Makes every inner what-if within `limit`, once round the board, until the board dies. */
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

function refuteWithLemmas(engine: Engine, assumed: readonly Move[]): Refutation | undefined {
  const doomed = !suppose(engine, assumed) || !probeToFixpoint(engine, 1);
  engine.backtrack(engine.level - 1);
  if (!doomed) return undefined;
  const lemmas = new Map<number, Lemma>();
  let alive = suppose(engine, assumed);
  for (let stage = 0; alive && stage < INNER_LIMITS.length;) {
    const before = lemmas.size;
    alive = sweep(engine, INNER_LIMITS[stage], lemmas);
    stage = lemmas.size > before ? 0 : stage + 1;
  }
  const contradiction = alive ? undefined : engine.trail.contradiction();
  const chain = traceBack(engine.trail, contradiction?.because ?? [], lemmas);
  engine.backtrack(engine.level - 1);
  return contradiction && { assumed, chain, contradiction };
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
    const refutation = refuteWithLemmas(engine, [denial(move)]);
    if (!refutation) continue;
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
