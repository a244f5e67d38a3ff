import { genreById } from '../genres/index.js';
import { sketch } from '../genres/sketch.js';
import type { Technique } from '../parts/teaching.js';
import { CASE_SPLIT, NESTED_WHAT_IF, WHAT_IF } from './argument.js';
import { planFrom } from './path.js';
import { stepOf } from './telling.js';
import type { Lesson } from './types.js';

const GENERAL = [WHAT_IF, CASE_SPLIT, NESTED_WHAT_IF];

/** Every technique that a genre's explanations name, simplest first. Each has a lesson. */
export function techniquesOf(genre: string): Technique[] {
  const { direct, advanced } = genreById(genre).teaching;
  const all = [...direct, ...advanced, ...GENERAL];
  return all.map(({ id, name }) => ({ id, name }));
}

/** Loads a genre's lessons. Each one's step is one that its position really offers. */
export async function lessonsOf(genre: string): Promise<Lesson[]> {
  const texts = await genreById(genre).teaching.lessons();
  return techniquesOf(genre).map(({ id, name }) => {
    const { text, example } = texts[id];
    const { puzzle, marks } = sketch(genre, example);
    const { reasoner } = planFrom(puzzle, marks, {});
    const simplest = reasoner?.simplest(marks) ?? [];
    const argument =
      simplest.find(({ technique }) => technique.id === id) ??
      (GENERAL.some((technique) => technique.id === id)
        ? reasoner?.general(marks, id)
        : simplest)?.[0];
    if (!argument) throw new Error(`the position of the lesson on ${id} offers nothing`);
    const step = stepOf({ puzzle, marks }, argument);
    return { technique: id, name, text, puzzle, marks, step };
  });
}
