import type { Genre } from '../../genres/genre.js';
import type { StudyKit } from '../kit.js';
import { generalKit } from './general.js';

/** The genres about which something has been published. Any other has the general kit alone. */
const PARTICULAR: Partial<Record<string, () => Promise<{ kit: Partial<StudyKit> }>>> = {
  tapa: () => import('./tapa.js'),
  kurotto: () => import('./kurotto.js'),
  nurimisaki: () => import('./nurimisaki.js'),
  cave: () => import('./cave.js'),
  thermometers: () => import('./thermometers.js'),
};

/** The general kit, with what is particular to the genre laid over it, study by study. */
export async function kitOf(genre: Genre): Promise<StudyKit> {
  const general = generalKit(genre);
  const own = (await PARTICULAR[genre.id]?.())?.kit;
  return { ...general, ...own, plans: { ...general.plans, ...own?.plans } };
}
