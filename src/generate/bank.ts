import type { Size } from '../board/geometry.js';
import type { Difficulty } from '../explain/difficulty.js';
import bank from './bank.json';

/** By genre, size such as `10x10`, and difficulty. */
export type BankLinks = Record<string, Record<string, Record<string, string[]>>>;

/**
 * Links to ready-made puzzles, for a start without waiting. A banked genre has every difficulty at
 * 10×10; other sizes and genres may have none. This loads none of the generator.
 */
export function bankedLinks(genre: string, size: Size, difficulty: Difficulty): readonly string[] {
  const links: BankLinks = bank.links;
  return links[genre]?.[`${size.width}x${size.height}`]?.[difficulty] ?? [];
}
