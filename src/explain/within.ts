import { OPEN, type Marks, type Move } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Engine } from '../engine/engine.js';
import { probeToFixpoint } from '../engine/probing.js';
import { lengthOf, refute } from '../engine/what-if.js';
import { engineWith, type EngineOptions } from '../solve/engines.js';
import { LONGEST_HARD_WHAT_IF, MOST_DROPPED } from './argument.js';
import type { Difficulty } from './difficulty.js';
import { advancedArguments } from './named.js';
import { allRules } from './reasoner.js';
import { denial, movesLeft, shortened } from './what-ifs.js';

function make(engine: Engine, moves: readonly Move[]): void {
  for (const { cell, colour } of moves) if (engine.marks[cell] === OPEN) engine.give(cell, colour);
  engine.propagate();
}

function useTechniques(puzzle: Puzzle, engine: Engine, answer: Marks, most: number): void {
  const found = [...advancedArguments({ puzzle, marks: engine.marks }, engine, answer, most)];
  make(
    engine,
    found.flatMap(({ moves }) => moves),
  );
}

function useShortWhatIfs(engine: Engine, answer: Marks): void {
  for (const move of movesLeft(engine.marks, answer)) {
    const found = engine.marks[move.cell] === OPEN && refute(engine, [denial(move)]);
    if (!found) continue;
    const limit = LONGEST_HARD_WHAT_IF;
    if (lengthOf(found) <= limit || shortened(engine, found, limit)) make(engine, [move]);
  }
}

/**
 * What a solver proves with steps no harder than `difficulty`, given an answer that fits. It
 * builds no sentences and keeps no path, so it is far quicker than a grade, and a full board
 * proves the answer unique. It agrees with the grade at easy, medium and expert. A what-if's
 * length can depend on the order of earlier steps, so at hard the two differ now and then.
 */
export function solveWithin(
  puzzle: Puzzle,
  difficulty: Exclude<Difficulty, 'extreme'>,
  answer: Marks,
  options?: EngineOptions,
): Marks {
  const engine = engineWith(puzzle, allRules(puzzle.genre), options);
  const techniques = (most: number) => () => useTechniques(puzzle, engine, answer, most);
  const tools = {
    easy: [],
    medium: [techniques(MOST_DROPPED.medium)],
    hard: [techniques(MOST_DROPPED.hard), () => useShortWhatIfs(engine, answer)],
    expert: [() => probeToFixpoint(engine, 1, answer), techniques(MOST_DROPPED.hard)],
  }[difficulty];
  engine.propagate();
  for (let tool = 0; tool < tools.length && !engine.isFull && !engine.budget.exhausted;) {
    const before = engine.trail.size;
    tools[tool]();
    tool = engine.trail.size > before ? 0 : tool + 1;
  }
  return engine.marks;
}
