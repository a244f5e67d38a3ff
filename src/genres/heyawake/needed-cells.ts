// A run across two borders, or a room that is short, needs a shaded cell among a few. That can
// decide other cells before it is known which.
import { cellName, neighbours } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE, type Move } from '../../board/marks.js';
import { forEachSpan } from '../../constraints/border-runs/spans.js';
import { marked, quotaName, quotasOf, type Quota } from '../../constraints/count/quotas.js';
import { Fallout } from '../../constraints/one-of/fallout.js';
import { finishes } from '../../constraints/room-fillings/choices.js';
import { roomsOf } from '../../layers/rooms/rooms.js';
import type { Constraint } from '../../parts/constraint.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../parts/teaching.js';
import { cellList, listed, sentences, span } from '../../parts/words.js';
import { say } from './messages.js';

const RUN_IN_ROOM: Technique = { id: 'run-in-room', name: say.runInRoomName };
const ONE_IN_RUN: Technique = { id: 'one-in-run', name: say.oneInRunName };
const ONE_IN_ROOM: Technique = { id: 'one-in-room', name: say.oneInRoomName };
const TWO_RUNS: Technique = { id: 'two-runs', name: say.twoRunsName };

/** Nobody tries more cells than this one by one. */
const MOST_TRIED = 4;
const TWO_RUNS_SIZE = 3;
// These keep the work on a huge room in proportion.
const [MOST_RUNS_COMBINED, LARGEST_COMPLETED] = [12, 40];

const white = (cell: number): Move => ({ cell, colour: WHITE });

/** A stretch across two borders that has no shaded cell yet. */
interface Run {
  readonly cells: readonly number[];
  readonly open: readonly number[];
}

function unbrokenRuns({ puzzle, marks }: Scene): Run[] {
  const runs: Run[] = [];
  forEachSpan(puzzle, (first, last, stride) => {
    for (let cell = first; cell <= last; cell += stride) if (marks[cell] === SHADED) return;
    const cells: number[] = [];
    for (let cell = first; cell <= last; cell += stride) cells.push(cell);
    const open = marked(marks, { cells }, OPEN);
    if (open.length > 0) runs.push({ cells, open });
  });
  return runs;
}

/** Sets of `count` runs that share no open cell. */
function* separateRuns(runs: readonly Run[], count: number): Iterable<Run[]> {
  if (count === 0) yield [];
  for (let at = 0; count > 0 && at + count <= runs.length; at++) {
    const { open } = runs[at];
    const rest = runs.slice(at + 1).filter((run) => !run.open.some((cell) => open.includes(cell)));
    for (const others of separateRuns(rest, count - 1)) yield [runs[at], ...others];
  }
}

/** Runs that only this room can break use up its number. */
function* runsInRoom(
  { puzzle, marks }: Scene,
  { wanted, most }: Lookout,
  room: Quota,
  inside: readonly Run[],
): Iterable<Sighting> {
  const shaded = marked(marks, room, SHADED);
  const need = room.target - shaded.length;
  if (need < 1 || need > Math.min(most, MOST_TRIED)) return;
  let left = marked(marks, room, OPEN);
  for (const runs of separateRuns(inside, need)) {
    const spans = listed(runs.map(({ cells }) => span(puzzle, cells)));
    const tell = (): Account => ({
      words: sentences(say.runsInRoom(spans, need, quotaName(puzzle, room))),
      cites: [...shaded, ...runs.flatMap((run) => marked(marks, run, WHITE))],
      clues: [room.subject],
      focus: room.cells,
    });
    const spared = left.filter((cell) => !runs.some(({ open }) => open.includes(cell)));
    const [move, ...others] = spared.map(white).filter(wanted);
    left = left.filter((cell) => !spared.includes(cell));
    if (move) yield { technique: RUN_IN_ROOM, move, others, size: need, tell };
  }
}

/**
 * Shading `cell` makes its neighbours white, and the rest of its room if that `completes` it. Two
 * runs may then be left with a cell each, which cannot both be shaded.
 */
