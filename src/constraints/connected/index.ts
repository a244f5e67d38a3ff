import type { Phrase } from '../../board/language.js';
import type { Colour } from '../../board/marks.js';
import type { Contradiction, Kind } from '../../engine/cause.js';
import {
  Connectivity,
  type ConnectivityKinds,
  type Parting,
} from '../../engine/connectivity/connectivity.js';
import type { Constraint } from '../../parts/constraint.js';
import type { DirectTechnique } from '../../parts/teaching.js';
import { colourWord } from '../../parts/words.js';
import { cutOffGroups, splitRule } from './check.js';
import { say } from './messages.js';
import { connectionTechniques, splitClash } from './techniques.js';

export interface ConnectedOptions {
  /** What the genre calls those cells together, such as "the wall". */
  readonly group?: Phrase;
  /** The id of its engine rule, `connect` by default. */
  readonly rule?: string;
}

export interface Connected extends Constraint {
  readonly kindsByRole: ConnectivityKinds;
  readonly direct: readonly DirectTechnique<Parting>[];
}

export function connectivityKinds(): ConnectivityKinds {
  const kind = (id: string): Kind<Parting> => ({ id, about: 'board', nature: 'connection' });
  return { pocket: kind('pocket'), bridge: kind('bridge'), split: kind('split') };
}

/** All cells of `colour` are joined by their sides. */
export function connected(colour: Colour, options: ConnectedOptions = {}): Connected {
  const { group = say.area(colourWord(colour)), rule = 'connect' } = options;
  const kinds = connectivityKinds();
  return {
    check: (puzzle, marks) => cutOffGroups(puzzle, marks, colour),
    breaches: { [splitRule(colour)]: say.breach(colourWord(colour)) },
    lay(engine, puzzle, rules) {
      if (rules.has(rule)) engine.addPropagator(new Connectivity(engine, puzzle, colour, kinds));
    },
    kindsByRole: kinds,
    kinds: Object.values(kinds),
    tellClash: (scene, clash: Contradiction<Parting>) => splitClash(scene, clash, colour),
    direct: connectionTechniques(kinds, colour, group),
  };
}
