// The generation of a genre whose clues sit in cells and can be read off the answer.
import type { Size } from '../../../board/geometry.js';
import { WHITE, type Marks } from '../../../board/marks.js';
import type { Clue } from '../../../board/puzzle.js';
import type { Random } from '../../../board/random.js';
import type { Generation } from '../../generation.js';
import { AnswerPlacedMoves } from './answer-placed.js';
import { LaidOutMoves } from './laid-out.js';
import type { Shading } from './shading.js';

/** How a clue can say less, by turning a number into `?`. */
export interface Hiding {
  /** Whether it is done only on request. */
  readonly optional: boolean;
  /** The largest share of clues that may show a `?`. */
  readonly share: number;
  /** The share that does from the start, when what-ifs are allowed. */
  readonly atFirst?: number;
  /** The clue with a number hidden, if not just `?`. `choice` is any whole number. */
  hide?(clue: Clue, choice: number): Clue;
}

export interface CellClues extends Pick<
  Generation,
  'symmetry' | 'dullness' | 'isPlainlyAmbiguous' | 'whatIfs' | 'themes'
> {
  readonly shading: Shading;
  /** Whether a clue may stand on a shaded cell too, as Yin-Yang's stones do. */
  readonly onEitherColour?: boolean;
  /**
   * The share of cells with a clue to aim for when what-ifs are allowed, and when they are not.
   * Absent where the answer places the clues: there, every cell that has a clue to read shows it.
   */
  readonly density?: { readonly sparse: number; readonly dense: number };
  /** Whether setters like to put clues side by side. */
  readonly mayTouch?: boolean;
  /** Where the answer places the clues: the reading under which a cell with none says nothing. */
  readonly silentReading?: string;
  readonly hiding?: Hiding;
  /** Reads clues in full. It is asked only about cells of a colour that can hold one. */
  clueReader(size: Size, answer: Marks): (cell: number) => Clue | null;
  /** A first answer with the cells in `white` white, where `drawShading` draws poor ones. */
  draw?(size: Size, random: Random, white: Uint8Array): Marks;
}

/** The `generation` of a genre whose clues sit in cells and can be read off the answer. */
export function cellClueGeneration(kind: CellClues): Generation {
  const { symmetry, dullness, isPlainlyAmbiguous, whatIfs, themes } = kind;
  const { density, hiding, onEitherColour } = kind;
  return {
    grants: [
      'symmetry',
      'pattern',
      'keep',
      'answer',
      ...(onEitherColour ? [] : (['clues'] as const)),
      ...(hiding ? (['questionMarks'] as const) : []),
    ],
    symmetry,
    answerPlacesClues: !density,
    whatIfs,
    themes,
    dullness,
    isPlainlyAmbiguous,
    moves: (context) =>
      density ? new LaidOutMoves(kind, density, context) : new AnswerPlacedMoves(kind, context),
    clueReader(size, answer) {
      const read = kind.clueReader(size, answer);
      return (cell) => (onEitherColour || answer[cell] === WHITE ? read(cell) : null);
    },
  };
}
