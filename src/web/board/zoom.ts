import { signal } from '@preact/signals';
import { createRef } from 'preact';

/** Zooming in stops when a cell is this wide. */
const LARGEST_CELL_PX = 80;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Scales a sheet inside a view that scrolls. At a scale of 1 the whole sheet fits. */
export class Zoom {
  readonly view = createRef<HTMLDivElement>();
  readonly sheet = createRef<HTMLDivElement>();
  readonly zoomed = signal(false);
  columns = 1;
  private scale = 1;

  /** Scales by `factor`, and moves what was at `from` to `to`. Both default to the centre. */
  by(factor: number, from?: Point, to = from): void {
    const [view, sheet] = [this.view.current, this.sheet.current];
    if (!view || !sheet) return;
    const frame = view.getBoundingClientRect();
    const centre = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const [start, end] = [from ?? centre, to ?? centre];
    const before = sheet.getBoundingClientRect();
    const most = (this.scale * this.columns * LARGEST_CELL_PX) / before.width;
    this.scale = Math.max(1, Math.min(this.scale * factor, most));
    this.zoomed.value = this.scale > 1;
    // Set at once rather than on the next render, because the scroll below depends on it.
    sheet.style.setProperty('--zoom', `${this.scale}`);
    const after = sheet.getBoundingClientRect();
    const grown = after.width / before.width;
    view.scrollBy(
      after.x + (start.x - before.x) * grown - end.x,
      after.y + (start.y - before.y) * grown - end.y,
    );
  }

  fit(): void {
    this.by(0);
  }
}
