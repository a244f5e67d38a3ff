import { uniqueId, type Entry } from './database.js';
import type { Read } from './ledger.js';
import type { RecordStore } from './record-store.js';

/**
 * One record that this tab has open and saves whole at each change, such as a game or a draft.
 * A save that crosses another tab's is merged with it, and one that crosses a deletion is dropped.
 */
export class HeldRecord<T> {
  private readonly store: RecordStore<T>;
  private readonly key: string;
  private readonly changed: (record: T | undefined) => void;
  private readonly holding = new AbortController();
  private writer = uniqueId();
  private seen?: Entry;
  private saves = 0;

  /**
   * `changed` hears of each change that is not this holder's own, with `undefined` for a deletion.
   * A save after that makes the record anew. Call `read` first, unless the key is a new one.
   */
  constructor(store: RecordStore<T>, key: string, changed: (record: T | undefined) => void) {
    this.store = store;
    this.key = key;
    this.changed = changed;
    const stop = store.watch((other) => other === key && this.catchUp());
    this.holding.signal.onabort = stop;
    // A tab that was frozen may have missed the news.
    addEventListener('visibilitychange', () => this.catchUp(), { signal: this.holding.signal });
  }

  /** Stops following the record. Saves already made still land. */
  release(): void {
    this.holding.abort();
  }

  async read(): Promise<T | undefined> {
    const read = await this.store.transact((ledger) => ledger.get(this.key));
    this.seen = read;
    return read?.record;
  }

  async save(record: T): Promise<void> {
    const { key, writer, seen } = this;
    this.saves++;
    const save = {
      key,
      json: JSON.stringify(record),
      writer,
      life: seen?.life,
      revision: seen?.revision,
    };
    if (await this.store.enqueue(save)) await this.catchUp();
  }

  private async catchUp(): Promise<void> {
    const { saves } = this;
    const found = await this.store.transact(
      async (ledger): Promise<[(Entry & Partial<Read<T>>)?]> => {
        const entry = await ledger.peek(this.key);
        return [entry?.writer === this.writer ? entry : await ledger.get(this.key)];
      },
    );
    // A later save is on its way, and will catch up in its turn.
    if (!found || saves !== this.saves || this.holding.signal.aborted) return;
    const [entry] = found;
    const isNews = entry?.revision !== this.seen?.revision && entry?.writer !== this.writer;
    this.seen = entry;
    if (!isNews) return;
    // What this holder wrote before is no longer what it shows, should an Undo bring that back.
    this.writer = uniqueId();
    this.changed(entry?.record);
  }
}
