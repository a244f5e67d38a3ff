import { createReadStream, existsSync } from 'node:fs';
import { messageOf, refuse, ShadewrightError } from '../board/errors.js';
import { piecesOf } from '../formats/batch.js';
import { assertLength, MAX_TEXT_LENGTH } from '../formats/format.js';
import { sniff } from '../formats/sniff.js';
import type { Entry } from './entry.js';
import { fileError } from './files.js';

const STANDARD_INPUT = '-';

/** Every puzzle in the inputs, in order, read no faster than it is asked for. */
export async function* entriesOf(inputs: readonly string[]): AsyncGenerator<Entry> {
  for (const [index, input] of inputs.entries()) {
    if (isInline(input)) {
      yield { text: input, source: inputs.length > 1 ? `input ${index + 1}` : undefined };
      continue;
    }
    try {
      const source = input === STANDARD_INPUT ? 'standard input' : input;
      for await (const piece of piecesOf(linesOf(input))) yield { ...piece, source };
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

/** Unlike `readline`, this never holds more of a line than one puzzle may take. */
async function* linesOf(path: string): AsyncGenerator<string> {
  if (path === '') refuse('an input is empty; give a link, a file, or - for standard input');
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
