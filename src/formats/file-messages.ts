import { catalogue } from '../board/catalogue.js';

/** What JSON, pzprv3, the writers and the parts that all readers share can say. */
export const say = catalogue('formats-files', {
  genreNeeded: (ids: readonly string[]) =>
    `the puzzle does not state its genre (${ids.join(', ')})`,
  genreGuessed: (genre: string, words: string) =>
    `the genre is guessed to be ${genre} from ${words}, and its plain rules are applied`,
  notAClue: (word: string, place: string, genre: string) =>
    `${word} at ${place} is not a ${genre} clue`,
  markOnGiven: (place: string) => `the mark at ${place} is dropped, since that cell is given`,
  badCross: (cross: number) => `× mark ${cross} is not between two cells that share a side`,

  damagedJson: (detail: string) => `the JSON is damaged: ${detail}`,
  jsonList: 'the JSON is a list; give one object, or one object a line',
  earlierError: (error: string) => `an earlier command failed here: ${error}`,
  jsonNoPuzzle: 'the JSON has neither "clues" nor "url", so it is not a puzzle',
  jsonVersion: (version: number, latest: number) =>
    `the JSON is of version ${version}; this release reads versions 1 to ${latest}`,
  clueOffBoard: (place: string) => `the clue at ${place} is off the board`,
  twoClues: (place: string) => `there are two clues at ${place}`,
  staleUrl: '"url" does not match the rest of the JSON, and is ignored',
  unusedField: (field: string, genre: string) => `"${field}" is dropped, since ${genre} has none`,
  fieldMissing: (field: string) => `"${field}" in the JSON is missing`,
  fieldWrong: (field: string, wanted: string) => `"${field}" in the JSON should be ${wanted}`,
  wholeNumber: 'a whole number',

  fileHead: 'a pzprv3 file starts with four lines: pzprv3, the genre, the rows and the columns',
  grid: 'grid',
  answerGrid: 'answer grid',
  roomGrid: 'grid of rooms',
  borderGrid: 'room borders',
  crossGrid: '× marks',
  rowsLacking: (part: string, found: number, wanted: number) =>
    `the file stops in its ${part}, after ${found} of its ${wanted} rows`,
  rowLength: (row: number, part: string, found: number, wanted: number) =>
    `row ${row} of the ${part} has ${found} cells; the file states ${wanted}`,
  rowsBeyond: (height: number) => `the file has more rows than the ${height} it states`,
  badEntry: (word: string, place: string, part: string, allowed: string) =>
    `${word} at ${place} of the ${part} is not one of ${allowed}`,
  roomCount: (word: string) => `${word} stands where the file should give its number of rooms`,
  dotsDropped: 'dots and other notes in cells are dropped',
  brokenEscape: (text: string) => `${text} in the link has a broken % escape`,
  damagedInfo: 'the info block is damaged, so its title and author are dropped',
  infoDropped: (parts: readonly string[]) => `dropped from the info block: ${parts.join(', ')}`,
  source: 'source',
  difficulty: 'difficulty',
  comment: 'comment',

  puzzlink: 'a puzz.link link',
  penpa: 'a Penpa+ solve link',
  textGrid: 'a text grid',
  title: 'title',
  author: 'author',
  readings: 'readings',
  marks: 'marks',
  crosses: '× marks',
  cannotHold: (format: string, lost: readonly string[]) =>
    `${format} cannot hold the puzzle's ${lost.join(', ')}`,
  notOnPuzzlink: (genre: string, format: string) =>
    `puzz.link has no ${genre}, so it cannot be written as ${format}; use penpa, text or json`,
  noCheck: (cause: string) => `${cause}, so the link has no answer check`,
  multiple: 'the puzzle has several answers',
  none: 'the puzzle has no answer',
  unknown: 'the search stopped before an answer was proved unique',
  notText: 'the text to read must be a string',
  badReadOptions: 'genre must be a string, and readings a list',
  badCrosses: 'crosses must be a list of pairs of cells',
});
