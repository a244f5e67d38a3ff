import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('connected', {
  breach: (colour: string) => `Some ${colour} cells are cut off from the rest`,
  area: (colour: string) => `the ${colour} area`,
  wayOutName: 'One way out',
  wayOut: (colour: string, piece: string, group: string) =>
    `the ${colour} piece at ${piece} must join the rest of ${group} and has only one way out`,
  pocketName: 'Closed pocket',
  pocket: (other: string, inside: string, colour: string, outside: string, group: string) =>
    `${other} cells close off the area at ${inside} from the ${colour} cell at ${outside}, and nothing in it could join ${group}`,
  bridgeName: 'Bridge',
  bridge: (colour: string, ends: string, gap: string) =>
    `the ${colour} cells at ${ends} must connect, and every route between them passes through ${gap}`,
  split: (colour: string, ends: string) => `cut the ${colour} cells at ${ends} off from each other`,
});
