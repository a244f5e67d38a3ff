import type { Box, Shape } from '../shapes.js';
import { fit, type Panel, type PanelStyle } from './panel.js';

export interface SheetStyle extends PanelStyle {
  readonly columns: number;
  readonly rows: number;
  readonly gap: number;
  /** A board whose cells would be smaller, in points, takes more than one slot. */
  readonly smallestCell: number;
}

/** Lays panels out in order on as many pages as they need. */
export function sheets(panels: readonly Panel[], area: Box, style: SheetStyle): Shape[][] {
  const { columns, rows, gap } = style;
  const pitchX = (area.width + gap) / columns;
  const pitchY = (area.height + gap) / rows;
  const spans = [{ across: 1, down: 1 }];
  for (let down = 1; down <= rows; down++) spans.push({ across: columns, down });

  const pages: Shape[][] = [];
  let row = rows;
  let column = 0;
  for (const panel of panels) {
    const choices = spans.map(({ across, down }) => {
      const room = { width: across * pitchX - gap, height: down * pitchY - gap };
      return { across, down, room, fitted: fit(panel, room, style) };
    });
    const enough = Math.min(style.smallestCell, choices[choices.length - 1].fitted.cell);
    const { across, down, room, fitted } = choices.filter((one) => one.fitted.cell >= enough)[0];
    if (column + across > columns) {
      row++;
      column = 0;
    }
    if (row + down > rows) {
      pages.push([]);
      row = 0;
    }
    const shapes = fitted.draw({ x: area.x + column * pitchX, y: area.y + row * pitchY, ...room });
    pages.push((pages.pop() ?? []).concat(shapes));
    column += across;
    row += down - 1;
  }
  return pages;
}
