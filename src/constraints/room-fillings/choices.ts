import { neighbours } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE, type Move } from '../../board/marks.js';
import type { Choice, Scene, Technique, Way } from '../../parts/teaching.js';
import { shadingWords } from '../../parts/words.js';
import { marked, quotaAt, quotaName, type Quota } from '../count/quotas.js';
import { say } from './messages.js';
import { packings } from './packings.js';

const LISTED = { most: 12, patience: 1000 };

const ROOM_OVERLAP: Technique = { id: 'room-overlap', name: say.overlapName };
const ROOM_CUT: Technique = { id: 'room-cut', name: say.cutName };
const ROOM_RUN: Technique = { id: 'room-run', name: say.runName };
const NEXT_ROOM: Technique = { id: 'next-room', name: say.nextRoomName };

export const FILLING_TECHNIQUES = [ROOM_OVERLAP, ROOM_CUT, ROOM_RUN, NEXT_ROOM];

/** The ways to finish a room, each with the cells outside it that its shaded ones touch. */
function waysToFinish({ puzzle, marks }: Scene, room: Quota): Way[] | undefined {
  const open = marked(marks, room, OPEN);
  if (open.length === 0) return undefined;
  const need = room.target - marked(marks, room, SHADED).length;
  return packings(puzzle, open, need, LISTED)?.map((places) => {
    const shaded = places.map((place) => open[place]);
    const touched = shaded.flatMap((cell) => neighbours(puzzle, cell));
    const cells = new Set([...shaded, ...open, ...touched.filter((at) => marks[at] === OPEN)]);
    return Array.from(cells, (cell, at): Move => ({ cell, colour: at < need ? SHADED : WHITE }));
  });
}

export const roomChoice: Choice = {
  about: 'room',
  mostAtAGlance: 6,

  waysAt(scene, index) {
    const room = quotaAt(scene.puzzle, 'room', index);
    return room && waysToFinish(scene, room);
  },

  techniqueFor(clashes) {
    if (clashes.length === 0) return ROOM_OVERLAP;
    if (clashes.some(({ about }) => about === 'room')) return NEXT_ROOM;
    return clashes.some(({ nature }) => nature === 'connection') ? ROOM_CUT : ROOM_RUN;
  },

  introduce({ puzzle, marks }, index, { length }) {
    const room = quotaAt(puzzle, 'room', index) as Quota;
    const cites = room.cells.filter((cell) => marks[cell] !== OPEN);
    return { words: say.ways(quotaName(puzzle, room), length), cites };
  },

  describe: ({ puzzle }, _, way) => shadingWords(puzzle, way),
};
