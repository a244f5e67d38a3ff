import type { Phrase } from '../board/language.js';
import type { Puzzle } from '../board/puzzle.js';
import { hasProgress } from './cells.js';
import type { WritableFormat, WriteOptions } from './format.js';
import { writeJson } from './json.js';
import { say } from './messages.js';
import { writePenpa } from './penpa-write.js';
import { writeLink } from './puzzlink.js';
import { writePzprv3 } from './pzprv3.js';
import { writeGrid } from './text.js';

type Extra = 'title' | 'author' | 'readings' | 'marks';

interface Writer {
  readonly name: string;
  write(puzzle: Puzzle, options: WriteOptions): string;
  readonly loses: readonly Extra[];
  readonly checksAnswer?: true;
}

const WRITERS: Record<WritableFormat, Writer> = {
  puzzlink: {
    name: 'a puzz.link link',
    write: writeLink,
    loses: ['title', 'author', 'readings', 'marks'],
  },
  pzprv3: { name: 'pzprv3', write: writePzprv3, loses: [] },
  penpa: { name: 'a Penpa+ solve link', write: writePenpa, loses: ['marks'], checksAnswer: true },
  text: { name: 'a text grid', write: writeGrid, loses: [] },
  json: { name: 'JSON', write: writeJson, loses: [] },
};

/** The puzzle as text, without a final line break. */
export function writePuzzle(
  puzzle: Puzzle,
  format: WritableFormat,
  options: WriteOptions = {},
): string {
  return WRITERS[format].write(puzzle, options);
}

/** Warnings about what `writePuzzle` would leave out. */
export function lossesIn(
  puzzle: Puzzle,
  format: WritableFormat,
  { marks }: WriteOptions = {},
): Phrase[] {
  const { name, loses } = WRITERS[format];
  const lost = loses.filter((extra) =>
    extra === 'marks' ? hasProgress(puzzle, marks) : puzzle[extra]?.length,
  );
  return lost.length > 0 ? [say.cannotHold(name, lost)] : [];
}

/** Whether the format has a use for `WriteOptions.solution`. */
export function checksAnswer(format: WritableFormat): boolean {
  return WRITERS[format].checksAnswer ?? false;
}
