export { ShadewrightError, type ErrorCode } from './board/errors.js';
export type { Position } from './board/geometry.js';
export type { Language } from './board/language.js';
export type { Grid } from './board/marks.js';
export type { Clue, ClueValue, Puzzle } from './board/puzzle.js';
