import { OFF_BOARD, ringAround } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { SHADED, WHITE } from '../../board/marks.js';
import type { Deduction } from '../../engine/cause.js';
import { cellList, cellsOf, clueName, shadingWords } from '../../parts/words.js';
import {
  EFFORT,
  type Account,
  type DirectTechnique,
  type Fact,
  type Scene,
} from '../../parts/teaching.js';
import { shadedCount } from './rings.js';
import { arrangementsOf, decidedAround, patternsAt, ringMarks } from './arrangements.js';
import { say } from './messages.js';
import { COUNT, TABLE } from './rules.js';

const RING_KINDS = [COUNT, TABLE];
const MOST_SPELLED_OUT = 2;

function countAround(scene: Scene, clue: number, admits: (mark: number) => boolean): number {
  return ringMarks(scene, clue).filter(admits).length;
}

const shadedAround = (scene: Scene, clue: number): number =>
  countAround(scene, clue, (mark) => mark === SHADED);
const roomAround = (scene: Scene, clue: number): number =>
  countAround(scene, clue, (mark) => mark !== WHITE);
const totalsAt = ({ puzzle }: Scene, clue: number): number[] =>
  patternsAt(puzzle, clue).map(shadedCount);

function citedAround(scene: Scene, clue: number, colour: number): number[] {
  return decidedAround(scene, clue).filter((cell) => scene.marks[cell] === colour);
}

/** The clue's numbers, or nothing if one is hidden. */
function lengthsAt({ puzzle }: Scene, clue: number): number[] {
  const values = puzzle.clues[clue] ?? [];
  return values.includes('?') ? [] : values.map(Number);
}

/** How long the stretch of the ring through a deduced cell is, over marks that `admits`. */
function stretchThrough(
  scene: Scene,
  { subject: clue, cell }: Pick<Deduction, 'subject' | 'cell'>,
  admits: (mark: number) => boolean,
): number {
  const marks = ringMarks(scene, clue);
  const place = ringAround(scene.puzzle, clue).indexOf(cell);
  let length = 1;
  for (const turn of [1, 7]) {
    for (let at = place + turn; length < 8 && admits(marks[at % 8]); at += turn) length++;
  }
  return length;
}

/** "has 2 arrangements (…), which agree". */
function agreement(scene: Scene, { subject: clue, moves }: Fact): Phrase {
  const cells = cellList(scene.puzzle, cellsOf(moves));
  const ways = arrangementsOf(scene, clue);
  if (ways.length === 1) return say.oneWay;
  const spelled = ways.length <= MOST_SPELLED_OUT ? ways : [];
  const options = spelled.map((way) => shadingWords(scene.puzzle, way));
  return say.waysAgree(ways.length, options, moves.length, cells);
}

const clueMet: DirectTechnique = {
  id: 'clue-met',
  name: say.clueMetName,
  effort: EFFORT.oneClue,
  kinds: RING_KINDS,
  takes: (scene, { subject: clue }) =>
    shadedAround(scene, clue) === Math.max(...totalsAt(scene, clue)),
  tell(scene, { subject: clue }) {
    const name = clueName(scene.puzzle, clue);
    const cites = citedAround(scene, clue, SHADED);
    const words = cites.length === 0 ? say.allowsNone(name) : say.clueMet(name, cites.length);
    return { words, cites };
  },
};

const clueFill: DirectTechnique = {
  id: 'clue-fill',
  name: say.clueFillName,
  effort: EFFORT.oneClue,
  kinds: RING_KINDS,
  takes: (scene, { subject: clue }) =>
    roomAround(scene, clue) === Math.min(...totalsAt(scene, clue)),
  tell(scene, { subject: clue }) {
    const name = clueName(scene.puzzle, clue);
    const room = roomAround(scene, clue);
    const words = say.clueFill(name, room);
    return { words, cites: citedAround(scene, clue, WHITE) };
  },
};

