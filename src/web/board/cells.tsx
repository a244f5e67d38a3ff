import type { JSX } from 'preact';
import { cellName, positionOf } from '../../board/geometry.js';
import type { Language } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { Rows } from './layers.js';
import { say } from './messages.js';

const MARK_NAMES = [say.blank, say.shaded, say.white];

interface CellsProps {
  readonly id: string;
  readonly lang: Language;
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly notes?: ReadonlyMap<number, string>;
}

/** The rows and cells that a screen reader reads. They lie unseen over the picture. */
export function Cells({ id, lang, puzzle, marks, notes }: CellsProps): JSX.Element {
  const describe = (cell: number): string => {
    const clue = puzzle.clues[cell];
    const content = (clue ? say.clue(clue.join(' ')) : MARK_NAMES[marks[cell]])[lang];
    return [cellName(puzzle, cell), content, notes?.get(cell)].filter(Boolean).join(', ');
  };
  return (
    <Rows
      key={lang}
      puzzle={puzzle}
      state={(cell) => notes?.get(cell)?.concat(`${marks[cell]}`) ?? marks[cell]}
      render={(cells) => (
        <div role="row" aria-rowindex={positionOf(puzzle, cells[0]).row}>
          {cells.map((cell) => (
            <div key={cell} role="gridcell" id={`${id}-${cell}`} aria-label={describe(cell)} />
          ))}
        </div>
      )}
    />
  );
}
