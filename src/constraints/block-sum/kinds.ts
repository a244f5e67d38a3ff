import type { Kind } from '../../engine/cause.js';

const kind = (id: string): Kind => ({ id, about: 'cell', nature: 'clue' });

/** What a circle's floor, its ceiling and the caps on its arms can show. */
export const KINDS = {
  overfull: kind('overfull'),
  seal: kind('seal'),
  overshoot: kind('overshoot'),
  soleExit: kind('sole-exit'),
  corner: kind('corner'),
  starved: kind('starved'),
  fill: kind('fill'),
  bottleneck: kind('bottleneck'),
  capped: kind('caps'),
};

export const TOO_MANY = [KINDS.overfull, KINDS.seal, KINDS.overshoot, KINDS.corner];
