import type { Size } from '../../board/geometry.js';
import type { Engine, SideSearch } from '../../engine/engine.js';
import { Annealing } from './annealing.js';
import type { ArmSizes } from './arm-sizes.js';
import type { Circles } from './circle-rule.js';
import { Crowding } from './crowding.js';

/** Most arms are seen to fit at once. One that is not gets most of the work; else annealing does. */
const LION_SHARE = 4;

/** What a stuck search tries on a board with few circles and large numbers. */
export function sparseSearch(
  engine: Engine,
  circles: Circles,
  size: Size,
  armSizes: ArmSizes,
): SideSearch {
  let annealing: Annealing | undefined;
  let crowding: Crowding | undefined;
  return (work) => {
    const arm = armSizes.longest;
    if (arm && arm !== crowding?.arm) crowding = new Crowding(engine, circles, size, arm);
    crowding?.search(LION_SHARE * work);
    if (crowding?.fits === false) return 'none';
    const share = crowding && !crowding.fits ? 1 : LION_SHARE;
    return (annealing ??= new Annealing(engine, circles, size)).guess(share * work);
  };
}
