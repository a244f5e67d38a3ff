import { cellCount, OFF_BOARD } from '../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { clueAt } from '../layers/outside/places.js';
import type { PlaceMap } from '../layers/tool.js';
import { homeOf } from './tools.js';

export const PLAN_LISTS = ['sites', 'locks', 'shaded', 'white'] as const;

export type PlanList = (typeof PLAN_LISTS)[number];

/**
 * What the setter wants of the finished puzzle, as lists of places: the `sites` where clues go, the
 * `locks` on clues that stay as written, and the cells that the answer has `shaded` or `white`.
 * It binds the generator and the remedies, and never the setter.
 */
export interface Plan extends Readonly<Record<PlanList, readonly number[]>> {
  /** Whether the rooms or tubes stay as drawn. */
  readonly locksDrawing: boolean;
}

export const NO_PLAN: Plan = { sites: [], locks: [], shaded: [], white: [], locksDrawing: false };

/** Adds places to one list, or takes them off it. A cell is painted in one colour at most. */
export function withListed(
  plan: Plan,
  list: PlanList,
  places: readonly number[],
  on: boolean,
): Plan {
  const changed = new Set(places);
  const without = (from: PlanList): number[] => plan[from].filter((place) => !changed.has(place));
  const rival = list === 'shaded' ? 'white' : list === 'white' ? 'shaded' : list;
  const listed = [...without(list), ...(on ? changed : [])].sort((a, b) => a - b);
  return { ...plan, ...(on && { [rival]: without(rival) }), [list]: listed };
}

/** A lock follows a room's number as the room changes, and goes when its clue does. */
export function fittedTo(plan: Plan, puzzle: Puzzle): Plan {
  const homes = plan.locks.flatMap((place) => homeOf(puzzle, place) ?? []);
  const locks = homes.filter((place) => clueAt(puzzle, place));
  return withListed({ ...plan, locks: [] }, 'locks', locks, true);
}

export function movedPlan(plan: Plan, places: PlaceMap): Plan {
  return PLAN_LISTS.reduce((so, list) => {
    const kept = plan[list].map((place) => places[place]).filter((place) => place !== OFF_BOARD);
    return { ...so, [list]: kept.sort((a, b) => a - b) };
  }, plan);
}

/** The part of the answer that is painted. */
export function paintOf({ shaded, white }: Plan, puzzle: Puzzle): Marks {
  const paint = new Uint8Array(cellCount(puzzle));
  for (const cell of shaded) paint[cell] = SHADED;
  for (const cell of white) paint[cell] = WHITE;
  return paint;
}
