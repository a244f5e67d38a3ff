import { writePuzzle } from '../../api/formats.js';
import { toGrid } from '../../board/marks.js';
import { crossPositions } from '../../formats/crosses.js';
import type { WritableFormat } from '../../formats/format.js';
import { EXIT } from '../output.js';
import { reporting } from '../report.js';

export const convertTask = reporting(
  ({ puzzle, marks, crosses }, { to }: { to: WritableFormat }, limits) => {
    const { text, warnings } = writePuzzle(puzzle, to, {
      marks: marks && toGrid(puzzle, marks),
      crosses: crosses && crossPositions(puzzle, crosses),
      ...limits,
    });
    return { status: EXIT.done, fields: { format: to, text }, text: () => text, warnings };
  },
);
