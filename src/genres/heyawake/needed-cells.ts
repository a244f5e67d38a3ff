// A run across two borders, or a room that is short, needs a shaded cell among a few. That can
// decide other cells before it is known which.
import { OPEN, SHADED, WHITE, type Move } from '../../board/marks.js';
import { forEachSpan } from '../../constraints/border-runs/spans.js';
import { marked, quotaName, quotasOf, type Quota } from '../../constraints/count/quotas.js';
import { Fallout } from '../../constraints/one-of/fallout.js';
import { roomsOf } from '../../layers/rooms/rooms.js';
import type { Constraint } from '../../parts/constraint.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../parts/teaching.js';
import { cellList, listed, sentences, span } from '../../parts/words.js';
import { say } from './messages.js';

const RUN_IN_ROOM: Technique = { id: 'run-in-room', name: say.runInRoomName };
const ONE_IN_RUN: Technique = { id: 'one-in-run', name: say.oneInRunName };
const ONE_IN_ROOM: Technique = { id: 'one-in-room', name: say.oneInRoomName };

/** Nobody tries more cells than this one by one. */
const MOST_TRIED = 4;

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
  const left = new Set(marked(marks, room, OPEN));
  for (const runs of separateRuns(inside, need)) {
    const spans = listed(runs.map(({ cells }) => span(puzzle, cells)));
    const tell = (): Account => ({
      words: sentences(say.runsInRoom(spans, need, quotaName(puzzle, room))),
      cites: [...shaded, ...runs.flatMap((run) => marked(marks, run, WHITE))],
      clues: [room.subject],
      focus: room.cells,
    });
    for (const cell of left) {
      const move: Move = { cell, colour: WHITE };
      if (runs.some(({ open }) => open.includes(cell))) continue;
      left.delete(cell);
      if (wanted(move)) yield { technique: RUN_IN_ROOM, move, size: need, tell };
    }
  }
}

function* sightings(scene: Scene, lookout: Lookout): Iterable<Sighting> {
  const { puzzle, marks } = scene;
  const { roomOf } = roomsOf(puzzle);
  const runs = unbrokenRuns(scene);
  const fallout = new Fallout(scene, lookout);
  const mostTried = Math.min(MOST_TRIED, lookout.most);
  const byRoom = new Map<number, Run[]>();
  for (const run of runs) {
    const { open } = run;
    const room = roomOf[open[0]];
    if (open.every((cell) => roomOf[cell] === room)) {
      byRoom.set(room, [...(byRoom.get(room) ?? []), run]);
    }
    if (open.length < 2 || open.length > mostTried) continue;
    yield* fallout.ofAny(ONE_IN_RUN, open, () => ({
      words: say.runNeedsOne(span(puzzle, run.cells), cellList(puzzle, open, 'or')),
      cites: marked(marks, run, WHITE),
      focus: run.cells,
    }));
  }
  for (const room of quotasOf(puzzle, ['room'])) {
    yield* runsInRoom(scene, lookout, room, byRoom.get(room.subject.index) ?? []);
    const open = marked(marks, room, OPEN);
    const isShort = marked(marks, room, SHADED).length < room.target;
    if (!isShort || open.length < 2 || open.length > mostTried) continue;
    yield* fallout.ofAny(ONE_IN_ROOM, open, () => ({
      words: say.roomNeedsOne(quotaName(puzzle, room), cellList(puzzle, open, 'or')),
      cites: marked(marks, room, WHITE),
      clues: [room.subject],
      focus: room.cells,
    }));
  }
}

export const neededCells: Constraint = {
  advanced: [RUN_IN_ROOM, ONE_IN_RUN, ONE_IN_ROOM],
  sightings,
};
