import { catalogue } from '../board/catalogue.js';

export const say = catalogue('generate', {
  board: (width: number, height: number, genre: string) => `${width}×${height} ${genre}`,
  ofDifficulty: (board: string, difficulty: string) => `${difficulty.toLowerCase()} ${board}`,
  atRung: (board: string, rung: string) => `${board} at the rung ${rung}`,

  difficulty: 'difficulty',
  rung: 'rung',
  symmetryOption: 'symmetry',
  symmetry: 'a symmetry',
  questionMarks: 'question marks',

  badSize: (width: number, height: number, min: number, max: number) =>
    `the size ${width}×${height} cannot be generated: each side is from ${min} to ${max}`,
  twoGrades: 'ask for a difficulty or a rung, not both',
  notAmong: (name: string, value: string, choices: readonly string[]) =>
    `the ${name} "${value}" cannot be generated; the choices are ${choices.join(', ')}`,
  notSquare: (width: number, height: number) =>
    `quarter-turn symmetry needs a square board, not ${width}×${height}`,
  notGranted: (genre: string, wish: string) => `${genre} cannot be generated with ${wish}`,
  badSeed: 'a seed is text or a number',
  badIndex: (index: string) => `a puzzle's index is a whole number from 0, not ${index}`,
  badCount: (count: string) => `count must be a whole number from 1, not ${count}`,

  cancelled: 'generating was cancelled',
  timedOut: (seconds: number) => `no puzzle was ready within ${seconds} s`,
  notFound: (order: string) =>
    `no ${order} was found within the effort allowed; try another size or grade`,
  tooFew: (made: number, order: string) =>
    `only ${made} different ${order} could be found; try a larger size`,
});
