import type { Size } from '../../board/geometry.js';
import type { Shape } from '../shapes.js';
import { fit, type Fitted, type Panel, type PanelStyle } from './panel.js';

/** Pages of a book, drawn from the top left corner of the type area. */
export interface Sheets {
  readonly pages: Shape[][];
  /** The page, from 0, on which each puzzle first appears, by its number. */
  readonly starts: Map<number, number>;
}

export interface SheetStyle extends PanelStyle {
  readonly gap: number;
  /** In points. A board whose cells would be smaller takes more room, up to a page. */
  readonly smallestCell: number;
}

function put({ pages, starts }: Sheets, { number }: Panel, shapes: Shape[]): void {
  if (!starts.has(number)) starts.set(number, pages.length - 1);
  pages.push((pages.pop() ?? []).concat(shapes));
}

/** Lays panels out in order, each in a slot of a grid or across several. */
export function inSlots(
  panels: readonly Panel[],
  area: Size,
  style: SheetStyle & { columns: number; rows: number },
): Sheets {
  const { columns, rows, gap } = style;
  const pitchX = (area.width + gap) / columns;
  const pitchY = (area.height + gap) / rows;
  const spans = [{ across: 1, down: 1 }];
  for (let down = 1; down <= rows; down++) spans.push({ across: columns, down });

  const sheets: Sheets = { pages: [], starts: new Map() };
  let row = rows;
  let column = 0;
  for (const panel of panels) {
    const choices = spans.map(({ across, down }) => {
      const room = { width: across * pitchX - gap, height: down * pitchY - gap };
      return { across, down, room, fitted: fit(panel, room, style) };
    });
    const whole = choices[choices.length - 1];
    const enough = Math.min(style.smallestCell, whole.fitted.cell);
    const { across, down, room, fitted } =
      choices.find((one) => one.fitted.legible && one.fitted.cell >= enough) ?? whole;
    if (column + across > columns) {
      row++;
      column = 0;
    }
    if (row + down > rows) {
      sheets.pages.push([]);
      row = 0;
    }
    // In a tall slot, panels start where a square one would look centred, so that a row lines up.
    const square = room.width + 3 * style.type + (panel.code?.height ?? 0);
    const drop = Math.max(0, room.height - Math.max(square, fitted.height)) * 0.4;
    const left = column * pitchX + (room.width - fitted.width) / 2;
    put(sheets, panel, fitted.draw(left, row * pitchY + drop));
    column += across;
    row += down - 1;
  }
  return sheets;
}

/** Lays panels out in order, each at its own small size, as many to a row as fit. */
export function inRows(panels: readonly Panel[], area: Size, style: SheetStyle): Sheets {
  const rows: { panel: Panel; fitted: Fitted }[][] = [];
  let used = Infinity;
  for (const panel of panels) {
    const fitted = fit(panel, area, style);
    if (used + fitted.width > area.width) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push({ panel, fitted });
    used += fitted.width + style.gap;
  }
  const sheets: Sheets = { pages: [], starts: new Map() };
  let y = Infinity;
  for (const row of rows) {
    const height = Math.max(...row.map(({ fitted }) => fitted.height));
    if (y + height > area.height) {
      sheets.pages.push([]);
      y = 0;
    }
    const spare = row.reduce((left, { fitted }) => left - fitted.width, area.width);
    const gap = Math.min(spare / (row.length - 1), 3 * style.gap);
    let x = 0;
    for (const { panel, fitted } of row) {
      put(sheets, panel, fitted.draw(x, y));
      x += fitted.width + gap;
    }
    y += height + style.gap;
  }
  return sheets;
}
