import type { ClueSpelling } from '../../parts/spelling.js';
import { say } from '../tool-messages.js';
import type { Tool } from '../tool.js';
import { cellWriting, reframedClues } from '../typed-clues.js';

export function numberListsTool(spelling: ClueSpelling): Tool {
  return {
    writing: cellWriting(spelling, { key: '?' }),
    help: [
      ['0–9', say.typeList],
      ['?', say.typeAnyRun],
    ],
    reframed: reframedClues,
  };
}
