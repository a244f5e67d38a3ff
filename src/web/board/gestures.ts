import type { Point, Zoom } from './zoom.js';

/** What a board does with a press and a drag. */
export interface BoardInput {
  /** `secondary` is the right button, or Ctrl with the left. */
  press(cell: number, secondary: boolean): void;
  drag?(cell: number): void;
  release?(): void;
  /** The press was the start of a pinch, and must leave no trace. */
  cancel?(): void;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

interface Target {
  readonly input?: BoardInput;
  /** The cell under a point, if any. */
  cellAt(point: Point): number | undefined;
}

/** Sorts pointers into strokes (one on a cell) and moves of the view (two, or the middle button). */
export class Gestures {
  target: Target = { cellAt: () => undefined };
  private readonly zoom: Zoom;
  private readonly pointers = new Map<number, Point>();
  /** The cell that the stroke has reached, if there is a stroke. */
  private reached?: number;

  constructor(zoom: Zoom) {
    this.zoom = zoom;
  }

  readonly down = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, pointOf(event));
    if (this.pointers.size > 1) return this.endStroke('cancel');
    if (event.button === MIDDLE_BUTTON) return event.preventDefault();
    const { input, cellAt } = this.target;
    const cell = cellAt(pointOf(event));
    if (!input || cell === undefined) return;
    this.reached = cell;
    input.press(cell, event.button === RIGHT_BUTTON || event.ctrlKey);
  };

  readonly move = (event: PointerEvent): void => {
    if (!this.pointers.has(event.pointerId)) return;
    const before = spanOf([...this.pointers.values()]);
    this.pointers.set(event.pointerId, pointOf(event));
    if (this.reached === undefined) {
      const after = spanOf([...this.pointers.values()]);
      return this.zoom.by(after.length / before.length, before.middle, after.middle);
    }
    const cell = this.target.cellAt(pointOf(event));
    if (cell === undefined || cell === this.reached) return;
    this.reached = cell;
    this.target.input?.drag?.(cell);
  };

  readonly up = (event: PointerEvent): void => {
    this.pointers.delete(event.pointerId);
    this.endStroke(event.type === 'pointerup' ? 'release' : 'cancel');
  };

  /** A trackpad's pinch arrives as the wheel with Ctrl. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoom.by(2 ** (-Math.max(-30, Math.min(event.deltaY, 30)) / 100), pointOf(event));
  };

  private endStroke(how: 'release' | 'cancel'): void {
    if (this.reached !== undefined) this.target.input?.[how]?.();
    this.reached = undefined;
  }
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function spanOf([a, b = a]: Point[]): { middle: Point; length: number } {
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return { middle, length: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}
