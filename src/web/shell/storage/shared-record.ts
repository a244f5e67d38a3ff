import { signal, type Signal } from '@preact/signals';
import type { RecordStore } from './record-store.js';

type Edit<T> = (record: T) => T;

/** One record that every tab shows and edits piecemeal, such as the booklet. */
export class SharedRecord<T> {
  /** What is stored, with this tab's edits that are not stored yet. Change it with `edit`. */
  readonly current: Signal<T>;
  /** Settles once `current` has been read from storage. */
  readonly loaded: Promise<void>;
  private readonly store: RecordStore<T>;
  private readonly key: string;
  private readonly empty: T;
  private readonly unsaved: Edit<T>[] = [];
  private lastTurn = Promise.resolve();

  constructor(store: RecordStore<T>, key: string, empty: T) {
    this.store = store;
    this.key = key;
    this.empty = empty;
    this.current = signal(empty);
    store.watch((other) => other === key && this.synchronise());
    addEventListener('visibilitychange', () => this.synchronise());
    this.loaded = this.synchronise();
  }

  /**
   * Shows the edit at once, then makes it again on the record as stored, so it must be pure and name
   * things by id, not position. If storage is full it is tried again with the next one.
   */
  edit(edit: Edit<T>): Promise<void> {
    this.unsaved.push(edit);
    this.current.value = edit(this.current.peek());
    return this.synchronise();
  }

  private synchronise(): Promise<void> {
    return (this.lastTurn = this.lastTurn.then(async () => {
      const edits = [...this.unsaved];
      const stored =
        edits.length > 0
          ? await this.store.update(this.key, (record) => this.edited(record, edits))
          : await this.store.get(this.key);
      if (stored === undefined && edits.length > 0) return;
      this.unsaved.splice(0, edits.length);
      this.current.value = this.edited(stored, this.unsaved);
    }));
  }

  private edited(record: T | undefined, edits: readonly Edit<T>[]): T {
    return edits.reduce((edited, edit) => edit(edited), record ?? this.empty);
  }
}
