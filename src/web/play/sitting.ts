import { batch, computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { addressOf } from '../../play/address.js';
import { gameOf, moveTo } from '../../play/game.js';
import { gameIn, saveOf, type Details, type Save } from '../../play/save.js';
import { elapsed, running, type Timer } from '../../play/timer.js';
import { notify } from '../shell/notices.js';
import type { Opening } from '../shell/opening.js';
import { Session } from '../surface/session.js';
import { saves } from './saves.js';

const OTHER_TAB = {
  en: 'This game was played in another tab, and has caught up here.',
  ja: 'このパズルは別のタブで進められたため、こちらにも反映しました。',
};

/** A session that is timed and saved: the game on the play screen. */
export class Sitting {
  readonly address: string;
  readonly session: Session;
  readonly labels: Signal<Pick<Details, 'difficulty' | 'daily'>>;
  readonly timer: Signal<Timer>;
  readonly paused = signal(false);
  private readonly attended = signal(false);
  private readonly ticking = computed(
    () =>
      this.attended.value &&
      !this.paused.value &&
      this.session.game.value.moves.length > 0 &&
      !this.session.finished.value,
  );
  /** The moves as they are in storage. */
  private stored: Pick<Save, 'moves' | 'done'>;
  private storedAt: number;

  /** Takes up a puzzle where its saved game left off. */
  static async open(opening: Opening): Promise<Sitting> {
    const sitting = new Sitting(opening, await saves.get(addressOf(opening.puzzle)));
    const { marks, daily, difficulty, puzzle } = opening;
    if (marks) sitting.session.play(moveTo(marks));
    // The address cannot hold these, and a reload should not lose them.
    if (marks || daily || difficulty || puzzle.title || puzzle.author) await sitting.save();
    return sitting;
  }

  private constructor({ puzzle, difficulty, daily }: Opening, save?: Save) {
    const named = { title: save?.title, author: save?.author, ...puzzle };
    this.address = addressOf(puzzle);
    this.session = new Session(gameOf(named, save?.moves, save?.done));
    this.session.hints.value = save?.hints ?? 0;
    this.labels = signal({
      difficulty: difficulty ?? save?.difficulty,
      daily: daily ?? save?.daily,
    });
    this.timer = signal({ banked: save?.elapsed ?? 0 });
    this.stored = this.session.game.value;
    this.storedAt = save?.updated ?? 0;
  }

  /** Runs the timer, saves each move and follows other tabs, until the returned function is called. */
  attend(): () => void {
    const onVisibility = (): void => {
      if (document.hidden) this.saveTime();
      this.attended.value = !document.hidden;
    };
    const listening = new AbortController();
    document.addEventListener('visibilitychange', onVisibility, listening);
    onVisibility();
    void this.catchUp();
    const stops = [
      () => listening.abort(),
      effect(() => {
        this.timer.value = running(this.timer.peek(), this.ticking.value, Date.now());
      }),
      effect(() => {
        if (this.session.game.value !== this.stored) void untracked(() => this.save());
      }),
      saves.watch((address) => address === this.address && this.catchUp()),
    ];
    return () => {
      this.saveTime();
      this.attended.value = false;
      for (const stop of stops) stop();
    };
  }

  togglePause(): void {
    this.saveTime();
    this.paused.value = !this.paused.value;
  }

  private save(): Promise<void> {
    const { game, hints, finished } = this.session;
    const now = Date.now();
    this.stored = game.value;
    this.storedAt = now;
    const save = saveOf(game.value, {
      ...this.labels.value,
      elapsed: Math.max(0, elapsed(this.timer.value, now)),
      hints: hints.value,
      solved: finished.value,
      updated: now,
    });
    return saves.put(this.address, save);
  }

  private saveTime(): void {
    if (this.ticking.value) void this.save();
  }

  private async catchUp(): Promise<void> {
    const save = await saves.get(this.address);
    if (!save || save.updated <= this.storedAt) return;
    this.storedAt = save.updated;
    this.timer.value = running({ banked: save.elapsed }, this.ticking.value, Date.now());
    const written = ({ moves, done }: typeof this.stored): string => JSON.stringify([moves, done]);
    if (written(save) === written(this.stored)) return;
    batch(() => {
      this.stored = this.session.game.value = gameIn(save);
      this.session.hints.value = save.hints;
    });
    notify(OTHER_TAB);
  }
}
