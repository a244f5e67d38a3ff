import type { Signal } from '@preact/signals';
import { pointOf } from './pinch.js';
import type { Grip, Point, Zoom } from './zoom.js';

/** What a board does with a press and a drag. Points are in cells, from the top left corner. */
export interface BoardInput {
  /** `secondary` is the right button, or Ctrl with the left. */
  press?(cell: number, secondary: boolean, point: Point): void;
  /** The pointer has entered another cell. */
  drag?(cell: number): void;
  /** The pointer has moved at all, perhaps off the board. */
  trace?(point: Point): void;
  release?(): void;
  /** The press was the start of a pinch, and must leave no trace. */
  cancel?(): void;
  /** A press that ended where it began. For whatever `cancel` could not take back. */
  tap?(cell: number): void;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const IN_MARGIN = -0.5;

interface Target {
  readonly input?: BoardInput;
  readonly cursor: Signal<number>;
  /** A point of the window, in cells from the board's top left corner. */
  locate(point: Point): Point;
  cellAt(point: Point): number | undefined;
}

interface Press {
  readonly pointer: number;
  readonly cursorBefore: number;
  /** The input as it was at the press, which hears the whole stroke. */
  readonly input?: BoardInput;
  readonly pan?: Grip;
  cell?: number;
  dragged?: boolean;
}

/** Follows one pointer: a stroke if it starts on a cell that takes input, and otherwise a pan. */
export class Gestures {
  target?: Target;
  private readonly zoom: Zoom;
  private press?: Press;

  constructor(zoom: Zoom) {
    this.zoom = zoom;
  }

  readonly down = (event: PointerEvent): void => {
    this.cancel();
    if (!event.isPrimary || !this.target) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const { input, cursor, locate, cellAt } = this.target;
    const press = { pointer: event.pointerId, cursorBefore: cursor.value };
    const point = locate(pointOf(event));
    // A ruler that stays in view stands for the margin, and not for the cells that pass under it.
    const ruler = (event.target as Element).closest('.ruler')?.classList;
    const x = ruler?.contains('left') ? IN_MARGIN : point.x;
    const y = ruler?.contains('top') ? IN_MARGIN : point.y;
    const cell = event.button === MIDDLE_BUTTON ? undefined : cellAt({ x, y });
    if (cell !== undefined) cursor.value = cell;
    if (input && cell !== undefined) {
      this.press = { ...press, input, cell };
      input.press?.(cell, event.button === RIGHT_BUTTON || event.ctrlKey, point);
    } else {
      if (event.button === MIDDLE_BUTTON) event.preventDefault();
      this.press = { ...press, pan: this.zoom.grip(pointOf(event)) };
    }
  };

  readonly move = (event: PointerEvent): void => {
    const { press, target } = this;
    if (press?.pointer !== event.pointerId || !target) return;
    if (press.pan) return press.pan(1, pointOf(event));
    const point = target.locate(pointOf(event));
    press.input?.trace?.(point);
    const cell = target.cellAt(point);
    if (cell === undefined || cell === press.cell) return;
    press.cell = cell;
    press.dragged = true;
    press.input?.drag?.(cell);
  };

  readonly up = (event: PointerEvent): void => {
    if (this.press?.pointer !== event.pointerId) return;
    const { input, cell, dragged } = this.press;
    this.press = undefined;
    input?.release?.();
    if (cell !== undefined && !dragged) input?.tap?.(cell);
  };

  readonly cancel = (): void => {
    const { press, target } = this;
    if (!press || !target) return;
    this.press = undefined;
    target.cursor.value = press.cursorBefore;
    press.input?.cancel?.();
  };
}
