// Facts that one step proves on its way, kept for the steps after it.
import { cellName } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import { OPEN, type Marks, type Move } from '../board/marks.js';
import { literalOf } from '../engine/literal.js';
import type { Scene } from '../parts/teaching.js';
import { cellList, cellsOf } from '../parts/words.js';
import { say } from './messages.js';
import { colourOf, joined } from './step.js';
import type { Note, Step } from './types.js';

/** A fact that none of this many steps has cited is forgotten. */
const MEMORY = 30;

function noteWords(scene: Scene, [one, other]: readonly Move[]): Phrase {
  const { puzzle } = scene;
  const [colour, otherColour] = [colourOf(scene, one), colourOf(scene, other)];
  return one.colour === other.colour
    ? say.notBoth(cellList(puzzle, cellsOf([one, other])), colour)
    : say.notWith(cellName(puzzle, one.cell), colour, cellName(puzzle, other.cell), otherColour);
}

/**
 * Walks back from a chain's contradiction. Wherever all that follows rests on just two supposed
 * cells, those two cannot go together, whatever led to them.
 */
function* notesIn(
  scene: Scene,
  chain: readonly Step[],
  outer: readonly Move[],
  step: number,
): Iterable<Note> {
  const supposed = [...outer];
  for (const link of chain) {
    if (link.chain) yield* notesIn(scene, link.chain, supposed, step);
    supposed.push(...link.cells);
  }
  const last = chain[chain.length - 1];
  if (last.technique !== 'contradiction') return;
  const tail = [last];
  const needed = new Set(last.because);
  for (const link of chain.slice(1, -1).reverse()) {
    if (link.cells.filter(({ cell }) => needed.delete(cell)).length === 0) continue;
    tail.push(link);
    for (const cell of link.because) needed.add(cell);
    const [one, other, third] = supposed.filter(({ cell }) => needed.has(cell));
    if (!other || third) continue;
    const moves = [one, other] as const;
    const because = [...needed].filter((cell) => scene.marks[cell] !== OPEN);
    yield { moves, text: noteWords(scene, moves), step, because, clues: joined(tail).clues };
  }
}

export class Notebook {
  private readonly notes = new Map<string, Note>();
  private readonly cited = new Set<Note>();
  private steps = 0;

  /** Takes in the next step, which was made on `scene`. */
  record(scene: Scene, step: Step): void {
    this.steps++;
    for (const note of step.recalls ?? []) this.cited.add(note);
    for (const chain of step.chain ? [step.chain] : (step.cases ?? [])) {
      for (const note of notesIn(scene, chain, [], this.steps)) {
        const key = note.moves.map(({ cell, colour }) => literalOf(cell, colour)).sort();
        if (!this.notes.has(key.join())) this.notes.set(key.join(), note);
      }
    }
  }

  /** The facts that the next step may cite. */
  useful(marks: Marks): Note[] {
    for (const [key, note] of this.notes) {
      const isMoot = note.moves.some(({ cell, colour }) => ![OPEN, colour].includes(marks[cell]));
      const isOld = this.steps - note.step >= MEMORY && !this.cited.has(note);
      if (isMoot || isOld) this.notes.delete(key);
    }
    return [...this.notes.values()];
  }
}

/**
 * Has each step state those of its facts that a later one cites. To know which, it holds a step
 * that could prove one until its facts would be forgotten.
 */
export function* withFactsStated(steps: Iterable<Step>): Iterable<Step> {
  const held: Step[] = [];
  const stated = new Set<Note>();
  let passed = 0;
  for (const step of steps) {
    held.push(step);
    for (const note of step.recalls ?? []) {
      if (stated.has(note)) continue;
      stated.add(note);
      const at = note.step - 1 - passed;
      const { text, facts = [] } = held[at];
      held[at] = { ...held[at], text: say.keep(text, note.text), facts: [...facts, note] };
    }
    for (; held.length > MEMORY || held[0]?.length === 0; passed++) yield held.shift() as Step;
  }
  yield* held;
}
