import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { refuse, ShadewrightError } from '../../board/errors.js';
import { assertLength } from '../format.js';
import { say } from './messages.js';

/** Penpa+ writes these JSON keys as `z` and one character, and a real `z` as `zZ`. */
const KEYS: Record<string, string> = {
  9: 'qa',
  Q: 'pu_q',
  A: 'pu_a',
  G: 'grid',
  M: 'edit_mode',
  S: 'surface',
  N: 'number',
  1: 'numberS',
  Y: 'symbol',
  P: 'special',
  L: 'line',
  E: 'lineE',
  F: 'freeline',
  2: 'freelineE',
  4: 'deletelineE',
  W: 'wall',
  C: 'cage',
  B: 'board',
  T: 'thermo',
  3: 'arrows',
  D: 'direction',
  0: 'squareframe',
  5: 'polygon',
  6: 'killercages',
  7: 'nobulbthermo',
  R: 'command_redo',
  U: 'command_undo',
  8: 'command_replay',
  _: '__a',
};
/** Deflate expands about a thousandfold at most, so the limit is checked every few megabytes. */
const SLICE = 2048;
const TEXT_SLICE = 65_536;

export function abbreviated(text: string): string {
  return text.replaceAll('z', 'zZ');
}

/** A key is many times as long as its abbreviation, so this too is checked as it grows. */
export function expanded(text: string): string {
  let whole = '';
  for (let start = 0, end; start < text.length; start = end) {
    end = start + TEXT_SLICE + Number(text[start + TEXT_SLICE - 1] === 'z');
    whole += text.slice(start, end).replace(/z(\w)/g, spelt);
    assertLength(whole.length);
  }
  return whole;
}

function spelt(abbreviation: string, code: string): string {
  if (code === 'Z') return 'z';
  if (code === 'O') return 'null';
  return code in KEYS ? `"${KEYS[code]}"` : abbreviation;
}

export function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
}

export function unpack(base64: string): string {
  const decoder = new TextDecoder();
  let text = '';
  const inflate = new Inflate((bytes, final) => {
    text += decoder.decode(bytes, { stream: !final });
    assertLength(text.length);
  });
  try {
    const bytes = strToU8(atob(base64), true);
    for (let at = 0; at < bytes.length; at += SLICE) {
      inflate.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    }
  } catch (error) {
    if (error instanceof ShadewrightError) throw error;
    refuse(say.damaged);
  }
  return text;
}
