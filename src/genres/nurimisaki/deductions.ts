import { OFF_BOARD } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import { hasReading, type Puzzle } from '../../board/puzzle.js';
import { Connectivity } from '../../engine/connectivity/connectivity.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf } from '../../engine/frame.js';
import { literalOf } from '../../engine/literal.js';
import { PatternTable } from '../../engine/pattern-table.js';
import { ALL_FOUR_SHADED, layOnWindows } from '../common/window-rule.js';
import type { Deductions } from '../ladder.js';
import { BLANK_CAPES } from './readings.js';

// Slots 0 to 3 are a cell's sides, and slot 4 the cell itself.
const ITSELF_SHADED = 1 << 4;
const hasOneWhiteSide = (shaded: number): boolean => [1, 2, 4, 8].includes(~shaded & 0b1111);

const CAPE = new PatternTable('cape', 4, SHADED, hasOneWhiteSide);
export const NO_CAPE = new PatternTable(
  'blank',
  5,
  SHADED,
  (shaded) => (shaded & ITSELF_SHADED) !== 0 || !hasOneWhiteSide(shaded),
);
/** Once there is a circle to reach, a white cell cannot stand alone either. */
const PASSAGE = new PatternTable(
  'passage',
  5,
  SHADED,
  (shaded) => (shaded & ITSELF_SHADED) !== 0 || !(hasOneWhiteSide(shaded) || shaded === 0b1111),
);
const WINDOW = new PatternTable(
  'window',
  4,
  SHADED,
  (shaded) => shaded !== 0 && shaded !== ALL_FOUR_SHADED,
);
const WHITES = { pocket: 'pocket', bridge: 'bridge', split: 'split' };
const WHITES_AROUND_CIRCLES = {
  pocket: 'dead-end-pocket',
  bridge: 'dead-end-bridge',
  split: 'dead-end-split',
};

/** If a side of the circle is white, its run goes that way and is exactly `length` long. */
function layRun(engine: Engine, puzzle: Puzzle, circle: number, length: number): void {
  const { sides } = frameOf(puzzle);
  const label = { kind: 'run', clue: circle };
  if (length < 2) {
    engine.clauses.add([], label);
    return;
  }
  for (let side = 0; side < 4; side++) {
    const first = sides[4 * circle + side];
    if (first === OFF_BOARD) continue;
    const notThisWay = literalOf(first, SHADED);
    const run: number[] = [];
    let cell = first;
    for (; cell !== OFF_BOARD && run.length < length - 1; cell = sides[4 * cell + side]) {
      run.push(cell);
    }
    if (run.length < length - 1) {
      engine.clauses.add([notThisWay], label);
      continue;
    }
    for (let at = 1; at < run.length; at++) {
      engine.clauses.add([notThisWay, literalOf(run[at], WHITE)], label);
    }
    if (cell !== OFF_BOARD) engine.clauses.add([notThisWay, literalOf(cell, SHADED)], label);
  }
}

/** Two circles side by side are a whole answer's whites, and the one case where a path joins them. */
function hasTouchingCircles(puzzle: Puzzle): boolean {
  const { clues, width } = puzzle;
  return clues.some(
    (clue, cell) => clue && (clues[cell + width] || ((cell + 1) % width > 0 && clues[cell + 1])),
  );
}

export const nurimisakiDeductions: Deductions = {
  ladder: [
    { id: 'cape', name: { en: 'Capes', ja: '岬' }, adds: ['cape', 'blank'] },
    { id: 'window', name: { en: '2×2 squares', ja: '2×2' }, adds: ['window'] },
    { id: 'bridge', name: { en: 'Connection', ja: 'つながり' }, adds: ['bridge'] },
  ],
  // Two rules are on no rung: `dead-end` is connectivity that knows no path runs through a circle,
  // and `passage` strengthens `blank`.
  searchRules: new Set(['cape', 'blank', 'passage', 'window', 'dead-end']),

  lay(engine, puzzle, rules) {
    const { sides } = frameOf(puzzle);
    const capes = rules.has('cape');
    const blanks = rules.has('blank') && !hasReading(puzzle, BLANK_CAPES);
    const blankTable = rules.has('passage') && puzzle.clues.some(Boolean) ? PASSAGE : NO_CAPE;
    const cells = [0, 0, 0, 0, 0];
    for (let cell = 0; cell < puzzle.clues.length; cell++) {
      const clue = puzzle.clues[cell];
      if (!(clue ? capes : blanks)) continue;
      for (let side = 0; side < 4; side++) cells[side] = sides[4 * cell + side];
      cells[4] = cell;
      engine.tables.add(clue ? CAPE : blankTable, cells, cell);
      if (clue && clue[0] !== '?') layRun(engine, puzzle, cell, clue[0]);
    }
    if (rules.has('window')) layOnWindows(engine, puzzle, WINDOW);
    const deadEnds = rules.has('dead-end') && !hasTouchingCircles(puzzle);
    if (rules.has('bridge') || (rules.has('dead-end') && !deadEnds)) {
      engine.addPropagator(new Connectivity(engine, puzzle, WHITE, WHITES));
    }
    if (deadEnds) {
      const { clues } = puzzle;
      engine.addPropagator(new Connectivity(engine, puzzle, WHITE, WHITES_AROUND_CIRCLES, clues));
    }
  },
};
