import { refuse } from '../../board/errors.js';
import { cellName, OFF_BOARD, type Size } from '../../board/geometry.js';
import type { Puzzle } from '../../board/puzzle.js';
import { genreById } from '../../genres/index.js';
import {
  bordersWhere,
  cluesInRooms,
  hasBorder,
  LOWER_BORDER,
  RIGHT_BORDER,
  roomClues,
  roomsOf,
} from '../../layers/rooms/rooms.js';
import { clueAt } from '../cells.js';
import { say as fileSay } from '../file-messages.js';
import { quoted } from '../format.js';
import { say } from '../grid/messages.js';
import { take } from '../penpa/drawing.js';
import { BOLD_EDGE, BOLD_EDGES } from '../penpa/styles.js';
import { sideLines } from '../pzprv3-lines.js';
import type { Codec } from './codec.js';
import { numbersCodec } from './numbers.js';

/** A room's name, then `|` and `_` for borders on its right and below that lie inside the room. */
const LABEL = /^(\d{1,5}|[a-z]{1,2}\d{0,3}|.)(\|?)(_?)$/iu;
/** puzzlekit's sign for a cell in no room. */
const HOLE = '@';
/** These may name one room, but stand for holes when they are scattered. */
const BLANK = /^[#.\-_]$/;

function bordersAt(size: Size, sides: readonly (readonly number[])[]): number[] {
  const drawn = new Set(sides.map(String));
  return bordersWhere(size, (one, other) => drawn.has(`${one},${other}`));
}

const isNumbered = ({ genre }: Puzzle): boolean => genreById(genre).spelling.shape === 'corner';

export const roomsCodec: Codec = {
  tidy: (puzzle) => ({ clues: cluesInRooms(puzzle, roomClues(puzzle)) }),

  file: {
    read(file, puzzle) {
      if (file.version > 0)
        return { borders: bordersAt(puzzle, file.sides(fileSay.borderGrid, '1')) };
      const count = file.line();
      if (!/^\d+$/.test(count)) refuse(fileSay.roomCount(quoted(count)));
      const names = file.grid(fileSay.roomGrid);
      return { borders: bordersWhere(puzzle, (one, other) => names[one] !== names[other]) };
    },
    write: (puzzle) =>
      sideLines(puzzle, (one, other) => (hasBorder(puzzle, one, other) ? '1' : '0')),
  },

  labels: {
    lettered: true,

    read(words, size, warnings) {
      const parts = words.map((word, cell) => {
        const place = cellName(size, cell);
        return (
          LABEL.exec(word) ?? refuse(word ? say.notARoom(quoted(word), place) : say.noRoom(place))
        );
      });
      const between = bordersWhere(size, (one, other) => parts[one][1] !== parts[other][1]);
      const firsts = new Map<string, string>();
      let isWarned = false;
      for (const [cell] of roomsOf({ ...size, borders: between }).cells) {
        const [name, place] = [parts[cell][1], cellName(size, cell)];
        const first = firsts.get(name);
        if (name === HOLE || (first && BLANK.test(name))) refuse(say.noRoom(first ?? place));
        if (first && !isWarned) warnings.push(say.splitRoom(quoted(name), first, place));
        isWarned ||= Boolean(first);
        firsts.set(name, place);
      }
      const inner = bordersWhere(size, () => true);
      const borders = parts.map(([, , right, lower], cell) => {
        const added = (right ? RIGHT_BORDER : 0) | (lower ? LOWER_BORDER : 0);
        return between[cell] | (added & inner[cell]);
      });
      return { borders };
    },

    write(puzzle) {
      const { roomOf } = roomsOf(puzzle);
      const inside = bordersWhere(
        puzzle,
        (one, other) => roomOf[one] === roomOf[other] && hasBorder(puzzle, one, other),
      );
      return inside.map(
        (sides, cell) =>
          `${roomOf[cell] + 1}${sides & RIGHT_BORDER ? '|' : ''}${sides & LOWER_BORDER ? '_' : ''}`,
      );
    },
  },

  penpa: {
    read(drawing, puzzle) {
      const { frame } = drawing;
      const sides: number[][] = [];
      take(drawing.edges, (style, ends) => {
        const along = BOLD_EDGES.includes(style) ? frame.sidesAlong(ends) : undefined;
        sides.push(...(along ?? []));
        return along !== undefined;
      });
      const borders = bordersAt(puzzle, sides);
      if (!isNumbered(puzzle)) return { borders };
      const clues = [...(numbersCodec.penpa.read(drawing, puzzle).clues ?? [])];
      take(drawing.smallNumbers, (written, index) => {
        const cell = frame.cellAround(index);
        if (cell === OFF_BOARD || clues[cell] || !written.text) return false;
        clues[cell] = clueAt(genreById(puzzle.genre), frame, cell, written.text);
        return drawing.accept(written);
      });
      return { borders, clues };
    },

    write(puzzle, frame) {
      const edges = (puzzle.borders ?? []).flatMap((sides, cell) => [
        ...(sides & RIGHT_BORDER ? [frame.endsOf(cell, 'right')] : []),
        ...(sides & LOWER_BORDER ? [frame.endsOf(cell, 'lower')] : []),
      ]);
      const lineE = Object.fromEntries(edges.map((ends) => [ends, BOLD_EDGE]));
      return { lineE, ...numbersCodec.penpa.write(puzzle, frame) };
    },
  },
};
