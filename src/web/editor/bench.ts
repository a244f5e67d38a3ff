import { batch, signal } from '@preact/signals';
import { cellCount } from '../../board/geometry.js';
import { counted } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import { emptyPuzzle, placedClues, type Puzzle } from '../../board/puzzle.js';
import type { Symmetry } from '../../board/symmetry.js';
import { GENRES } from '../../genres/index.js';
import { gameOf, moveTo, play, type Game } from '../../play/game.js';
import { draftOf, edited, settled, type Draft } from '../../set/draft.js';
import { StoredDraft, storedDraft } from '../../set/stored.js';
import { notify } from '../shell/notices.js';
import { Shelf } from '../shell/shelf.js';
import { Session } from '../surface/session.js';

const FIRST_PUZZLE = emptyPuzzle(GENRES[0].id, { width: 7, height: 7 });

const SAY = {
  otherTab: {
    en: 'This draft was changed in another tab. Undo brings back what was here.',
    ja: 'この下書きは別のタブで変更されました。「戻す」で元の内容に戻せます。',
  },
  dropped: (count: number) => ({
    en: `${counted(count, 'clue')} fell off the board. Undo restores the board as it was.`,
    ja: `ヒント${count}個が盤面の外に出ました。「戻す」で元に戻せます。`,
  }),
};

export const drafts = new Shelf('drafts', StoredDraft);

/** The same for two puzzles exactly when they differ at most in title and author. */
export function logicOf({ genre, width, clues, readings }: Puzzle): string {
  return JSON.stringify([genre, width, clues, readings]);
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** The draft in hand, which is saved after each edit, and the setter's own attempt at it. */
class Bench {
  readonly id = signal(newId());
  readonly draft = signal(draftOf(FIRST_PUZZLE));
  readonly cursor = signal(0);
  readonly attempt = signal(new Session(gameOf(FIRST_PUZZLE)));
  readonly ready = signal(false);

  constructor() {
    drafts.watch((key) => key === this.id.peek() && this.catchUp());
    void this.resume();
  }

  get puzzle(): Puzzle {
    return this.draft.value.puzzle;
  }

  /** The selected cell, even just after the board has shrunk. */
  get cell(): number {
    return Math.min(this.cursor.value, cellCount(this.puzzle) - 1);
  }

  open(id: string, puzzle: Puzzle, symmetry?: Symmetry, marks?: Marks): void {
    batch(() => {
      this.id.value = id;
      this.draft.value = draftOf(puzzle, symmetry);
      this.cursor.value = 0;
      this.attempt.value = new Session(play(gameOf(puzzle), marks ? moveTo(marks) : []));
    });
  }

  /** Starts another draft. An empty one is not saved until it is edited. */
  start(puzzle: Puzzle, marks?: Marks): void {
    this.open(newId(), puzzle, 'none', marks);
    if (puzzle.clues.some(Boolean)) this.save();
  }

  update(next: Draft): void {
    const { puzzle, symmetry } = this.draft.value;
    this.show(next);
    if (next.puzzle !== puzzle || next.symmetry !== symmetry) this.save();
  }

  edit(puzzle: Puzzle): void {
    this.update(edited(this.draft.value, puzzle));
  }

  /** An edit that moves cells about, so that the marks of the attempt no longer apply. */
  reshape(puzzle: Puzzle): void {
    const dropped = placedClues(this.puzzle).length - placedClues(puzzle).length;
    if (dropped > 0) notify(SAY.dropped(dropped));
    this.edit(puzzle);
    this.attempt.value = new Session(gameOf(this.puzzle));
  }

  settle(): void {
    this.update(settled(this.draft.value));
  }

  private show(next: Draft): void {
    const changed = logicOf(next.puzzle) !== logicOf(this.puzzle);
    batch(() => {
      this.draft.value = next;
      if (!changed) return;
      this.attempt.value = new Session(carriedOver(this.attempt.value.game.value, next.puzzle));
    });
  }

  private save(): void {
    void drafts.put(this.id.value, storedDraft(this.draft.value, Date.now()));
  }

  private async resume(): Promise<void> {
    const [latest] = newestFirst((await drafts.all()).records);
    if (latest) this.open(latest[0], latest[1].puzzle, latest[1].symmetry);
    this.ready.value = true;
  }

  private async catchUp(): Promise<void> {
    const id = this.id.value;
    const stored = await drafts.get(id);
    if (!stored || id !== this.id.value) return;
    this.show({ ...edited(this.draft.value, stored.puzzle), symmetry: stored.symmetry });
    notify(SAY.otherTab);
  }
}

export function newestFirst(records: Map<string, StoredDraft>): [string, StoredDraft][] {
  return [...records].sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

/** Setters add a clue, shade what follows and add the next, so their marks outlive an edit. */
function carriedOver({ puzzle: before, marks }: Game, puzzle: Puzzle): Game {
  const game = gameOf(puzzle);
  if (before.width !== puzzle.width || before.height !== puzzle.height) return game;
  return play(
    game,
    moveTo(marks).filter(([cell]) => !before.clues[cell]),
  );
}

export const bench = new Bench();
