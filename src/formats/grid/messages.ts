import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('formats-grid', {
  tooLarge: (side: number) =>
    `the text is no link, and too long for a grid within the size limit of ${side}×${side}`,
  quotes: (line: number) => `the quotes on line ${line} do not pair up`,
  wordsInside: (line: number, words: string) =>
    `line ${line} has words in the middle of the grid, ${words}; give only the cells of one puzzle`,
  noRows: 'the grid has no rows',
  wrongSize: (rows: number, cells: number, height: number, width: number) =>
    `the grid has ${rows} rows of ${cells} cells, but should have ${height} rows of ${width}` +
    (rows === width && cells === height ? '; a size line gives the rows first' : ''),
  oddRow: (line: number, cells: number, width: number) =>
    `line ${line} has ${cells} cells, but the grid is ${width} wide`,
  doubleSpaced:
    'every other line is blank, which may be spacing or empty rows; remove those lines, or start with a line of rows and columns',

  asSize: (line: number) => `line ${line} is read as the size, not as clues`,
  asClue: (line: number) => `line ${line} is read as a row with one clue, not as the size`,
  asGap: (line: number) => `line ${line} is read as a gap under the title, not as an empty row`,
  asEmptyRow: (line: number) => `line ${line} is blank, and is read as a row of empty cells`,
  asTitle: (words: string) => `${words} is read as the title, not as a row`,
  emptyEdge: (width: number, height: number) =>
    `empty rows or columns at the edge count as part of the board, which makes it ${width}×${height}`,
  filledOut: (width: number) => `the rows differ in length, and are filled out to ${width} cells`,
  textDropped: (words: string) => `text beside the grid is dropped: ${words}`,
  restDropped: 'what follows the problem is dropped',
  zeros: 'every cell holds a clue, and 0 is read as one; if 0 means an empty cell, write . instead',

  twoGrids: (rows: number) =>
    `the text has ${rows} rows; it needs a grid of numbers, then one of the same size that names each cell's room`,
  unclearGap:
    'the empty rows around the numbers may be gaps or part of the board; type . in the empty cells',
  noRoom: (place: string) => `${place} is in no room; give every cell the name of its room`,
  notARoom: (word: string, place: string) =>
    `${word} at ${place} is not a room's name, which is a number, a sign or up to two letters`,
  splitRoom: (name: string, one: string, other: string) =>
    `the room ${name} is in pieces, at ${one} and ${other}; each is read as a room of its own`,
  noMargins:
    'the numbers in the margin are missing; above the tubes, give a line for the columns and then one for the rows',
  rows: 'rows',
  columns: 'columns',
  marginLength: (lines: string, found: number, wanted: number) =>
    `the margin has ${found} numbers for the ${lines}, but there are ${wanted}; write . where there is none`,
  badMarginClue: (word: string, line: string) => `${word} in the margin of ${line} is not a number`,
  notATube: (word: string, place: string) =>
    `${word} at ${place} is not part of a tube; write 3.1 or c1 for a bulb, and 3.2 or c2 for the next cell`,
  stepTwice: (tube: string, step: number, one: string, other: string) =>
    `tube ${tube} has its cell ${step} twice, at ${one} and ${other}`,
  stepMissing: (tube: string, step: number) => `tube ${tube} lacks its cell ${step}`,
  tubeJumps: (tube: string, from: string, to: string) =>
    `tube ${tube} jumps from ${from} to ${to}, which do not share a side`,

  emptyAnswer: 'the answer is empty',
  otherPuzzle: 'the answer is for another puzzle',
  notAMark: (word: string, place: string) =>
    `${word} at ${place} of the answer is not one of # . ?`,
});
