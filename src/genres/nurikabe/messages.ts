import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('nurikabe', {
  islandRule:
    'Shade cells so that the white ones form islands, each with exactly one number, which is its size. A ? can be any size.',
  seaRule: 'The shaded cells form one sea, joined by their sides.',
  poolRule: 'No 2×2 square is all shaded.',
  sea: 'the sea',

  shoreRung: 'Shores and sea',
  reachRung: 'Reach',
  routeRung: 'Routes',
});
