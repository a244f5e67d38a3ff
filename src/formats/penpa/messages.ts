import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('formats-penpa', {
  noPuzzle: 'the Penpa+ link holds no puzzle',
  damaged: 'the Penpa+ link is damaged or cut short',
  crowded: 'the Penpa+ drawing holds more than a board within the size limit could',
  obsolete: 'this Penpa link is in an obsolete format; open it in Penpa+ and share it again',
  notSquare: (kind: string) => `the Penpa+ board is ${kind}, not a square grid`,
  cellsMissing: 'the Penpa+ board has cells missing, so it is not a plain square grid',
  listsOfNumbers: (genre: string) => `the link has lists of numbers, which ${genre} does not use`,
  twoMarginClues: (line: string) => `${line} has different numbers in its two margins`,
  tooLarge: (most: number, width: number, height: number) =>
    `Penpa+ opens at most ${most} rows and columns, and the board is ${width}×${height}`,

  ownRules: (start: string, genre: string) =>
    `the link's own rules, ${start}, are dropped; they may differ from the plain rules of ${genre}`,
  itsRules: "the link's rules",
  otherTags: (tags: string) => `the link is also tagged ${tags}, so it may have other rules`,
  otherCheck: "the link's answer check looks at more than shading, so it may have other rules",
  wrongAnswer: (genre: string) =>
    `the answer in the link breaks the plain rules of ${genre}, so it may be another kind of puzzle`,
  turned: 'the board is turned or mirrored in Penpa+, and is read as it was drawn',
  colouredClues: 'numbers that are not black are read as ordinary clues',
  circlesIgnored: 'circled numbers are read as ordinary clues',
  listAsNumber: (text: string, place: string) =>
    `${text} at ${place} is typed in Tapa mode, and is read as one number`,

  dropped: (kinds: readonly string[]) => `dropped from the Penpa+ drawing: ${kinds.join(', ')}`,
  droppedMarks: (kinds: readonly string[]) =>
    `dropped from the solver's marks: ${kinds.join(', ')}`,
  at: (kind: string, place: string) => `${kind} (first at ${place})`,
  whiteText: 'white text',
  text: 'text',
  smallNumbers: 'small numbers',
  candidates: 'candidate numbers',
  symbols: 'symbols',
  shading: 'shading or colour',
  lines: 'lines',
  edges: 'edges',
  erasedEdges: 'erased edges',
  walls: 'walls',
  cages: 'cages',
  tubes: 'thermometers',
  tubesWithoutBulb: 'tubes without a bulb',
  otherShapes: 'other shapes',
  source: 'the source address',
  diagonals: 'diagonals',
  picture: 'a background picture',
  colours: 'custom colours',
});
