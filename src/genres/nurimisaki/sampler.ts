import { SHADED, WHITE } from '../../board/marks.js';
import { walkShadings } from '../common/flip-chain.js';
import type { Sampler } from '../study-kit.js';

export const sampleNurimisaki: Sampler = (size, random, lean) =>
  walkShadings({ connected: WHITE, neverSolid: SHADED | WHITE }, size, random, lean);
