import { createReadStream, existsSync } from 'node:fs';
import { ShadewrightError } from '../board/errors.js';
import { assertLength, MAX_TEXT_LENGTH } from '../formats/format.js';
import { sniff } from '../formats/sniff.js';
import type { Entry } from './entry.js';
import { fileError } from './files.js';
import { messageOf } from './output.js';

const STANDARD_INPUT = '-';
/** What a list of links may hold besides links: blank rows, comments and a column heading. */
const NO_ENTRY = /^[\s,;"]*(?:$|#|\/\/ |```|(?:urls?|links?|puzzles?)[\s,;"]*$)/i;

/** Every puzzle in the inputs, in order, read no faster than it is asked for. */
export async function* entriesOf(inputs: readonly string[]): AsyncGenerator<Entry> {
  for (const input of inputs) {
    if (isInline(input)) {
      yield { text: input };
      continue;
    }
    try {
      yield* entriesIn(input);
    } catch (error) {
      yield { text: '', error: messageOf(error) };
    }
  }
}

/** A whole file, or standard input for `-`. */
export async function textOf(path: string): Promise<string> {
  let text = '';
  for await (const line of linesOf(path)) {
    text += `${line}\n`;
    assertLength(text.length);
  }
  return text;
}

function isInline(input: string): boolean {
  const meant = sniff(input) !== 'grid' || /^https?:|\n/i.test(input);
  // A missing file in a folder named pzprv3 is still a missing file.
  return (
    meant &&
    !/^[^?\n]*\.[a-z]{3,5}$/i.test(input.replace(/\/\d+\/\d+\/.*/, '')) &&
    !existsSync(input)
  );
}

/** A file is a batch from its first line that is a whole puzzle; with none, it is one puzzle. */
async function* entriesIn(path: string): AsyncGenerator<Entry> {
  const source = path === STANDARD_INPUT ? 'standard input' : path;
  const held: string[] = [];
  let heldLength = 0;
  let shape: 'batch' | 'document' | undefined;
  let line = 0;
  for await (const text of linesOf(path)) {
    line++;
    shape ??= shapeShownBy(text);
    if (shape !== 'batch') {
      held.push(text);
      assertLength((heldLength += text.length + 1));
      continue;
    }
    for (const [index, earlier] of held.splice(0).entries()) {
      if (!NO_ENTRY.test(earlier)) yield { text: earlier, source, line: index + 1 };
    }
    if (!NO_ENTRY.test(text)) yield { text, source, line };
  }
  if (shape !== 'batch') yield { text: held.join('\n'), source };
}

function shapeShownBy(line: string): 'batch' | 'document' | undefined {
  const kind = sniff(line);
  if (kind === 'grid') return line.trim() === '[' ? 'document' : undefined;
  if (kind === 'json') return line.trimEnd().endsWith('}') ? 'batch' : 'document';
  return kind === 'pzprv3' && !line.includes('/') ? 'document' : 'batch';
}

/** Unlike `readline`, this never holds more of a line than one puzzle may take. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  let rest = '';
  let afterReturn = false;
  try {
    for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
      if (chunk.includes('\0'))
        throw new ShadewrightError('bad-input', 'it is not UTF-8 text; save it as UTF-8');
      const lines = chunk.slice(afterReturn && chunk[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
      afterReturn = chunk.endsWith('\r');
      lines[0] = rest.length > MAX_TEXT_LENGTH ? rest : rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    throw fileError('read', path === STANDARD_INPUT ? 'standard input' : path, error);
  }
  if (rest !== '') yield rest;
}
