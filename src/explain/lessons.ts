import { genreById } from '../genres/index.js';
import { sketch } from '../genres/sketch.js';
import type { Technique } from '../parts/teaching.js';
import { CASE_SPLIT, NESTED_WHAT_IF, WHAT_IF } from './argument.js';
import { planFrom, stepsFrom } from './path.js';
import type { Lesson } from './types.js';

/** Every technique that a genre's explanations name, simplest first. Each has a lesson. */
export function techniquesOf(genre: string): Technique[] {
  const { direct, advanced } = genreById(genre).teaching;
  const all = [...direct, ...advanced, WHAT_IF, CASE_SPLIT, NESTED_WHAT_IF];
  return all.map(({ id, name }) => ({ id, name }));
}

/** Loads a genre's lessons. Each one's step is the simplest that its position really offers. */
export async function lessonsOf(genre: string): Promise<Lesson[]> {
  const texts = await genreById(genre).teaching.lessons();
  return techniquesOf(genre).map(({ id, name }) => {
    const { text, example } = texts[id];
    const { puzzle, marks } = sketch(genre, example);
    const { reasoner } = planFrom(puzzle, marks, {});
    const [step] = reasoner ? stepsFrom(reasoner, marks) : [];
    return { technique: id, name, text, puzzle, marks, step };
  });
}
