import { SHADED } from '../../board/marks.js';
import { walkShadings } from '../common/flip-chain.js';
import type { Sampler } from '../study-kit.js';

export const sampleTapa: Sampler = (size, random, lean) =>
  walkShadings({ connected: SHADED, neverSolid: SHADED }, size, random, lean);
