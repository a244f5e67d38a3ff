import { catalogue } from '../../board/catalogue.js';

/** The rules, counters and readings that a study cites by id, and that no rung gives a name. */
export const say = catalogue('lab-ids', {
  apart: 'apart',
  between: 'between',
  blank: 'blank',
  'blank-capes': 'blank-capes',
  bottleneck: 'bottleneck',
  brute: 'brute',
  chequer: 'chequer',
  connect: 'connect',
  corner: 'corner',
  exit: 'exit',
  fast: 'fast',
  fence: 'fence',
  flow: 'flow',
  pool: 'pool',
  'pool-route': 'pool-route',
  repeat: 'repeat',
  run: 'run',
  size: 'size',
  space: 'space',
  tetromino: 'tetromino',
  'too-long': 'too-long',
  twin: 'twin',
  window: 'window',
});
