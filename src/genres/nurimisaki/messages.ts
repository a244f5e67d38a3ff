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
    `the 2×2 at ${square} needs a white, and a path through ${others} would use ${entry} too`,

  noThroughCircleName: 'No path through a circle',
  onlyRoute: (ends: string, gap: string) =>
    `as no path passes a circle, ${ends} can meet only through ${gap}`,
  noRoute: (cells: string) => `as no path passes a circle, ${cells} would be cut off`,
  blocked: (split: string) => `${split}, as no path passes a circle`,
  stripName: 'Strip beside a run',
  strip: (cells: string, count: number) =>
    `beside the white run, ${count > 1 ? 'a white in ' : 'a white '}${cells} would be a dead end or make a 2×2`,
  squareBendName: 'A bend that is barred',
  squareBend: (square: string, others: string, entry: string) =>
    `the 2×2 at ${square} needs a white, and a path through ${others} must use ${entry} or bend into a white 2×2`,
  nookName: 'Nook',
  nook: (cells: string, square: string) =>
    `a path through ${cells} would have to go all round the 2×2 at ${square}`,
});
