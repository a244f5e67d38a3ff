import {
  renderBook,
  renderOutlinedSvg,
  renderPdf,
  type Book,
  type BookOptions,
} from '../../api/print.js';
import type { Puzzle } from '../../board/puzzle.js';
import { serve } from '../shell/serve.js';

const api = {
  svg: renderOutlinedSvg,
  pdf: renderPdf,
  book: (
    puzzles: readonly Puzzle[],
    options: BookOptions,
    onProgress: BookOptions['onProgress'],
  ): Promise<Book> => renderBook(puzzles, { ...options, onProgress }),
};

export type PressApi = typeof api;

serve(api);
