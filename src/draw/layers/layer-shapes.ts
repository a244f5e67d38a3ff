import type { Clue, Puzzle } from '../../board/puzzle.js';
import type { Layer } from '../../parts/layer.js';
import type { Shape } from '../shapes.js';

export type Line = 'row' | 'column';

/** What one layer adds to the picture of one puzzle. `BoardShapes` says where each part goes. */
export interface LayerShapes {
  readonly ground?: readonly Shape[];
  readonly lines?: readonly Shape[];
  /** Gives nothing to leave a shaded square or a white cell's dot. */
  mark?(cell: number, mark: number): Shape[] | undefined;
  clue?(cell: number, clue: Clue, mark: number): Shape[];
  /** A layer that has this gets a margin one cell deep, above the board and on its left. */
  margin?(line: Line, index: number): Shape[];
}

export type LayerPainter = (puzzle: Puzzle, layer: Layer) => LayerShapes;
