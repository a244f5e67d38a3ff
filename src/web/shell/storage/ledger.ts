import * as v from 'valibot';
import { notify } from '../notices.js';
import { pathsOf, uniqueId, type Entry, type Queued, type Transaction } from './database.js';
import type { FormerHome, FormerRecord } from './first-release.js';
import { say } from './messages.js';

const SET_ASIDE = 'unreadable:';

/** One kind of stored work. */
export interface Kind<T> {
  readonly name: string;
  /** Reads every version that was ever stored, and gives the present one. Records are plain JSON. */
  readonly schema: v.GenericSchema<unknown, T>;
  /**
   * One record from two that grew apart: in two tabs at once, in an imported file, or in a tab of
   * the first release. It gives `stored` when `incoming` adds nothing.
   */
  readonly merge: (stored: T, incoming: T) => T;
  readonly former?: FormerHome;
}

/** An entry with its record read and checked. */
export type Read<T> = Entry & { readonly record: T };

/** The records of one kind, within one transaction. */
export class Ledger<T> {
  /** What each changed key held when the transaction began. */
  readonly before = new Map<string, Entry | undefined>();
  private readonly kind: Kind<T>;
  private readonly transaction: Transaction;
  private readonly entries;

  constructor(kind: Kind<T>, transaction: Transaction) {
    this.kind = kind;
    this.transaction = transaction;
    this.entries = transaction.objectStore('entries');
  }

  /** Readable or not. */
  async everything(): Promise<Map<string, Entry>> {
    const paths = pathsOf(this.kind.name);
    const [keys, all] = await Promise.all([
      this.entries.getAllKeys(paths),
      this.entries.getAll(paths),
    ]);
    return new Map(keys.map(([, key], index) => [key, all[index]]));
  }

  parse(json: string): T | undefined {
    const read = v.safeParse(this.kind.schema, JSON.parse(json));
    return read.success ? read.output : undefined;
  }

  /** Unchecked, which is much quicker for a long game. */
  peek(key: string): Promise<Entry | undefined> {
    return this.entries.get([this.kind.name, key]);
  }

  /** A record that cannot be read is moved to another key, where nothing will overwrite it. */
  async get(key: string): Promise<Read<T> | undefined> {
    const entry = await this.peek(key);
    if (!entry) return undefined;
    const record = this.parse(entry.json);
    if (record !== undefined) return { ...entry, record };
    await this.set(`${SET_ASIDE}${uniqueId()}:${key}`, entry);
    await this.set(key, undefined);
    notify(say.unreadable, 'problem');
    return undefined;
  }

  async set(key: string, entry: Entry | undefined): Promise<void> {
    const path: [string, string] = [this.kind.name, key];
    if (!this.before.has(key)) this.before.set(key, await this.entries.get(path));
    await (entry ? this.entries.put(entry, path) : this.entries.delete(path));
  }

  /** Stores `json` as the next state of `current`. */
  revise(key: string, current: Entry | undefined, json: string, writer?: string): Promise<void> {
    return this.set(key, {
      json,
      life: current?.life ?? uniqueId(),
      revision: uniqueId(),
      writer,
    });
  }

  /** Takes in a record from elsewhere, losing neither it nor the one that is here. */
  async absorb(key: string, incoming: string): Promise<void> {
    const record = this.parse(incoming);
    if (record === undefined) {
      const aside = key.startsWith(SET_ASIDE) ? key : `${SET_ASIDE}${key}`;
      notify(say.unreadable, 'problem');
      return this.revise(aside, undefined, incoming);
    }
    const current = await this.get(key);
    const merged = JSON.stringify(current ? this.kind.merge(current.record, record) : record);
    if (JSON.stringify(this.parse(merged)) === JSON.stringify(current?.record)) return;
    await this.revise(key, current, merged);
  }

  /** Whether a record of the first release has been taken over as it now stands. */
  async hasAdopted([key, record]: FormerRecord): Promise<boolean> {
    const known = await this.transaction.objectStore('adopted').get([this.kind.name, key]);
    return known === JSON.stringify(record);
  }

  async adopt(former: FormerRecord, upgraded: FormerRecord): Promise<void> {
    if (await this.hasAdopted(former)) return;
    await this.absorb(upgraded[0], JSON.stringify(upgraded[1] ?? null));
    const [key, record] = former;
    await this.transaction
      .objectStore('adopted')
      .put(JSON.stringify(record), [this.kind.name, key]);
  }

  /** Applies the saves that any tab has queued, oldest first. */
  async settle(): Promise<void> {
    let cursor = await this.transaction.objectStore('queue').openCursor();
    for (; cursor; cursor = await cursor.continue()) {
      if (cursor.value.kind !== this.kind.name) continue;
      await this.apply(cursor.value);
      await cursor.delete();
    }
  }

  private async apply({ key, json, life, revision, writer }: Queued): Promise<void> {
    const current = await this.peek(key);
    const deletedSince = life !== undefined && life !== current?.life;
    if (deletedSince) return;
    const follows = !current || current.revision === revision || current.writer === writer;
    await (follows ? this.revise(key, current, json, writer) : this.absorb(key, json));
  }
}
