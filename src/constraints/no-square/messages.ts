import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('no-square', {
  breach: (colour: string) => `A 2×2 square is all ${colour}`,
  name: (colour: string) => `No ${colour} 2×2`,
  threeCorners: (square: string, colour: string) =>
    `the 2×2 at ${square} has three ${colour} cells and may not have a fourth`,
  orSolid: (cell: string, other: string, square: string, colour: string) =>
    `${cell} is ${other}, or ${square} would be a ${colour} 2×2`,
  lastCorners: (colour: string) => `a 2×2 with three ${colour} cells may not have a fourth`,
  clash: (square: string, colour: string) => `make a ${colour} 2×2 at ${square}`,
});
