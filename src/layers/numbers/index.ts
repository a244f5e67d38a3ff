import { WHITE, type OPEN } from '../../board/marks.js';
import type { Layer } from '../../parts/layer.js';
import type { ClueSpelling } from '../../parts/spelling.js';
import { circleName, clueName } from '../../parts/words.js';
import { cellClues, cellTokens, WHITE_CLUES } from '../cell-clues.js';
import { numberSpelling } from './spelling.js';
import { HEX_TOKENS, type NumberTokens } from './tokens.js';

interface NumberOptions {
  readonly shape: 'circle' | 'number';
  /** `OPEN` where a numbered cell is the solver's to decide. */
  readonly on: typeof WHITE | typeof OPEN;
  readonly range: ClueSpelling['range'];
  readonly tokens?: NumberTokens;
}

/** One number, or a `?`, in a cell. */
export function cellNumbers({ shape, on, range, tokens = HEX_TOKENS }: NumberOptions): Layer {
  return {
    id: 'numbers',
    spelling: numberSpelling(shape, range, tokens.largest),
    ...(on === WHITE && { givens: WHITE_CLUES }),
    ...cellClues(shape === 'circle' ? circleName : clueName),
    ...cellTokens(tokens),
  };
}
