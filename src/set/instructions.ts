import type { Phrase } from '../board/language.js';
import type { Puzzle } from '../board/puzzle.js';
import { clueAt } from '../layers/outside/places.js';
import type { Drawing, Edit, Writing } from '../layers/tool.js';
import { withEdits } from './edits.js';
import { say } from './messages.js';
import { homeOf, toolboxOf } from './tools.js';

function instructionFor(puzzle: Puzzle, edit: Edit): Phrase {
  const { writing, drawing } = toolboxOf(puzzle);
  if ('act' in edit) return (drawing as Drawing).tell(puzzle, edit);
  const { name, where } = writing as Writing;
  const place = homeOf(puzzle, edit.place) ?? edit.place;
  const [at, old] = [where(puzzle, place), clueAt(puzzle, place)];
  if (!edit.clue) return say.remove(name(old ?? []), at);
  return old ? say.replace(name(old), at, name(edit.clue)) : say.put(name(edit.clue), at);
}

/** Edits as instructions to follow in order, such as "Put 1,3 at r2c4". */
export function instructionsFor(puzzle: Puzzle, edits: readonly Edit[]): Phrase[] {
  return edits.map((edit, done) => instructionFor(withEdits(puzzle, edits.slice(0, done)), edit));
}
