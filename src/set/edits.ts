import type { Size } from '../board/geometry.js';
import type { Puzzle } from '../board/puzzle.js';
import { orbit, type Symmetry } from '../board/symmetry.js';
import { withClueAt } from '../layers/outside/places.js';
import type { Edit, Stroke } from '../layers/tool.js';
import { homeOf, toolboxOf } from './tools.js';

export function alike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Makes the edits in order. */
export function withEdits(puzzle: Puzzle, edits: readonly Edit[]): Puzzle {
  const { drawing } = toolboxOf(puzzle);
  return edits.reduce((so, edit) => {
    if ('act' in edit) return drawing?.applied(so, edit) ?? so;
    const home = homeOf(so, edit.place);
    return home === undefined ? so : withClueAt(so, home, edit.clue);
  }, puzzle);
}

export function placesOf(edits: readonly Edit[]): number[] {
  return [...new Set(edits.flatMap((edit) => ('act' in edit ? edit.cells : [edit.place])))];
}

/** The other places that a symmetry wants a clue in, if there is one at `place`. */
export function partnersOf(puzzle: Puzzle, place: number, symmetry: Symmetry): number[] {
  return toolboxOf(puzzle).writing?.isLaidOut ? orbit(puzzle, place, symmetry).slice(1) : [];
}

/** A stroke, and its images in a symmetry. */
export function withImages(puzzle: Puzzle, stroke: Stroke, symmetry: Symmetry): Stroke[] {
  const [, ...images] = imagesOf(puzzle, stroke.cells, symmetry);
  const { act, cells } = stroke;
  const overlap = images.some((image) => image.some((cell) => cells.includes(cell)));
  if (act !== 'draw' || !overlap)
    return [stroke, ...images.map((image) => ({ act, cells: image }))];
  if (!toolboxOf(puzzle).drawing?.joinsImages) return [stroke];
  return [{ act, cells: [...new Set([...cells, ...images.flat()])] }];
}

function imagesOf(size: Size, cells: readonly number[], symmetry: Symmetry): number[][] {
  const orbits = cells.map((cell) => orbit(size, cell, symmetry));
  const length = orbits.reduce((most, cycle) => Math.max(most, cycle.length), 1);
  return Array.from({ length }, (_, turn) => orbits.map((cycle) => cycle[turn % cycle.length]));
}