const edgeClue: DirectTechnique = {
  id: 'edge-clue',
  name: say.edgeClueName,
  effort: EFFORT.trying,
  kinds: [TABLE],
  takes: (scene, { subject: clue }) =>
    ringAround(scene.puzzle, clue).includes(OFF_BOARD) && decidedAround(scene, clue).length === 0,
  tell(scene, fact) {
    const { subject: clue } = fact;
    const [name, fits] = [clueName(scene.puzzle, clue), agreement(scene, fact)];
    const room = ringAround(scene.puzzle, clue).filter((cell) => cell !== OFF_BOARD).length;
    const words = say.edgeClue(name, room, fits);
    return { words, cites: decidedAround(scene, clue) };
  },
};

const runTooLong: DirectTechnique = {
  id: 'run-too-long',
  name: say.runTooLongName,
  effort: EFFORT.trying,
  kinds: [TABLE],
  takes(scene, deduction) {
    const lengths = lengthsAt(scene, deduction.subject);
    const run = stretchThrough(scene, deduction, (mark) => mark === SHADED);
    return deduction.colour === WHITE && lengths.length > 0 && run > Math.max(...lengths);
  },
  tell(scene, { subject: clue, moves }) {
    const name = clueName(scene.puzzle, clue);
    const cells = cellList(scene.puzzle, cellsOf(moves), 'or');
    const longest = Math.max(...lengthsAt(scene, clue));
    const words = say.runTooLong(cells, name, longest);
    return { words, cites: citedAround(scene, clue, SHADED) };
  },
};

const gapTooSmall: DirectTechnique = {
  id: 'gap-too-small',
  name: say.gapTooSmallName,
  effort: EFFORT.trying,
  kinds: [TABLE],
  takes(scene, deduction) {
    const lengths = lengthsAt(scene, deduction.subject);
    const gap = stretchThrough(scene, deduction, (mark) => mark !== WHITE);
    return lengths.length > 0 && gap < Math.min(...lengths);
  },
  tell(scene, { subject: clue, moves }) {
    const name = clueName(scene.puzzle, clue);
    const cells = cellList(scene.puzzle, cellsOf(moves), 'or');
    const shortest = Math.min(...lengthsAt(scene, clue));
    const words = say.gapTooSmall(name, shortest, cells);
    return { words, cites: citedAround(scene, clue, WHITE) };
  },
};

const ringOverlap: DirectTechnique = {
  id: 'ring-overlap',
  name: say.ringOverlapName,
  effort: EFFORT.trying,
  kinds: RING_KINDS,
  tell(scene, fact) {
    const { subject: clue } = fact;
    const [name, fits] = [clueName(scene.puzzle, clue), agreement(scene, fact)];
    const words = say.overlap(name, fits);
    return { words, cites: decidedAround(scene, clue) };
  },
};

/** Why a clue can no longer be met, as plainly as the ring allows. */
export function ringClash(scene: Scene, clue: number): Account {
  const name = clueName(scene.puzzle, clue);
  const totals = totalsAt(scene, clue);
  const longest = Math.max(0, ...lengthsAt(scene, clue));
  const run = Math.max(
    ...ringAround(scene.puzzle, clue)
      .filter((cell) => scene.marks[cell] === SHADED)
      .map((cell) => stretchThrough(scene, { subject: clue, cell }, (mark) => mark === SHADED)),
  );
  const blaming = (colour: number, words: Phrase): Account => ({
    words,
    cites: citedAround(scene, clue, colour),
  });
  if (shadedAround(scene, clue) > Math.max(...totals)) {
    return blaming(SHADED, say.tooMany(name));
  }
  if (roomAround(scene, clue) < Math.min(...totals)) {
    return blaming(WHITE, say.tooFew(name));
  }
  if (longest > 0 && run > longest) {
    return blaming(SHADED, say.tooLong(name, longest));
  }
  return {
    words: say.noFit(name),
  };
}

export const RING_TECHNIQUES = [clueMet, clueFill, edgeClue, runTooLong, gapTooSmall, ringOverlap];
