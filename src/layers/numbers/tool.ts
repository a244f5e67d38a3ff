import type { ClueSpelling } from '../../parts/spelling.js';
import { say } from '../tool-messages.js';
import type { Tool } from '../tool.js';
import { cellWriting, reframedClues } from '../typed-clues.js';

export function numbersTool(spelling: ClueSpelling): Tool {
  const circled = spelling.shape === 'circle';
  const blank = circled ? { key: '?', sign: '○', name: say.blankCircle } : { key: '?' };
  return {
    writing: cellWriting(spelling, blank),
    help: [
      ['0–9', say.typeNumber],
      ['?', circled ? say.typeCircle : say.typeUnknown],
    ],
    reframed: reframedClues,
  };
}
