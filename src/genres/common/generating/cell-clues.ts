// The moves of a genre whose clues sit in cells and can be read off the answer.
import { cellCount, type Size } from '../../../board/geometry.js';
import { OPEN, SHADED, WHITE, type Marks } from '../../../board/marks.js';
import { placedClues, withClue, type Clue, type Puzzle } from '../../../board/puzzle.js';
import type { Random } from '../../../board/random.js';
import type { Candidate, Cut, Generation, MoveContext, Moves } from '../../generation.js';
import { chooseSites } from './layouts.js';
import { drawShading, flipAndMend, flipsNear, near, type Shading } from './shading.js';

/** How a clue can say less, by turning a number into `?`. */
export interface Hiding {
  /** Whether it is done only on request. */
  readonly optional: boolean;
  /** The largest share of clues that may show a `?`. */
  readonly share: number;
  /** The share that does from the start, when what-ifs are allowed. */
  readonly atFirst?: number;
  /** The clue with a number hidden, if not just `?`. `choice` is any whole number. */
  hide?(clue: Clue, choice: number): Clue;
}

export interface CellClues extends Pick<
  Generation,
  'symmetry' | 'dullness' | 'isPlainlyAmbiguous'
> {
  readonly shading: Shading;
  /** Whether a clue may stand on a shaded cell too, as Yin-Yang's stones do. */
  readonly onEitherColour?: boolean;
  /**
   * The share of cells with a clue to aim for when what-ifs are allowed, and when they are not.
   * Absent where the answer places the clues: there, every cell that has a clue to read shows it.
   */
  readonly density?: { readonly sparse: number; readonly dense: number };
  readonly hiding?: Hiding;
  /** Reads clues in full. It is asked only about cells of a colour that can hold one. */
  clueReader(size: Size, answer: Marks): (cell: number) => Clue | null;
  /** A first answer with the cells in `white` white, where `drawShading` draws poor ones. */
  draw?(size: Size, random: Random, white: Uint8Array): Marks;
}

const SLIDE_SHARE = 0.25;
const REPEAT_SHARE = 0.3;
const STROLL = 8;

/** Stands for a clue that is still to be read. */
const UNREAD: Clue = [0];

const isHidden = (clue: Clue | null): boolean => clue?.includes('?') ?? false;

/** Whether `shown` is `full` with some numbers hidden, or none. */
function standsFor(shown: Clue, full: Clue): boolean {
  const copies = (clue: Clue, value: unknown): number => clue.filter((it) => it === value).length;
  return (
    shown.length === full.length &&
    shown.every((value) => value === '?' || copies(shown, value) <= copies(full, value))
  );
}

class CellClueMoves implements Moves {
  private readonly kind: CellClues;
  private readonly context: MoveContext;
  private readonly random: Random;
  /** Whether clues may come, go and slide. */
  private readonly placesClues: boolean;
  private readonly hiding?: Hiding;
  /** By cell: whether a clue that the answer puts there starts hidden. */
  private readonly shy: readonly boolean[];

  constructor(kind: CellClues, context: MoveContext) {
    const { random, fixed, sparseness, questionMarks } = context;
    this.kind = kind;
    this.context = context;
    this.random = random;
    this.placesClues = Boolean(kind.density) && !fixed.pattern;
    this.hiding = kind.hiding?.optional && !questionMarks ? undefined : kind.hiding;
    const share = sparseness * (this.hiding?.atFirst ?? 0);
    this.shy = Array.from(fixed.painted, () => share > 0 && random.chance(share));
  }

  start(): Candidate | undefined {
    const { kind, context, random } = this;
    const sites = this.firstSites();
    const white = new Uint8Array(cellCount(context));
    if (!kind.onEitherColour) for (const cell of sites) white[cell] = 1;
    const drawn =
      kind.draw?.(context, random, white) ?? drawShading(kind.shading, context, random, white);
    const answer = this.fitted(drawn, white);
    const clues = new Array<Clue | null>(white.length).fill(null);
    if (kind.density) for (const cell of sites) clues[cell] = UNREAD;
    return answer?.includes(SHADED) ? this.read(answer, clues) : undefined;
  }

