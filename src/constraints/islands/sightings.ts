import { cellName } from '../../board/geometry.js';
import { OPEN } from '../../board/marks.js';
import type { Deduction, Kind } from '../../engine/cause.js';
import { Engine } from '../../engine/engine.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../parts/teaching.js';
import { clueName, span } from '../../parts/words.js';
import { KINDS } from './kinds.js';
import { say } from './messages.js';
import { layIslands } from './rules.js';
import { cluesInRange } from './techniques.js';

/** A rule of the search's that a solver has to look for. */
interface Sight extends Technique {
  readonly size: number;
  tell(scene: Scene, deduction: Deduction<number>): Account;
}

const SIGHTS = new Map<Kind, Sight>([
  [
    KINDS.space,
    {
      id: 'island-space',
      name: say.spaceName,
      size: 1,
      tell: ({ puzzle }, { subject, cell }) => ({
        words: say.space(clueName(puzzle, subject), cellName(puzzle, cell)),
        focus: [subject],
      }),
    },
  ],
  [
    KINDS.route,
    {
      id: 'only-route',
      name: say.routeName,
      size: 1,
      tell: ({ puzzle }, { data: loose, cell }) => ({
        words: say.route(cellName(puzzle, loose), cellName(puzzle, cell)),
        focus: [loose],
        clues: cluesInRange(puzzle, [loose]),
      }),
    },
  ],
  [
    KINDS.poolRoute,
    {
      id: 'pool-route',
      name: say.poolRouteName,
      size: 2,
      tell({ puzzle, marks }, { data: corner, cell }) {
        const focus = [corner, corner + 1, corner + puzzle.width, corner + puzzle.width + 1];
        const open = focus.filter((at) => marks[at] === OPEN);
        const words = say.poolRoute(span(puzzle, focus), cellName(puzzle, cell));
        return { words, focus, clues: cluesInRange(puzzle, open) };
      },
    },
  ],
  [
    KINDS.fence,
    {
      id: 'island-fence',
      name: say.fenceName,
      size: 3,
      tell: ({ puzzle }, { subject, cell }) => ({
        words: say.fence(clueName(puzzle, subject), cellName(puzzle, cell)),
        focus: [subject],
        clues: cluesInRange(puzzle, [cell]),
      }),
    },
  ],
]);

const RULES = new Set(['space', 'bottleneck', 'route', 'pool-route', 'fence']);

export const SIGHTED_TECHNIQUES: Technique[] = [...SIGHTS.values()];

export function* islandSightings(scene: Scene, { wanted }: Lookout): Iterable<Sighting> {
  const engine = new Engine(scene.marks);
  layIslands(engine, scene.puzzle, RULES);
  for (const deduction of (engine.survey() ?? []) as Deduction<number>[]) {
    const sight = SIGHTS.get(deduction.kind);
    const move = { cell: deduction.cell, colour: deduction.colour };
    if (!sight || !wanted(move)) continue;
    const tell = (): Account => ({ ...sight.tell(scene, deduction), cites: deduction.because });
    yield { technique: sight, move, size: sight.size, tell };
  }
}
