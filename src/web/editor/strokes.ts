import { signal } from '@preact/signals';
import { cellCount, type Position, type Size } from '../../board/geometry.js';
import { placePosition } from '../../layers/outside/places.js';
import { settled, type Draft } from '../../set/draft.js';
import { extended, type DraftPen } from '../../set/pens.js';
import type { BoardInput } from '../board/gestures.js';
import type { Point } from '../board/zoom.js';
import { endPreview } from './report/view.js';
import { editor } from './state.js';

/**
 * In cells: how near the middle of a cell, or a corner, a stroke must pass to take it in. The gap
 * between two keeps a wavering finger from drawing.
 */
const SNAP = 0.4;
/** How near an edge a tap must be to mean the edge. */
const EDGE = 0.16;

/** The draft as the stroke under way would leave it. */
export const sketch = signal<Draft>();

/** The nearest corner or middle of a cell, and whether it is within reach. */
function nearest(size: Size, point: Point, onLines = false): Position & { isNear: boolean } {
  const [least, offset] = onLines ? [0, 0] : [1, 0.5];
  const along = (at: number, most: number): [line: number, gap: number] => {
    const within = Math.max(least, Math.min(at + offset, most));
    return [Math.round(within), Math.abs(within - Math.round(within))];
  };
  const [[row, down], [col, across]] = [along(point.y, size.height), along(point.x, size.width)];
  return { row, col, isNear: Math.max(down, across) < SNAP };
}

/** The place in `SIDES` of the one edge of `cell` that a point is on. */
function sideAt(size: Size, cell: number, { x, y }: Point): number | undefined {
  const { row, col } = placePosition(size, cell);
  const gaps = [y - row + 1, col - x, row - y, x - col + 1];
  const sides = [...gaps.keys()].filter((side) => gaps[side] < EDGE);
  return sides.length === 1 ? sides[0] : undefined;
}

/** Turns presses and drags into edits by `pen`. A stroke is one undo step, made when it ends. */
export function penInput(pen: DraftPen | undefined, reachesMargins: boolean): BoardInput {
  let stroke: { place: number; point: Point; trail: Position[] } | undefined;
  const end = (): void => {
    stroke = sketch.value = undefined;
  };
  const press: BoardInput['press'] = (place, _, point) => {
    const { puzzle } = editor;
    endPreview();
    editor.settle();
    const inMargin = place >= cellCount(puzzle);
    if (!pen || (inMargin && !reachesMargins)) return;
    const start = inMargin ? placePosition(puzzle, place) : nearest(puzzle, point, pen.onLines);
    stroke = { place, point, trail: [{ row: start.row, col: start.col }] };
  };
  if (!pen) return { press };
  return {
    press,
    cancel: end,
    trace(point) {
      const { isNear, ...to } = nearest(editor.puzzle, point, pen.onLines);
      if (!stroke || !isNear || stroke.place >= cellCount(editor.puzzle)) return;
      const trail = extended(stroke.trail, to);
      if (trail.length === stroke.trail.length) return;
      stroke.trail = trail;
      sketch.value = pen.dragged(editor.draft.value, trail);
    },
    release() {
      if (!stroke) return;
      const [draft, { place, point, trail }] = [editor.draft.value, stroke];
      const side = sideAt(draft.puzzle, place, point);
      const next = trail.length > 1 ? pen.dragged(draft, trail) : pen.tapped?.(draft, place, side);
      end();
      if (next) editor.update(next);
    },
  };
}

/** Shift with the arrows drags a pen. The stroke goes on while nothing else happens. */
export class KeyStroke {
  private last?: { pen: DraftPen; start: Draft; trail: Position[]; result: Draft };

  end(): void {
    this.last = undefined;
  }

  step(pen: DraftPen, from: number, to: number): void {
    const draft = editor.draft.value;
    const { puzzle } = draft;
    if (from === to || Math.max(from, to) >= cellCount(puzzle)) return;
    const goesOn = this.last?.pen === pen && this.last.result === draft;
    const { start, trail: before } = (goesOn && this.last) || {
      start: settled(draft),
      trail: [placePosition(puzzle, from)],
    };
    const trail = extended(before, placePosition(puzzle, to));
    this.last = { pen, start, trail, result: pen.dragged(start, trail) };
    editor.update(this.last.result);
  }
}