function twoRuns(
  { puzzle, marks }: Scene,
  fallout: Fallout,
  runsThrough: readonly (readonly Run[] | undefined)[],
  cell: number,
  completes?: Quota,
): (() => Account) | undefined {
  const whitened = [...neighbours(puzzle, cell), ...(completes?.cells ?? [])];
  const forced = [...new Set(whitened.flatMap((at) => runsThrough[at] ?? []))]
    .filter(({ open }) => !open.includes(cell))
    .map((run) => ({ run, left: run.open.filter((at) => !whitened.includes(at)) }))
    .filter(({ left }) => left.length === 1);
  for (const [index, one] of forced.entries()) {
    for (const other of forced.slice(index + 1)) {
      const [first, second] = [one.left[0], other.left[0]];
      const cut = first === second ? undefined : fallout.cutWith([cell, first], second);
      if (!cut && !neighbours(puzzle, first).includes(second)) continue;
      const runs = [one.run, other.run];
      return () => ({
        words: sentences(
          say.twoRuns(
            cellName(puzzle, cell),
            completes ? [quotaName(puzzle, completes)] : [],
            listed(runs.map(({ cells }) => span(puzzle, cells))),
            cellList(puzzle, [first, second]),
          ),
          cut ? say.thoseCut(cut.words) : say.thoseTouch,
        ),
        cites: [
          ...runs.flatMap((run) => marked(marks, run, WHITE)),
          ...(completes ? marked(marks, completes, SHADED) : []),
          ...(cut?.cites ?? []),
        ],
        clues: completes ? [completes.subject] : [],
        focus: runs.flatMap(({ cells }) => cells),
      });
    }
  }
  return undefined;
}

function* runSightings(scene: Scene, fallout: Fallout, runs: readonly Run[]): Iterable<Sighting> {
  const { puzzle, marks } = scene;
  for (const run of runs) {
    if (run.open.length < 2 || run.open.length > MOST_TRIED) continue;
    const options = run.open.map((cell) => [cell]);
    yield* fallout.ofAny(ONE_IN_RUN, options, () => ({
      words: say.runNeedsOne(span(puzzle, run.cells), cellList(puzzle, run.open, 'or')),
      cites: marked(marks, run, WHITE),
      focus: run.cells,
    }));
  }
}

function* roomSightings(scene: Scene, fallout: Fallout, room: Quota): Iterable<Sighting> {
  const { puzzle, marks } = scene;
  const options = finishes(scene, room, { most: MOST_TRIED, patience: 200 }) ?? [];
  if (options.length < 2) return;
  yield* fallout.ofAny(ONE_IN_ROOM, options, () => ({
    words: say.roomNeedsOne(
      quotaName(puzzle, room),
      options.map((cells) => cellList(puzzle, cells)),
      options[0].length,
    ),
    cites: room.cells.filter((cell) => marks[cell] !== OPEN),
    clues: [room.subject],
    focus: room.cells,
  }));
}

function* sightings(scene: Scene, lookout: Lookout): Iterable<Sighting> {
  const { puzzle, marks } = scene;
  const { wanted, most, near = () => true } = lookout;
  const runs = unbrokenRuns(scene);
  const runsThrough: (Run[] | undefined)[] = Array.from(marks, () => undefined);
  for (const run of runs) for (const cell of run.open) (runsThrough[cell] ??= []).push(run);
  const fallout = new Fallout(scene, lookout);
  yield* runSightings(scene, fallout, runs);
  const oneShort = new Map<number, Quota>();
  const { roomOf } = roomsOf(puzzle);
  for (const room of quotasOf(puzzle, ['room'])) {
    const { index } = room.subject;
    if (!room.cells.some((cell) => marks[cell] === OPEN && near(cell))) continue;
    if (marked(marks, room, SHADED).length === room.target - 1) oneShort.set(index, room);
    const crossing = [...new Set(room.cells.flatMap((cell) => runsThrough[cell] ?? []))];
    const inside = crossing.filter(({ open }) => open.every((cell) => roomOf[cell] === index));
    yield* runsInRoom(scene, lookout, room, inside.slice(0, MOST_RUNS_COMBINED));
    yield* roomSightings(scene, fallout, room);
  }
  for (let cell = 0; cell < marks.length && most >= TWO_RUNS_SIZE; cell++) {
    if (marks[cell] !== OPEN || !near(cell) || !wanted(white(cell))) continue;
    const room = oneShort.get(roomOf[cell]);
    const plain = twoRuns(scene, fallout, runsThrough, cell);
    const isSmall = room && room.cells.length <= LARGEST_COMPLETED;
    const tell = plain ?? (isSmall && twoRuns(scene, fallout, runsThrough, cell, room));
    const size = TWO_RUNS_SIZE + Number(!plain);
    if (tell) yield { technique: TWO_RUNS, move: white(cell), size, tell };
  }
}

export const neededCells: Constraint = {
  advanced: [RUN_IN_ROOM, ONE_IN_RUN, ONE_IN_ROOM, TWO_RUNS],
  sightings,
};