  vary(candidate: Candidate, focus: number): Candidate | undefined {
    const { kind, context, random } = this;
    if (this.placesClues && random.chance(SLIDE_SHARE)) return this.slide(candidate, focus);
    const flips = flipsNear(context, focus, random);
    const repeated = !kind.density && context.symmetry !== 'none' && random.chance(REPEAT_SHARE);
    const cells = repeated ? new Set(flips.flatMap((cell) => context.orbits[cell])) : flips;
    return this.changed(candidate, [...cells]);
  }

  /** Shows a hidden number, or puts a clue at or beside `focus`. */
  reinforce(candidate: Candidate, focus: number): Candidate | undefined {
    const { context, random } = this;
    const { clues } = candidate.puzzle;
    if (this.placesClues) {
      const cell = random.chance(0.3) ? focus : near(context, focus, random);
      return clues[cell] ? undefined : this.changed(candidate, [], context.orbits[cell]);
    }
    const cell = this.clueNear(candidate.puzzle, focus);
    if (cell === undefined || !isHidden(clues[cell])) return undefined;
    return this.read(candidate.answer, clues.with(cell, UNREAD));
  }

  /** Whole clues, with their partners, and then numbers. */
  cuts({ puzzle, answer }: Candidate): Cut[] {
    const { orbits, fixed } = this.context;
    const without = (cell: number): number =>
      this.kind.dullness(withClue(puzzle, cell, null), answer);
    const dullestFirst = this.random
      .shuffled(placedClues(puzzle))
      .filter(({ cell }) => !fixed.kept.clues[cell])
      .map(({ cell }) => ({ cell, dullness: without(cell) }))
      .sort((a, b) => a.dullness - b.dullness)
      .map(({ cell }) => cell);
    const removals = dullestFirst
      .filter((cell) => this.placesClues && cell === Math.min(...orbits[cell]))
      .map(
        (cell): Cut =>
          (candidate) =>
            this.changed(candidate, [], [], orbits[cell]),
      );
    const hidings = dullestFirst.map(
      (cell): Cut =>
        (candidate) =>
          this.hidden(candidate, cell),
    );
    return this.hiding ? [...removals, ...hidings] : removals;
  }

  private firstSites(): number[] {
    const { kind, context } = this;
    const { painted, pattern, kept } = context.fixed;
    const cells = [...painted.keys()];
    if (pattern) return cells.filter((cell) => pattern[cell]);
    const written = cells.filter((cell) => context.orbits[cell].some((it) => kept.clues[it]));
    if (!kind.density) return written;
    const { dense, sparse } = kind.density;
    const density = dense + (sparse - dense) * context.sparseness;
    // An answer that cannot move is best served by showing everything, and thinning.
    const count = painted.includes(OPEN) ? density * cells.length - written.length : Infinity;
    const admits = (cell: number): boolean =>
      !written.includes(cell) && (kind.onEitherColour || painted[cell] !== SHADED);
    return [...written, ...chooseSites(context, Math.round(count), admits)];
  }

  /** An answer like `drawn` that has what the setter fixed. */
  private fitted(drawn: Marks, white: Uint8Array): Marks | undefined {
    const { kind, context } = this;
    const { painted, pattern, kept } = context.fixed;
    if (!painted.includes(OPEN)) return painted;
    const from = painted.map((mark, cell) => (white[cell] ? WHITE : mark));
    if (kind.density) {
      const isFree = !painted.some(Boolean) && !kept.clues.some(Boolean);
      return isFree ? drawn : context.answerTo(kept, from, drawn);
    }
    // Where a cell says something by having no clue, the search needs to know them all.
    if (!pattern) return drawn;
    const clues = kept.clues.map(
      (clue, cell): Clue | null => clue ?? (pattern[cell] ? ['?'] : null),
    );
    return context.answerTo({ ...kept, clues }, from, drawn);
  }

  /** The candidate whose clues are those of `answer`, shown where and as `before` shows them. */
  private read(answer: Marks, before: readonly (Clue | null)[]): Candidate {
    const { kind, context, shy } = this;
    const { kept } = context.fixed;
    const reader = kind.clueReader(context, answer);
    const clues = before.map((old, cell) => {
      if (kind.density ? !old : answer[cell] !== WHITE) return null;
      const full = reader(cell);
      const written = kept.clues[cell];
      if (!full || written) return full && written && standsFor(written, full) ? written : full;
      return (old ? isHidden(old) : shy[cell]) ? this.hide(full, cell) : full;
    });
    return { puzzle: { ...kept, clues }, answer };
  }

