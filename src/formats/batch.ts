import { assertLength } from './format.js';
import { sniff } from './sniff.js';

/** What a list of links may hold besides links: blank rows, comments and a column heading. */
const NO_ENTRY = /^[\s,;"]*(?:$|#|\/\/ |```|(?:urls?|links?|puzzles?)[\s,;"]*$)/i;

/** The text of one puzzle, not yet read. */
export interface Piece {
  readonly text: string;
  /** Its line in a batch. */
  readonly line?: number;
}

/** A file is a batch from its first line that is a whole puzzle; with none, it is one puzzle. */
export async function* piecesOf(
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<Piece> {
  const held: string[] = [];
  let heldLength = 0;
  let shape: 'batch' | 'document' | undefined;
  let line = 0;
  for await (const text of lines) {
    line++;
    shape ??= shapeShownBy(text);
    if (shape !== 'batch') {
      held.push(text);
      assertLength((heldLength += text.length + 1));
      continue;
    }
    for (const [index, earlier] of held.splice(0).entries()) {
      if (!NO_ENTRY.test(earlier)) yield { text: earlier, line: index + 1 };
    }
    if (!NO_ENTRY.test(text)) yield { text, line };
  }
  if (shape !== 'batch') yield { text: held.join('\n') };
}

function shapeShownBy(line: string): 'batch' | 'document' | undefined {
  const kind = sniff(line);
  if (kind === 'grid') return line.trim() === '[' ? 'document' : undefined;
  if (kind === 'json') return line.trimEnd().endsWith('}') ? 'batch' : 'document';
  return kind === 'pzprv3' && !line.includes('/') ? 'document' : 'batch';
}
