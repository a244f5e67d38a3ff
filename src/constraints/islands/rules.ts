import type { Puzzle } from '../../board/puzzle.js';
import type { Engine } from '../../engine/engine.js';
import { Fences } from './fences.js';
import { Pieces } from './pieces.js';
import { Reach } from './reach.js';
import { Routes } from './routes.js';
import { Shores } from './shores.js';
import { Space } from './space.js';

export function layIslands(engine: Engine, puzzle: Puzzle, rules: ReadonlySet<string>): void {
  const pieces = new Pieces(engine.trail, puzzle);
  engine.addPropagator(new Shores(engine, pieces, rules));
  if (!['reach', 'space', 'route'].some((rule) => rules.has(rule))) return;
  const reach = new Reach(engine, pieces, rules);
  engine.addPropagator(reach);
  if (rules.has('space')) engine.addPropagator(new Space(engine, pieces, rules, reach.slack));
  if (rules.has('route')) engine.addPropagator(new Routes(engine, pieces, rules, reach));
  const large = rules.has('fence') ? Fences.largeIslands(pieces) : [];
  if (large.length > 0) engine.addPropagator(new Fences(engine, pieces, rules, large));
}