  private hide(full: Clue, cell: number): Clue {
    const hidden = this.hiding?.hide?.(full, cell) ?? ['?'];
    return this.context.fixed.allows(hidden) ? hidden : full;
  }

  private hidden({ puzzle, answer }: Candidate, cell: number): Candidate | undefined {
    const clue = puzzle.clues[cell];
    const shown = puzzle.clues.filter(Boolean);
    const most = Math.round((this.hiding?.share ?? 0) * shown.length);
    if (!clue || isHidden(clue) || shown.filter(isHidden).length >= most) return undefined;
    const less = this.hide(clue, cell);
    return isHidden(less) ? { puzzle: withClue(puzzle, cell, less), answer } : undefined;
  }

  /** Flips cells, and adds and removes clues, then mends the answer and reads the clues afresh. */
  private changed(
    candidate: Candidate,
    flips: readonly number[],
    added: readonly number[] = [],
    removed: readonly number[] = [],
  ): Candidate | undefined {
    const { kind, context } = this;
    const { width, height, fixed } = context;
    if (removed.some((cell) => fixed.kept.clues[cell])) return undefined;
    const answer = candidate.answer.slice();
    const clues = candidate.puzzle.clues.slice();
    for (const cell of removed) clues[cell] = null;
    for (const cell of added) clues[cell] = UNREAD;
    const staysWhite = Boolean(kind.density) && !kind.onEitherColour;
    const pinned = new Uint8Array(answer.length);
    for (let cell = 0; cell < answer.length; cell++) {
      if (fixed.painted[cell] === answer[cell] || (staysWhite && clues[cell])) pinned[cell] = 1;
    }
    const cleared = staysWhite ? added.filter((cell) => answer[cell] === SHADED) : [];
    if (cleared.some((cell) => fixed.painted[cell] === SHADED)) return undefined;
    const cells = [...flips.filter((cell) => !pinned[cell]), ...cleared];
    if (cells.length + added.length + removed.length === 0) return undefined;
    const canvas = { width, height, answer, pinned };
    if (cells.length > 0 && !flipAndMend(kind.shading, canvas, cells, this.random))
      return undefined;
    return this.read(answer, clues);
  }

  /** The first clue met on a short stroll from `focus`. */
  private clueNear({ clues }: Puzzle, focus: number): number | undefined {
    let cell = focus;
    for (let step = 0; step < STROLL && !clues[cell]; step++) {
      cell = near(this.context, cell, this.random);
    }
    return clues[cell] ? cell : undefined;
  }

  /** Moves a clue near `focus` by one step, with its partners. */
  private slide(candidate: Candidate, focus: number): Candidate | undefined {
    const { context, random } = this;
    const from = this.clueNear(candidate.puzzle, focus);
    if (from === undefined) return undefined;
    const to = near(context, from, random);
    const [removed, added] = [context.orbits[from], context.orbits[to]];
    if (candidate.puzzle.clues[to] || added.length > removed.length) return undefined;
    return this.changed(candidate, [], added, removed);
  }
}

/** The `generation` of a genre whose clues sit in cells and can be read off the answer. */
export function cellClueGeneration(kind: CellClues): Generation {
  const { symmetry, dullness, isPlainlyAmbiguous, density, hiding, onEitherColour } = kind;
  return {
    grants: [
      'symmetry',
      'pattern',
      'keep',
      'answer',
      ...(onEitherColour ? [] : (['clues'] as const)),
      ...(hiding ? (['questionMarks'] as const) : []),
    ],
    symmetry,
    answerPlacesClues: !density,
    dullness,
    isPlainlyAmbiguous,
    moves: (context) => new CellClueMoves(kind, context),
    clueReader(size, answer) {
      const read = kind.clueReader(size, answer);
      return (cell) => (onEitherColour || answer[cell] === WHITE ? read(cell) : null);
    },
  };
}
