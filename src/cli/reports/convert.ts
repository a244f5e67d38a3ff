import type { WritableFormat } from '../../formats/format.js';
import { writePuzzle } from '../../formats/write.js';
import { EXIT } from '../output.js';
import { reporting } from '../report.js';

export const convertTask = reporting(({ puzzle, marks }, { to }: { to: WritableFormat }) => {
  const text = writePuzzle(puzzle, to, { marks });
  return { status: EXIT.done, fields: { format: to, text }, text: () => text };
});
