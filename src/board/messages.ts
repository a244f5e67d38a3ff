import { catalogue } from './catalogue.js';

export const say = catalogue('board', {
  tooLarge: (width: number, height: number, most: number) =>
    `the board is ${width}×${height}, past the size limit of ${most}×${most}`,
  notABoard: (width: number, height: number) =>
    `the size ${width}×${height} is not a board: each side must be a whole number from 1`,
  notAGrid: 'a grid is a list of rows, each a string of # . ?',
  gridRows: (found: number, wanted: number) =>
    `the grid has ${found} rows; the puzzle has ${wanted}`,
  gridRow: (row: number, found: number, wanted: number) =>
    `row ${row} of the grid has ${found} cells; the puzzle has ${wanted}`,
  gridSymbol: (symbol: string, cell: string) => `"${symbol}" at ${cell} is not one of # . ?`,
});
