import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('kurotto', {
  sumRule:
    'Shade cells so that each number is the total size of the shaded blocks that share a side with its circle.',
  onceRule: 'A block counts once for a circle, however many of its sides it touches.',
  circleRule: 'Circles are never shaded. A blank circle can have any total.',

  sumRung: 'Totals',
  frontierRung: 'Exits',
  echoRung: 'Bottlenecks',
});
