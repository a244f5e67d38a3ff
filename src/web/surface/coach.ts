import { effect, signal, untracked } from '@preact/signals';
import type { Remote } from 'comlink';
import { messageOf } from '../../board/errors.js';
import { counted, type Phrase } from '../../board/language.js';
import { cellsMarked, OPEN } from '../../board/marks.js';
import { flood } from '../../board/regions.js';
import type { Hint } from '../../explain/types.js';
import { startingMarks } from '../../genres/puzzles.js';
import { completed } from '../../play/finish.js';
import { moveTo, woundTo } from '../../play/game.js';
import { changesOf, marksOnPath, outlasts, type Advice } from './advice.js';
import { breachText } from './feedback-marks.js';
import type { Session } from './session.js';
import type { Solver } from './solver.js';
import { startSolver } from './start-solver.js';

const SAY = {
  unfinished: (cells: number): Phrase => ({
    en: `Not finished yet. No rule is broken, with ${counted(cells, 'cell')} still blank.`,
    ja: `まだ途中です。ルール違反はなく、未定のマスが${cells}個あります。`,
  }),
  clue: {
    en: 'That cell holds a clue, and clues are never shaded.',
    ja: 'ヒントのマスは黒くなりません。',
  },
  correct: {
    en: 'Every mark on the board is correct.',
    ja: 'ここまでの書き込みはすべて合っています。',
  },
  rewound: (moves: number): Phrase => ({
    en: `Went back ${counted(moves, 'move')}, to your last correct position. Redo brings them back.`,
    ja: `${moves}手戻して、最後に正しかった局面にしました。「進む」で元に戻せます。`,
  }),
  none: {
    en: 'This puzzle has no answer, so no position is correct.',
    ja: 'このパズルには答えがないため、正しい局面もありません。',
  },
  failed: (cause: string): Phrase => ({
    en: `The solver stopped: ${cause}.`,
    ja: `ソルバーが停止しました: ${cause}`,
  }),
};

const solver = startSolver();

/** Hints, checks and the rest of the help for one session. Anything slow runs in a worker. */
export class Coach {
  readonly advice = signal<Advice>();
  readonly thinking = solver.busy;
  /** The highest rung that hints may use. By default, any. */
  readonly rung = signal<string>();
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
  }

  /** Withdraws advice that a move has made stale, until the returned function is called. */
  watch(): () => void {
    let before = this.session.game.peek();
    const stop = effect(() => {
      const game = this.session.game.value;
      untracked(() => {
        solver.cancel();
        const advice = this.advice.value;
        if (advice && !outlasts(advice, before.marks, game.marks)) this.dismiss();
      });
      before = game;
    });
    return () => {
      stop();
      solver.cancel();
    };
  }

  dismiss(): void {
    solver.cancel();
    this.advice.value = undefined;
  }

  /** Takes the hint on show to its next stage, or asks for a new one. */
  hint(): void {
    const advice = this.advice.value;
    if (this.thinking.value) return;
    if (advice?.kind === 'hint' && advice.stage === 'where') {
      this.advice.value = { ...advice, stage: 'why' };
    } else if (advice?.kind === 'hint' && advice.stage === 'why') {
      this.session.play(changesOf(advice.step));
      this.advice.value = { ...advice, stage: 'move' };
    } else {
      this.askHint();
    }
  }

  explainCell(cell: number): void {
    if (this.session.game.value.puzzle.clues[cell])
      this.advice.value = { kind: 'words', text: SAY.clue };
    else this.askHint(cell);
  }

  showSolution(): void {
    const { puzzle } = this.session.game.value;
    void this.ask(
      (api) => api.explainPuzzle(puzzle, { rung: this.rung.value }),
      ({ steps, text }) => {
        if (steps.length === 0) return { kind: 'words', text };
        this.session.hints.value++;
        return { kind: 'path', from: startingMarks(puzzle), steps, index: 0, ending: text };
      },
    );
  }

  turnTo(index: number): void {
    const path = this.advice.value;
    if (path?.kind === 'path' && index in path.steps) this.advice.value = { ...path, index };
  }

  /** Plays the path as far as it has been shown. */
  adoptPath(): void {
    const path = this.advice.value;
    if (path?.kind === 'path') this.session.play(moveTo(marksOnPath(path, 'after')));
    this.dismiss();
  }

  showGroup(cell?: number): void {
    const { puzzle, marks } = this.session.game.value;
    const cells =
      cell === undefined ? [] : flood(puzzle, [cell], (at) => marks[at] === marks[cell]);
    this.advice.value = { kind: 'group', cells };
  }

  /** Judges by the rules alone. A board that lacks only marks of one colour is filled in. */
  check(): void {
    const { puzzle, marks } = this.session.game.value;
    const answer = completed(puzzle, marks);
    this.dismiss();
    if (answer) return this.session.play(moveTo(answer));
    const { breaches } = this.session.feedback.value;
    this.advice.value = {
      kind: 'words',
      text: breaches[0]
        ? breachText(puzzle, breaches[0])
        : SAY.unfinished(cellsMarked(marks, OPEN).length),
      faults: breaches.map(({ cells }) => cells),
      offersRewind: breaches.length > 0,
    };
  }

  rewind(): void {
    const game = this.session.game.value;
    void this.ask(
      async (api) => api.lastCorrect(game),
      (done) => {
        if (done === 'none') return { kind: 'words', text: SAY.none };
        this.session.game.value = woundTo(game, done);
        return {
          kind: 'words',
          text: done === game.done ? SAY.correct : SAY.rewound(game.done - done),
        };
      },
    );
  }

  private askHint(cell?: number): void {
    const { puzzle, marks, moves, done } = this.session.game.value;
    const last = moves[done - 1];
    const lastMove = Array.isArray(last) ? last.at(-1)?.[0] : undefined;
    const advise = (hint: Hint): Advice | undefined => {
      // Only dots are missing, and a check fills them in.
      if (hint.kind === 'solved' && !this.session.finished.value) return void this.check();
      if (hint.kind === 'step' || hint.kind === 'mistakes') this.session.hints.value++;
      if (hint.kind === 'mistakes') {
        return {
          kind: 'words',
          text: hint.text,
          faults: hint.cells.map((at) => [at]),
          offersRewind: true,
        };
      }
      if (hint.kind !== 'step') return { kind: 'words', text: hint.text };
      if (cell === undefined) return { kind: 'hint', step: hint.step, stage: 'where' };
      return { kind: 'path', from: marks, steps: [...hint.before, hint.step], index: 0 };
    };
    void this.ask(
      (api) => api.hintFor(puzzle, marks, { rung: this.rung.value, cell, lastMove }),
      advise,
    );
  }

  private async ask<T>(
    job: (api: Remote<Solver>) => Promise<T>,
    advise: (found: T) => Advice | undefined,
  ): Promise<void> {
    this.advice.value = undefined;
    try {
      const found = await solver.run(job);
      if (found !== undefined) this.advice.value = advise(found);
    } catch (error) {
      this.advice.value = { kind: 'words', text: SAY.failed(messageOf(error)) };
    }
  }
}
