import { signal } from '@preact/signals';
import { positionOf } from '../../board/geometry.js';
import type { Language } from '../../board/language.js';
import { toGrid, type Marks } from '../../board/marks.js';
import type { Hint } from '../../explain/types.js';
import type { Parsed } from '../../formats/format.js';
import { gameOf, moveTo, play } from '../../play/game.js';
import { Session } from '../surface/session.js';
import type * as solver from './hints.js';
import { Memory } from './memory.js';
import { HINTS } from './names.js';

/** A hint goes from where to look to why. The next press makes its move. */
export type Advice =
  | { readonly stage: 'thinking' | 'failed' }
  | { readonly stage: 'where' | 'why'; readonly hint: Hint };

/** The game in one element, and what the page around it is told. */
export class EmbeddedGame {
  readonly session: Session;
  readonly advice = signal<Advice>();
  /** Set while the page wants the marks remembered and the browser will not store them. */
  readonly isUnsaved = signal(false);
  readonly end: () => void;
  private readonly memory?: Memory;
  private readonly announce: (type: string, detail: object) => void;
  private marks: Marks;
  private tally = { moves: 0, hints: 0, started: 0 };

  /** `memoryName` is `null` unless the marks are to be remembered. */
  constructor(parsed: Parsed, memoryName: string | null, announce: EmbeddedGame['announce']) {
    this.announce = announce;
    this.memory = memoryName === null ? undefined : new Memory(parsed.puzzle, memoryName);
    const marks = this.memory?.read() ?? parsed.marks;
    const fresh = gameOf(parsed.puzzle);
    this.session = new Session(marks ? play(fresh, moveTo(marks)) : fresh, {
      elapsed: () => this.elapsed(),
      isLocked: () => this.session.finished.value,
    });
    this.marks = this.session.game.peek().marks;
    this.end = this.session.game.subscribe((game) => this.changed(game.marks));
  }

  /** Clearing an unfinished board can be undone. A solved one starts a new game. */
  restart(): void {
    const { session } = this;
    if (!session.finished.peek()) return session.play('restart');
    this.tally = { moves: 0, hints: 0, started: 0 };
    session.game.value = gameOf(session.game.peek().puzzle);
  }

  async help(lang: Language): Promise<void> {
    const advice = this.advice.peek();
    if (advice?.stage === 'thinking') return;
    if (!advice || !('hint' in advice) || advice.hint.kind !== 'step') return this.findHint(lang);
    if (advice.stage === 'where') this.advice.value = { ...advice, stage: 'why' };
    else this.session.play(advice.hint.step.cells.map(({ cell, colour }) => [cell, colour]));
  }

  private async findHint(lang: Language): Promise<void> {
    const thinking = (this.advice.value = { stage: 'thinking' as const });
    const { game, cursor } = this.session;
    const address = `./${HINTS}/index.js`;
    const hint = await (import(/* @vite-ignore */ address) as Promise<typeof solver>)
      .then(({ findHint }) => findHint(game.peek(), cursor.peek(), lang))
      .catch(() => undefined);
    if (this.advice.peek() !== thinking) return;
    if (hint?.kind === 'step' || hint?.kind === 'mistakes') this.tally.hints++;
    this.advice.value = hint ? { stage: 'where', hint } : { stage: 'failed' };
  }

  private elapsed(): number {
    return performance.now() - (this.tally.started ||= performance.now());
  }

  private changed(marks: Marks): void {
    const changed = [...marks.keys()].filter((cell) => marks[cell] !== this.marks[cell]);
    if (changed.length === 0) return;
    this.marks = marks;
    this.advice.value = undefined;
    this.isUnsaved.value = this.memory?.write(marks) === false;
    const { puzzle, done } = this.session.game.peek();
    const answer = this.session.answer.peek();
    // A new game has not had its first move.
    const seconds = done === 0 && this.tally.moves === 0 ? undefined : this.elapsed() / 1000;
    if (seconds !== undefined) this.tally.moves++;
    const { moves, hints } = this.tally;
    const cells = changed.map((cell) => positionOf(puzzle, cell));
    this.announce('move', { grid: toGrid(puzzle, marks), cells });
    if (answer) this.announce('solve', { grid: toGrid(puzzle, answer), moves, hints, seconds });
  }
}
