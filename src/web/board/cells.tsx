import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { positionOf } from '../../board/geometry.js';
import type { Language } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { placeAt } from '../../layers/outside/places.js';
import { describer } from './aloud.js';
import { Rows } from './layers.js';

interface CellsProps {
  readonly id: string;
  readonly lang: Language;
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly notes?: ReadonlyMap<number, string>;
}

/**
 * The rows and cells that a screen reader reads, with outside clues as their headers. They lie
 * unseen over the picture.
 */
export function Cells({ id, lang, puzzle, marks, notes }: CellsProps): JSX.Element {
  const describe = useMemo(() => describer(puzzle), [puzzle]);
  const entry = (role: 'gridcell' | 'rowheader' | 'columnheader', place: number): JSX.Element => {
    const label = describe(place, marks[place], notes?.get(place))[lang];
    // Some screen readers announce a header by its text, and not by its label.
    return (
      <div key={place} role={role} id={`${id}-${place}`} aria-label={label}>
        {role !== 'gridcell' && <span>{label}</span>}
      </div>
    );
  };
  const { rowClues, colClues } = puzzle;
  const headerOf = (cell: number): number =>
    placeAt(puzzle, { ...positionOf(puzzle, cell), col: 0 });
  // A row's first cell speaks for its header too.
  const stateOf = (cell: number): unknown => {
    const header = rowClues && cell % puzzle.width === 0 ? notes?.get(headerOf(cell)) : undefined;
    const note = notes?.get(cell);
    return note || header ? `${marks[cell]}${note}${header}` : marks[cell];
  };
  return (
    <>
      {colClues && (
        <div role="row">
          <div role="gridcell" />
          {colClues.map((_, col) =>
            entry('columnheader', placeAt(puzzle, { row: 0, col: col + 1 })),
          )}
        </div>
      )}
      <Rows
        key={lang}
        puzzle={puzzle}
        state={stateOf}
        render={(cells) => (
          <div role="row">
            {rowClues && entry('rowheader', headerOf(cells[0]))}
            {cells.map((cell) => entry('gridcell', cell))}
          </div>
        )}
      />
    </>
  );
}
