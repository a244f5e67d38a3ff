import type { Size } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { Engine } from '../engine/engine.js';

/** What the editor needs to know about a genre's clues. */
export interface Setting {
  /** Whether a clue is small enough to be met somewhere on a board of this size. */
  fits(clue: Clue, size: Size): boolean;
  /** Everyday clues, worth trying in a cell when the known answers suggest nothing. */
  readonly stock: readonly Clue[];
  /** What could stand in a clue's place and lose no answer, weakest first. `null` is no clue. */
  weaker(clue: Clue): readonly (Clue | null)[];
  /** For a genre in which a cell says something by having no clue. */
  readonly emptyCells?: {
    /** The reading under which it does not. */
    readonly silentReading: string;
    /** Lays what the empty cells in `heard` say, on an engine that is set up under that reading. */
    lay(engine: Engine, puzzle: Puzzle, heard: ReadonlySet<number>): void;
    /** Why empty cells are part of a conflict. */
    readonly blame: Phrase;
  };
  /** A warning, if other programs read this clue differently. */
  disputed?(clue: Clue): Phrase | undefined;
}
