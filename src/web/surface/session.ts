import { computed, signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { OPEN, SHADED, WHITE, type Colour } from '../../board/marks.js';
import { liveFeedback } from '../../play/feedback.js';
import { isFinished } from '../../play/finish.js';
import { play, redo, undo, type Game } from '../../play/game.js';
import type { Move } from '../../play/moves.js';
import {
  cyclingStroke,
  extended,
  strokeMove,
  togglingStroke,
  type Stroke,
} from '../../play/stroke.js';
import type { BoardInput } from '../board/gestures.js';
import { preference } from '../shell/preferences.js';

/** Swaps the colours of the two buttons, for those who mark white cells more than shaded ones. */
export const dotsFirst = preference('dots-first', v.boolean(), false);

/** A game being played: its state as signals, and what the pointer and the keys do to it. */
export class Session implements BoardInput {
  readonly game: Signal<Game>;
  readonly cursor = signal(0);
  /** How many times the player has been given help. */
  readonly hints = signal(0);
  private readonly stroke = signal<Stroke>();

  /** The game with the stroke under way drawn in. */
  readonly shown = computed(() => {
    const [game, stroke] = [this.game.value, this.stroke.value];
    return stroke ? play(game, strokeMove(game.marks, stroke)) : game;
  });
  readonly feedback = computed(() => liveFeedback(this.game.value.puzzle, this.game.value.marks));
  readonly finished = computed(() => isFinished(this.game.value.puzzle, this.game.value.marks));

  constructor(game: Game) {
    this.game = signal(game);
  }

  play(move: Move): void {
    this.game.value = play(this.game.value, move);
  }

  undo(): void {
    this.game.value = undo(this.game.value);
  }

  redo(): void {
    this.game.value = redo(this.game.value);
  }

  press(cell: number, secondary: boolean): void {
    const { marks, puzzle } = this.game.value;
    // A drag may start on a clue, and then paints as it would from a blank cell.
    const from = puzzle.clues[cell] ? marks.with(cell, OPEN) : marks;
    const [first, second]: Colour[] = dotsFirst.value ? [WHITE, SHADED] : [SHADED, WHITE];
    this.stroke.value = secondary
      ? togglingStroke(from, cell, second)
      : cyclingStroke(from, cell, first);
  }

  drag(cell: number): void {
    const stroke = this.stroke.value;
    if (stroke) this.stroke.value = extended(this.game.value.puzzle, stroke, cell);
  }

  release(): void {
    this.game.value = this.shown.value;
    this.cancel();
  }

  cancel(): void {
    this.stroke.value = undefined;
  }
}
