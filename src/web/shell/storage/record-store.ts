import { askToPersist, database, guarded, TABLES, type Entry, type Queued } from './database.js';
import { Ledger, type Kind } from './ledger.js';
import { escorted } from './stranded.js';

/** Takes back a change to storage. */
export type Undo = () => Promise<void>;

export interface Imported {
  /** How many records were added or changed. */
  readonly changed: number;
  readonly undo: Undo;
}

export interface Listing<T> {
  readonly records: Map<string, T>;
  /** The keys of records that are damaged or come from a newer version. */
  readonly unreadable: string[];
}

/**
 * Versioned records of one kind, shared by every tab. No call throws: the user is told what went
 * wrong. To work on one record, see `HeldRecord` and `SharedRecord`.
 */
export class RecordStore<T> {
  readonly kind: Kind<T>;
  private readonly channel: BroadcastChannel;
  private readonly watchers = new Set<(key: string) => void>();
  private adoption?: Promise<unknown>;

  constructor(kind: Kind<T>) {
    this.kind = kind;
    this.channel = new BroadcastChannel(`shadewright/${kind.name}`);
    this.channel.onmessage = ({ data }: MessageEvent<string[]>) => this.tell(data);
    kind.former?.watch(() => (this.adoption = this.adopt()));
  }

  async get(key: string): Promise<T | undefined> {
    return (await this.transact((ledger) => ledger.get(key)))?.record;
  }

  async all(): Promise<Listing<T>> {
    const listing: Listing<T> = { records: new Map(), unreadable: [] };
    await this.transact(async (ledger) => {
      for (const [key, entry] of await ledger.everything()) {
        const record = ledger.parse(entry.json);
        if (record === undefined) listing.unreadable.push(key);
        else listing.records.set(key, record);
      }
    });
    return listing;
  }

  /** Changes a record as it stands in storage, with no other tab in between. Gives what was stored. */
  update(key: string, change: (stored: T | undefined) => T): Promise<T | undefined> {
    askToPersist();
    return this.transact(async (ledger) => {
      const current = await ledger.get(key);
      const record = change(current?.record);
      await ledger.revise(key, current, JSON.stringify(record));
      return record;
    });
  }

  /** Gives the way to bring them back, or nothing if nothing was deleted. */
  async remove(keys: readonly string[]): Promise<Undo | undefined> {
    const removed = await this.transact(async (ledger) => {
      const present = [...(await ledger.everything())].filter(([key]) => keys.includes(key));
      for (const [key] of present) await ledger.set(key, undefined);
      return present;
    });
    return removed?.length ? () => this.restore(removed) : undefined;
  }

  /** Every record as it is stored, readable or not. */
  export(): Promise<Record<string, unknown> | undefined> {
    return this.transact(async (ledger) =>
      Object.fromEntries(
        [...(await ledger.everything())].map(([key, it]) => [key, JSON.parse(it.json)]),
      ),
    );
  }

  /** Merges exported records with those that are here. Gives nothing if storage fails. */
  async import(records: Record<string, unknown>): Promise<Imported | undefined> {
    const changes = await this.transact(async (ledger) => {
      for (const [key, record] of Object.entries(records))
        await ledger.absorb(key, JSON.stringify(record));
      const changed = [...ledger.before];
      return Promise.all(
        changed.map(async ([key, before]) => ({ key, before, after: await ledger.peek(key) })),
      );
    });
    const undo = (): Promise<void> =>
      this.transact(async (ledger) => {
        for (const { key, before, after } of changes ?? []) {
          const workedOnSince = (await ledger.peek(key))?.revision !== after?.revision;
          if (!workedOnSince) await ledger.set(key, before);
        }
      });
    return changes && { changed: changes.length, undo };
  }

  /** Calls back when this tab or another changes a record. Returns the way to stop. */
  watch(changed: (key: string) => void): () => void {
    this.watchers.add(changed);
    return () => this.watchers.delete(changed);
  }

  /** Whether the save has reached storage. The next transaction, in any tab, applies it. */
  async enqueue(save: Omit<Queued, 'kind'>): Promise<boolean> {
    askToPersist();
    const queued = { ...save, kind: this.kind.name };
    const landing = guarded(async () => {
      const transaction = (await database()).transaction('queue', 'readwrite');
      const added = transaction.store.put(queued);
      // Left to commit by itself, it would wait for a round trip too.
      transaction.commit();
      return Promise.all([added, transaction.done]);
    });
    return (await escorted(queued, landing)) !== undefined;
  }

  /** Does `work` whole or not at all. Gives `undefined` if storage fails. */
  async transact<R>(work: (ledger: Ledger<T>) => Promise<R>): Promise<R | undefined> {
    await (this.adoption ??= this.adopt());
    // Apart from the work, so that records can still be read and deleted when storage is full.
    await guarded(() => this.run((ledger) => ledger.settle()));
    return guarded(() => this.run(work));
  }

  private async run<R>(work: (ledger: Ledger<T>) => Promise<R>): Promise<R> {
    const transaction = (await database()).transaction(TABLES, 'readwrite');
    const ledger = new Ledger(this.kind, transaction);
    const working = work(ledger).catch((error: unknown) => {
      // A request that fails has aborted it already; anything else that throws has not.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    const changed = [...ledger.before.keys()];
    if (changed.length > 0) this.channel.postMessage(changed);
    this.tell(changed);
    return result;
  }

  private async adopt(): Promise<void> {
    const { read, upgrade } = this.kind.former ?? {};
    await guarded(async () => {
      const all = (await read?.()) ?? [];
      if (all.length === 0) return;
      const known = await this.run((ledger) => Promise.all(all.map((it) => ledger.hasAdopted(it))));
      const fresh = all.filter((_, index) => !known[index]);
      const upgraded = upgrade ? await Promise.all(fresh.map(upgrade)) : fresh;
      await this.run(async (ledger) => {
        for (const [index, former] of fresh.entries()) await ledger.adopt(former, upgraded[index]);
      });
    });
  }

  private async restore(removed: readonly [string, Entry][]): Promise<void> {
    await this.transact(async (ledger) => {
      for (const [key, entry] of removed) {
        const begunAgain = await ledger.get(key);
        await (begunAgain ? ledger.absorb(key, entry.json) : ledger.set(key, entry));
      }
    });
  }

  private tell(keys: readonly string[]): void {
    for (const key of keys) for (const watcher of [...this.watchers]) watcher(key);
  }
}
