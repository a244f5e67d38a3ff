import { cellName } from '../../board/geometry.js';
import { OPEN, WHITE } from '../../board/marks.js';
import { ARMS, viewsIn } from '../../constraints/sight/view.js';
import type { Constraint } from '../../parts/constraint.js';
import type { Account, Technique } from '../../parts/teaching.js';
import { cellList, clueName } from '../../parts/words.js';
import { say } from './messages.js';

const DIAGONAL: Technique = { id: 'diagonal', name: say.diagonalName };

/** A shaded cell at a number's corner whitens two of its neighbours, which may be one too many. */
export const diagonals: Constraint = {
  advanced: [DIAGONAL],

  *sightings(scene, { wanted }) {
    const { puzzle, marks } = scene;
    for (const view of viewsIn(scene).values()) {
      for (const arm of ARMS) {
        const arms = [arm, (arm + 1) % 4];
        if (arms.some((one) => view.seen[one] > 0 || !view.isOpen(one))) continue;
        if (view.gain(arms[0]) + view.gain(arms[1]) <= view.wanting) continue;
        const sides = arms.map((one) => view.at(one, 1));
        const move = { cell: sides[0] + sides[1] - view.cell, colour: WHITE } as const;
        if (marks[move.cell] !== OPEN || !wanted(move)) continue;
        const tell = (): Account => ({
          words: say.diagonal(
            cellName(puzzle, move.cell),
            cellList(puzzle, sides),
            clueName(puzzle, view.cell),
          ),
          cites: [
            view.cell,
            ...view.seenCells(),
            ...arms.flatMap((one) => view.along(one, view.joined[one])),
          ],
          focus: [view.cell],
        });
        yield { technique: DIAGONAL, move, size: 0, tell };
      }
    }
  },
};
