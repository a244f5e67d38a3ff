import type { JSX } from 'preact';
import { cellName, positionOf } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { language, t } from '../shell/phrases.js';
import { Rows } from './layers.js';

const MARK_NAMES: readonly Phrase[] = [
  { en: 'blank', ja: '未定' },
  { en: 'shaded', ja: '黒' },
  { en: 'white', ja: '白' },
];

const clueName = (values: string): Phrase => ({ en: `clue ${values}`, ja: `ヒント ${values}` });

interface CellsProps {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly notes?: ReadonlyMap<number, string>;
}

/** The rows and cells that a screen reader reads. They lie unseen over the picture. */
export function Cells({ id, puzzle, marks, notes }: CellsProps): JSX.Element {
  const describe = (cell: number): string => {
    const clue = puzzle.clues[cell];
    const content = t(clue ? clueName(clue.join(' ')) : MARK_NAMES[marks[cell]]);
    return [cellName(puzzle, cell), content, notes?.get(cell)].filter(Boolean).join(', ');
  };
  return (
    <Rows
      key={language.value}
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
