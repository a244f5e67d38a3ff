import { catalogue } from '../../board/catalogue.js';
import type { Phrase } from '../../board/language.js';
import { colourWord } from '../../parts/words.js';

export const say = catalogue('yinyang', {
  stoneRule: 'Put a black or a white stone in every empty cell.',
  connectRule: 'The black stones are connected, and so are the white ones.',
  squareRule: 'No 2×2 square is all one colour.',

  windowRung: '2×2 squares',
  borderRung: 'The border',
  wayOutRung: 'Ways out',
  connectRung: 'Connection',

  arcName: 'One arc each',
  arc: (colour: string, from: string, to: string, other: string) =>
    `the border’s ${colour} arc runs from ${from} to ${to}, avoiding ${other}`,
  hiddenStoneName: 'A hidden border stone',
  hiddenStone: (square: string, colour: string, cells: string) =>
    `the 2×2 at ${square} needs a ${colour} stone at ${cells}`,
  twoArcs: 'give the border two arcs of each colour',

  threeCornersName: 'Three corners of a 2×3',
  threeCorners: (colour: string, cell: string, block: string) =>
    `${block} has three ${colour} corners, and a ${colour} ${cell} would leave one of its 2×2s solid or chequered`,
  pairCutsName: 'Filling that cuts',
  fillings: (square: string, ways: number) => `the 2×2 at ${square} can be filled in ${ways} ways`,
  makingBoth: (cells: string, colour: string) => `making ${cells} ${colour}`,
  makingEach: (first: string, colour: string, second: string, other: string) =>
    `making ${first} ${colour} and ${second} ${other}`,
});

export const stoneWord = (colour: number): Phrase => colourWord(colour, true);
