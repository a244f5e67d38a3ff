import type { Phrase } from '../../board/language.js';
import type { Colour } from '../../board/marks.js';
import type { Contradiction, Kind } from '../../engine/cause.js';
import {
  Connectivity,
  type ConnectivityKinds,
  type Parting,
} from '../../engine/connectivity/connectivity.js';
import { WayOuts } from '../../engine/connectivity/way-outs.js';
import type { Constraint } from '../../parts/constraint.js';
import { EFFORT, type DirectTechnique } from '../../parts/teaching.js';
import { colourWord } from '../../parts/words.js';
import { cutOffGroups, enclosedGroups, enclosedRule, splitRule } from './check.js';
import { say } from './messages.js';
import { LARGEST_PIECE } from './sides.js';
import { chainClash, chainTechniques, groupClash, groupTechniques } from './techniques.js';
import { edgeClash, edgeTechniques } from './to-edge.js';

export interface ConnectedOptions {
  /** What the genre calls those cells together, such as "the wall". */
  readonly group?: Phrase;
  /** The genre's words for the colours, if not "shaded" and "white". */
  readonly colourName?: (colour: number) => Phrase;
  /** The id of its engine rule, `connect` by default. */
  readonly rule?: string;
  /** The cells need not be one group, but each group must touch the edge. */
  readonly to?: 'edge';
  /** Another rule keeps cells of the other colour from sharing a side, so they form chains. */
  readonly apart?: boolean;
  /**
   * Only the way out of a piece this small is easy, and is the engine rule `way-out`. The rest of
   * connection has to be traced, and is medium.
   */
  readonly easyPiece?: number;
}

export interface Connected extends Constraint {
  readonly kindsByRole: ConnectivityKinds;
  readonly direct: readonly DirectTechnique<Parting>[];
}

export function connectivityKinds(): ConnectivityKinds {
  const kind = (id: string): Kind<Parting> => ({ id, about: 'board', nature: 'connection' });
  return { pocket: kind('pocket'), bridge: kind('bridge'), split: kind('split') };
}

const ONE_GROUP = { check: cutOffGroups, breachId: splitRule, breach: say.breach };
const VARIANTS = {
  plain: { ...ONE_GROUP, techniques: groupTechniques, clash: groupClash },
  apart: { ...ONE_GROUP, techniques: chainTechniques, clash: chainClash },
  edge: {
    check: enclosedGroups,
    breachId: enclosedRule,
    breach: say.enclosed,
    techniques: edgeTechniques,
    clash: edgeClash,
  },
};

/** All cells of a colour are joined by their sides. Given two colours, it holds for each. */
export function connected(
  which: Colour | readonly Colour[],
  options: ConnectedOptions = {},
): Connected {
  const { group, easyPiece, colourName = colourWord, rule = 'connect' } = options;
  const variant = options.to ?? (options.apart ? 'apart' : undefined);
  const { check, breachId, breach, techniques, clash } = VARIANTS[variant ?? 'plain'];
  const colours = [which].flat();
  const kinds = connectivityKinds();
  const names = {
    colour: colourName,
    group: (colour: Colour) => group ?? say.area(colourName(colour)),
    largestPiece: easyPiece ?? LARGEST_PIECE,
  };
  return {
    *check(puzzle, marks) {
      for (const colour of colours) yield* check(puzzle, marks, colour);
    },
    breaches: Object.fromEntries(
      colours.map((colour) => [breachId(colour), breach(colourName(colour))]),
    ),
    lay(engine, puzzle, rules) {
      for (const colour of colours) {
        if (rules.has(rule)) {
          engine.addPropagator(new Connectivity(engine, puzzle, colour, kinds, variant));
        } else if (easyPiece && rules.has('way-out')) {
          engine.addPropagator(new WayOuts(engine, puzzle, colour, kinds.bridge, easyPiece));
        }
      }
    },
    kindsByRole: kinds,
    kinds: Object.values(kinds),
    tellClash: (scene, reason: Contradiction<Parting>) => clash(scene, reason, names),
    direct: techniques(kinds, names).map((technique) =>
      easyPiece && technique.effort === EFFORT.tracing
        ? { ...technique, difficulty: 'medium' }
        : technique,
    ),
  };
}
