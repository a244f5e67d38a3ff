import type { Size } from '../../board/geometry.js';
import type { Engine, SideSearch } from '../../engine/engine.js';
import { Annealing } from './annealing.js';
import type { ArmSizes } from './arm-sizes.js';
import type { Circles } from './circle-rule.js';
import { Crowding } from './crowding.js';

/** Most arms are seen to fit at once, so one that is not deserves most of the work. */
const LION_SHARE = 4;
/** With this many cells a circle, annealing gets that share whenever no arm is in question. */
const ROOMY = 8;

/** What a stuck search tries on a board with few circles and large numbers. */
export function sparseSearch(
  engine: Engine,
  circles: Circles,
  size: Size,
  armSizes: ArmSizes,
): SideSearch {
  let annealing: Annealing | undefined;
  let crowding: Crowding | undefined;
  const isRoomy = ROOMY * circles.cells.length <= engine.marks.length;
  return (work) => {
    const arm = armSizes.longest;
    if (arm && arm !== crowding?.arm) crowding = new Crowding(engine, circles, size, arm);
    crowding?.search(LION_SHARE * work);
    if (crowding?.fits === false) return 'none';
    const share = isRoomy && (!crowding || crowding.fits) ? LION_SHARE : 1;
    return (annealing ??= new Annealing(engine, circles, size)).guess(share * work);
  };
}
