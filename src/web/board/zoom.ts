import { signal } from '@preact/signals';
import { createRef } from 'preact';

/** Zooming in stops when a cell is this wide. */
const LARGEST_CELL_PX = 80;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Scales the sheet by `factor` from where it was gripped, and brings the gripped spot to `to`. */
export type Grip = (factor: number, to?: Point) => void;

/** Scales a sheet inside a view that scrolls. The sheet is never smaller than fits the view. */
export class Zoom {
  readonly view = createRef<HTMLDivElement>();
  readonly sheet = createRef<HTMLDivElement>();
  readonly zoomed = signal(false);
  /** The width of the sheet, in cells. */
  across = 1;
  /** How the last board was left, for the next of the same size. */
  private left?: { size: string; cell: number; scroll: ScrollToOptions };

  /** Takes over a newly shown sheet. Returns the way to let it go. */
  attach(size: string): () => void {
    const [view, sheet] = [this.view.current as HTMLElement, this.sheet.current as HTMLElement];
    const left = this.left?.size === size ? this.left : undefined;
    this.resize(sheet, left?.cell ?? 0);
    view.scrollTo(left?.scroll);
    return () => {
      const cell = parseFloat(sheet.style.getPropertyValue('--zoomed-cell')) || 0;
      this.left = { size, cell, scroll: { left: view.scrollLeft, top: view.scrollTop } };
    };
  }

  /**
   * Takes hold of the sheet at a point, or at the centre of the view. Each move is measured from
   * here and not from the move before, so what a limit takes from one move, the next gives back.
   */
  grip(at?: Point): Grip {
    const [view, sheet] = [this.view.current, this.sheet.current];
    if (!view || !sheet) return () => undefined;
    const frame = view.getBoundingClientRect();
    const from = at ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = sheet.getBoundingClientRect();
    return (factor, to = from) => {
      const cell = Math.min((before.width * factor) / this.across, LARGEST_CELL_PX);
      if (factor !== 1 || this.zoomed.value) this.resize(sheet, cell);
      const after = sheet.getBoundingClientRect();
      const grown = after.width / before.width;
      view.scrollBy(
        after.x + (from.x - before.x) * grown - to.x,
        after.y + (from.y - before.y) * grown - to.y,
      );
    };
  }

  by(factor: number, at?: Point): void {
    this.grip(at)(factor);
  }

  fit(): void {
    this.by(0);
  }

  /** Done at once rather than on the next render, because the scroll that follows depends on it. */
  private resize(sheet: HTMLElement, cell: number): void {
    sheet.style.setProperty('--zoomed-cell', `${cell}px`);
    this.zoomed.value = sheet.getBoundingClientRect().width < cell * this.across + 0.5;
    if (!this.zoomed.value) sheet.style.removeProperty('--zoomed-cell');
  }
}
