import { cellName, neighbours, positionOf } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { WHITE } from '../../board/marks.js';
import { placedClues, type Puzzle } from '../../board/puzzle.js';
import { flood } from '../../board/regions.js';
import { cellSubject, type Subject } from '../../board/subject.js';
import type { Contradiction } from '../../engine/cause.js';
import {
  EFFORT,
  type Account,
  type DirectTechnique,
  type Fact,
  type Scene,
} from '../../parts/teaching.js';
import { cellList, cellsOf, clueName, listed, movesClause, span } from '../../parts/words.js';
import { KINDS } from './kinds.js';
import { say } from './messages.js';

/** The clues that a solver must rule out as owners of these cells: those near enough to matter. */
export function cluesInRange(puzzle: Puzzle, cells: readonly number[]): Subject[] {
  const places = cells.map((cell) => positionOf(puzzle, cell));
  return placedClues(puzzle).flatMap(({ cell, clue: [size] }) => {
    const { row, col } = positionOf(puzzle, cell);
    const isNear =
      size === '?' || places.some((to) => Math.abs(to.row - row) + Math.abs(to.col - col) < size);
    return isNear ? [cellSubject(cell)] : [];
  });
}

export const squareFrom = ({ width }: Puzzle, corner: number): number[] =>
  [0, 1, width, width + 1].map((step) => corner + step);

const cluesAmong = ({ clues }: Puzzle, cells: readonly number[]): number[] =>
  [...new Set(cells)].filter((cell) => clues[cell]).sort((a, b) => a - b);

const islandNames = (puzzle: Puzzle, cells: readonly number[]): Phrase =>
  listed(cluesAmong(puzzle, cells).map((cell) => clueName(puzzle, cell)));

const subjectsOf = (facts: readonly Fact[]): number[] => facts.map(({ subject }) => subject);

const movedBy = (facts: readonly Fact[]): number[] => facts.flatMap(({ moves }) => cellsOf(moves));

function outOfReach({ puzzle }: Scene, facts: readonly Fact[]): Account {
  const focus = movedBy(facts);
  return {
    words: say.unreachable(cellList(puzzle, focus, 'or')),
    whole: say.unreachableWhole(
      movesClause(
        puzzle,
        facts.flatMap(({ moves }) => moves),
      ),
    ),
    focus,
    clues: cluesInRange(puzzle, focus),
  };
}

export const ISLAND_TECHNIQUES: DirectTechnique<number>[] = [
  {
    id: 'island-of-one',
    name: say.oneName,
    effort: EFFORT.oneClue,
    kinds: [KINDS.full],
    takes: ({ puzzle }, { subject }) => puzzle.clues[subject]?.[0] === 1,
    tell: ({ puzzle }, { subject }) => ({ words: say.one(clueName(puzzle, subject)) }),
    tellSweep: (_, facts) => ({ words: say.ones, focus: subjectsOf(facts) }),
  },
  {
    id: 'finished-island',
    name: say.finishedName,
    effort: EFFORT.oneClue,
    kinds: [KINDS.full],
    tell: ({ puzzle }, { subject }) => ({ words: say.finished(clueName(puzzle, subject)) }),
  },
  {
    id: 'between-islands',
    name: say.betweenName,
    effort: EFFORT.oneClue,
    kinds: [KINDS.apart],
    tell: ({ puzzle }, { because }) => ({
      words: say.between(islandNames(puzzle, because)),
      focus: cluesAmong(puzzle, because),
    }),
    tellSweep: (_, facts) => ({ words: say.allBetween, focus: movedBy(facts) }),
  },
  {
    id: 'island-exit',
    name: say.exitName,
    effort: EFFORT.pattern,
    kinds: [KINDS.exit],
    tell: ({ puzzle }, { subject }) => ({ words: say.exit(clueName(puzzle, subject)) }),
  },
  {
    id: 'island-corner',
    name: say.cornerName,
    effort: EFFORT.measuring,
    kinds: [KINDS.corner],
    tell({ puzzle, marks }, { subject, because, moves }) {
      const own = flood(puzzle, [subject], (cell) => marks[cell] === WHITE);
      const exits = neighbours(puzzle, moves[0].cell).filter(
        (cell) =>
          !because.includes(cell) && neighbours(puzzle, cell).some((at) => own.includes(at)),
      );
      return { words: say.corner(clueName(puzzle, subject), cellList(puzzle, exits, 'or')) };
    },
  },
  {
    id: 'island-overshoot',
    name: say.overshootName,
    effort: EFFORT.measuring,
    kinds: [KINDS.overshoot],
    tell({ puzzle, marks }, { subject, because, moves }) {
      const own = flood(puzzle, [subject], (cell) => marks[cell] === WHITE);
      const beside = moves.flatMap(({ cell }) => neighbours(puzzle, cell));
      const loose = because.filter((cell) => beside.includes(cell) && !own.includes(cell));
      return { words: say.overshoot(clueName(puzzle, subject), cellList(puzzle, loose)) };
    },
  },
  {
    id: 'loose-exit',
    name: say.looseExitName,
    effort: EFFORT.wayOut,
    kinds: [KINDS.looseExit],
    tell: ({ puzzle }, { data }) => ({
      words: say.looseExit(cellName(puzzle, data)),
      focus: [data],
    }),
  },
  {
    id: 'out-of-reach',
    name: say.unreachableName,
    effort: EFFORT.trying,
    kinds: [KINDS.unreachable],
    tell: (scene, fact) => outOfReach(scene, [fact]),
    tellSweep: outOfReach,
  },
  {
    id: 'too-far',
    name: say.tooFarName,
    effort: EFFORT.tracing,
    kinds: [KINDS.tooFar],
    tell({ puzzle, marks }, { because, moves }) {
      const cells = cellsOf(moves);
      const beside = cells.flatMap((cell) => neighbours(puzzle, cell));
      const focus = [...new Set(beside)].filter(
        (at) => marks[at] === WHITE && because.includes(at),
      );
      const words = say.tooFar(cellList(puzzle, focus), cellList(puzzle, cells, 'or'));
      const whole = say.tooFarWhole(movesClause(puzzle, moves), cellList(puzzle, focus));
      return { words, whole, focus, clues: cluesInRange(puzzle, cells) };
    },
  },
];

export function islandClash({ puzzle }: Scene, clash: Contradiction<number>): Account {
  const { kind, data: anchor, because } = clash;
  if (kind === KINDS.apart) {
    return { words: say.join(islandNames(puzzle, because)), focus: cluesAmong(puzzle, because) };
  }
  if (kind === KINDS.poolRoute) {
    const focus = squareFrom(puzzle, anchor);
    return { words: say.pool(span(puzzle, focus)), focus, clues: cluesInRange(puzzle, focus) };
  }
  if (kind === KINDS.fence) {
    return {
      words: say.closeFence(clueName(puzzle, anchor)),
      clues: cluesInRange(puzzle, [clash.cell]),
    };
  }
  if (kind.about === 'board') {
    const clues = kind === KINDS.looseExit ? [] : cluesInRange(puzzle, [anchor]);
    return { words: say.strand(cellName(puzzle, anchor)), focus: [anchor], clues };
  }
  const tell = kind === KINDS.exit || kind === KINDS.space ? say.cramped : say.overfull;
  return { words: tell(clueName(puzzle, anchor)) };
}
