import { OPEN, SHADED, WHITE, type Move } from '../../board/marks.js';
import { pathsOf } from '../../layers/paths/paths.js';
import type { Choice, Scene, Technique, Way } from '../../parts/teaching.js';
import { shadingWords } from '../../parts/words.js';
import { LINES, marked, quotaAt, quotaName, type Quota } from '../count/quotas.js';
import { say } from './messages.js';
import { TUBE_NEEDED } from './one-line.js';
import { strandsIn } from './strands.js';

const MOST_LISTED = 6;

export const LINE_FILLINGS: Technique = { id: 'line-fillings', name: say.fillingsName };

/** The ways to share `need` among parts of these sizes. It stops once it has more than `most`. */
export function sharings(sizes: readonly number[], need: number, most: number): number[][] {
  let partial = [{ shares: [] as number[], left: need }];
  let room = sizes.reduce((sum, size) => sum + size, 0);
  for (const size of sizes) {
    room -= size;
    const next: typeof partial = [];
    for (const { shares, left } of partial) {
      for (let share = Math.min(size, left); share >= Math.max(0, left - room); share--) {
        if (next.length <= most) next.push({ shares: [...shares, share], left: left - share });
      }
    }
    partial = next;
  }
  return partial.filter(({ left }) => left === 0).map(({ shares }) => shares);
}

/** The ways to finish a line, each with all that it decides along the tubes. */
function fillingsOf({ puzzle, marks }: Scene, line: Quota): Way[] | undefined {
  const open = marked(marks, line, OPEN).length;
  if (open === 0) return undefined;
  const strands = strandsIn(puzzle, [line])[0]
    .map((strand) => ({ tube: strand.tube, cells: marked(marks, strand, OPEN) }))
    .filter(({ cells }) => cells.length > 0);
  const need = line.target - marked(marks, line, SHADED).length;
  const sizes = strands.map(({ cells }) => cells.length);
  const ways = sharings(sizes, need, MOST_LISTED);
  if (ways.length > MOST_LISTED) return undefined;
  const tubes = pathsOf(puzzle);
  return ways.map((shares) =>
    strands.flatMap(({ tube, cells }, at) => {
      const lastShaded = tubes[tube].indexOf(cells[shares[at] - 1]);
      const firstWhite = tubes[tube].indexOf(cells[shares[at]]);
      return tubes[tube].flatMap((cell, step): Move[] => {
        if (marks[cell] !== OPEN) return [];
        if (step <= lastShaded) return [{ cell, colour: SHADED }];
        return firstWhite >= 0 && step >= firstWhite ? [{ cell, colour: WHITE }] : [];
      });
    }),
  );
}

export const lineChoices = LINES.map((about): Choice => ({
  about,
  mostAtAGlance: 2,
  waysAt(scene, index) {
    const line = quotaAt(scene.puzzle, about, index);
    return line && fillingsOf(scene, line);
  },
  // Until one is dropped, they agree on no more than the line needs from each tube.
  techniqueFor: ({ length }) => (length > 0 ? LINE_FILLINGS : TUBE_NEEDED),
  introduce({ puzzle, marks }, index, { length }) {
    const line = quotaAt(puzzle, about, index) as Quota;
    const cites = line.cells.filter((cell) => marks[cell] !== OPEN);
    return { words: say.fillings(quotaName(puzzle, line), length), cites };
  },
  describe({ puzzle }, index, way) {
    const { cells } = quotaAt(puzzle, about, index) as Quota;
    return shadingWords(
      puzzle,
      way.filter(({ cell }) => cells.includes(cell)),
    );
  },
}));
