import { ShadewrightError } from '../board/errors.js';
import { MAX_TEXT_LENGTH, tooLong } from './format.js';
import { say } from './messages.js';

/** A line's text, or why it has none. */
export type Line = string | ShadewrightError;

export const LINE_BREAK = /\r{0,2}\n|\r/;

const FEED = 10;
const RETURN = 13;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

const notUtf8 = (): ShadewrightError => new ShadewrightError('bad-input', say.notUtf8);

/** UTF-16 without a byte-order mark passes for UTF-8, but for its zero bytes. */
export function checkedLine(text: string): Line {
  if (text.length > MAX_TEXT_LENGTH) return tooLong();
  return text.includes('\0') ? notUtf8() : text;
}

function decoded(bytes: Uint8Array): Line {
  try {
    return checkedLine(UTF8.decode(bytes));
  } catch {
    return notUtf8();
  }
}

/** The text of a whole file, which must be UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  const text = decoded(bytes);
  if (typeof text !== 'string') throw text;
  return text;
}

/** Cuts a stream of bytes into lines. It never holds more of one than a puzzle may take. */
export class LineCutter {
  private parts: Uint8Array[] = [];
  private length = 0;
  private returns = 0;

  /** Whether the bytes so far stop inside a line. */
  get midLine(): boolean {
    return this.length > 0;
  }

  /** The lines that this chunk completes. */
  push(chunk: Uint8Array): Line[] {
    const lines: Line[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === FEED || byte === RETURN) {
        this.keep(chunk.subarray(start, at));
        start = at + 1;
        if (this.returns === 0) lines.push(this.take());
        this.returns = byte === RETURN ? this.returns + 1 : 0;
      } else {
        // Returns that no feed follows each end a line.
        for (; this.returns > 1; this.returns--) lines.push('');
        this.returns = 0;
      }
    }
    this.keep(chunk.subarray(start));
    // No line of text is to come from a device such as /dev/zero.
    if (this.length > MAX_TEXT_LENGTH && chunk.includes(0, start)) throw notUtf8();
    return lines;
  }

  end(): Line[] {
    return this.midLine ? [this.take()] : [];
  }

  private keep(bytes: Uint8Array): void {
    this.length += bytes.length;
    if (this.length <= MAX_TEXT_LENGTH) this.parts.push(bytes);
  }

  private take(): Line {
    const { parts, length } = this;
    this.parts = [];
    this.length = 0;
    if (length > MAX_TEXT_LENGTH) return tooLong();
    const bytes = new Uint8Array(length);
    parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
    return decoded(bytes);
  }
}
