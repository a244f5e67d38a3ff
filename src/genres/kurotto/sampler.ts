import { cellCount } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import type { Sampler } from '../study-kit.js';

/** Every shading is legal, so the cells are independent. */
export const sampleKurotto: Sampler = (size, random, lean) =>
  Uint8Array.from({ length: cellCount(size) }, () => (random.chance(lean) ? SHADED : WHITE));
