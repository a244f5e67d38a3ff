import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('nurimisaki', {
  pathRule:
    'Shade cells so that the white cells stay connected and no 2×2 square is all white or all shaded.',
  capeRule:
    'Every circle is a cape: a white cell with exactly one white neighbour. No other cell is.',
  lengthRule:
    'A number is the length of the straight white run from its circle, the circle included.',

  capeRung: 'Capes',
  windowRung: '2×2 squares',
  bridgeRung: 'Connection',

  squareEntryName: 'The way into a 2×2',
  squareEntry: (square: string, others: string, entry: string) =>
    `the 2×2 at ${square} needs a white cell. If that is ${others}, it has no circle and must use both its free sides, and one of those is ${entry}`,

  noThroughCircleName: 'No path through a circle',
  circles: (cells: string) => `the circles at ${cells}`,
  someCircle: 'a circle',
  onlyRoute: (circles: string, ends: string, gap: string) =>
    `no path can run through ${circles}, and every other route between the white cells at ${ends} passes through ${gap}`,
  noRoute: (circles: string, cells: string, outside: string) =>
    `no path can run through ${circles}, and no other route leads from ${cells} to the white cell at ${outside}`,
  blocked: (split: string, circles: string) => `${split}, as no path can run through ${circles}`,
});
