import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellName, type Size } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { boardShapes, CELL, cellBox } from '../../draw/board.js';
import { isHighlight, placeOf, type Note, type NoteKind } from '../../play/notes.js';
import { say } from './messages.js';

/** About the middle of a cell or of a link. Patterns keep to a cell's rim, clear of its clue. */
const SIGNS: Readonly<Record<NoteKind, string>> = {
  cross: 'M-4 -4L4 4M4 -4L-4 4',
  alike: 'M-3.5 -2h7M-3.5 2h7',
  differ: 'M-3.5 -2h7M-3.5 2h7M2 -4.5L-2 4.5',
  amber: 'M-18 -10l8 -8M-18 -3l15 -15M18 10l-8 8M18 3l-15 15',
  blue: 'M-16 -16h32M-16 -12h32M-16 12h32M-16 16h32',
  pink: 'M-14 -14h0M0 -15h0M14 -14h0M-15 0h0M15 0h0M-14 14h0M0 15h0M14 14h0',
};

/** How far short of a cell's middle a link stops, which leaves its mark in view. */
const LINK_GAP = 9;

/** A note's sign, drawn about the origin. */
export function NoteSign({ kind }: { kind: NoteKind }): JSX.Element {
  return (
    <g class={`note-sign ${kind}`}>
      {isHighlight(kind) ? (
        <rect x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
      ) : (
        <circle r="7" />
      )}
      <path d={SIGNS[kind]} />
    </g>
  );
}

interface NotesProps {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly notes: readonly Note[];
}

export function NoteMarks({ puzzle, marks, notes }: NotesProps): JSX.Element {
  const shapes = useMemo(() => boardShapes(puzzle), [puzzle]);
  // Stones, tubes and the halftone of rooms leave enough light for a wash.
  const isDark = (cell: number): boolean =>
    shapes.mark(cell, marks[cell]).some(({ kind, fill }) => kind === 'rect' && fill === 'shade');
  return (
    <g>
      {notes.map(({ cells, kind }) => {
        const [from, to = from] = cells.map((cell) => cellBox(puzzle, cell));
        const [across, down] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
        const reach = 1 - LINK_GAP / Math.hypot(across, down);
        const [x, y] = [across * reach, down * reach];
        return (
          <g
            key={placeOf(cells)}
            class={isHighlight(kind) && isDark(cells[0]) ? 'on-shade' : undefined}
            transform={`translate(${from.x + CELL / 2 + across} ${from.y + CELL / 2 + down})`}
          >
            {(kind === 'alike' || kind === 'differ') && (
              <path class={`note-link ${kind}`} d={`M${-x} ${-y}L${x} ${y}`} />
            )}
            <NoteSign kind={kind} />
          </g>
        );
      })}
    </g>
  );
}

/** What a screen reader says of a note, at each of its cells. */
export function noteWords(size: Size, { cells, kind }: Note): [cell: number, words: Phrase][] {
  if (isHighlight(kind)) return [[cells[0], say[kind]]];
  return cells.map((cell, end) => [cell, say.notedWith(say[kind], cellName(size, cells[1 - end]))]);
}
