import { createStore, del, entries, get, promisifyRequest, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { notify } from './notices.js';

const SET_ASIDE = 'unreadable:';

const SAY = {
  full: {
    en: 'Storage is full, so your latest changes are not saved. Earlier saves are safe. Free some space and carry on.',
    ja: '保存領域がいっぱいで、最新の変更を保存できませんでした。以前の保存データは無事です。空きを作ってから続けてください。',
  },
  unavailable: {
    en: 'This browser is not letting Shadewright save. You can carry on, but your changes will not be kept.',
    ja: 'このブラウザでは保存ができません。続けられますが、変更は残りません。',
  },
  unreadable: {
    en: 'A save is damaged or comes from a newer version, so it was set aside. Your other saves are safe.',
    ja: '壊れているか新しい版で作られた保存データがあったため、別に保管しました。ほかの保存データは無事です。',
  },
};

/**
 * Versioned records of one kind in IndexedDB; give the schema a literal `version`. No call throws:
 * the user is told what went wrong, and a record that fails the schema is never overwritten.
 */
export class Shelf<T> {
  private readonly store: UseStore;
  private readonly schema: v.GenericSchema<unknown, T>;
  private readonly channel: BroadcastChannel;

  constructor(name: string, schema: v.GenericSchema<unknown, T>) {
    this.store = createStore(`shadewright-${name}`, 'records');
    this.schema = schema;
    this.channel = new BroadcastChannel(`shadewright-${name}`);
  }

  get(key: string): Promise<T | undefined> {
    return guarded(async () => {
      const stored = await get(key, this.store);
      if (stored === undefined) return undefined;
      const read = v.safeParse(this.schema, stored);
      if (read.success) return read.output;
      await set(`${SET_ASIDE}${Date.now()}:${key}`, stored, this.store);
      await del(key, this.store);
      notify(SAY.unreadable, 'problem');
      return undefined;
    });
  }

  /** Every readable record by its key, and the keys of the rest. */
  async all(): Promise<{ records: Map<string, T>; unreadable: string[] }> {
    const records = new Map<string, T>();
    const unreadable: string[] = [];
    for (const [key, stored] of (await guarded(() => entries<string>(this.store))) ?? []) {
      const read = v.safeParse(this.schema, stored);
      if (read.success) records.set(key, read.output);
      else unreadable.push(key);
    }
    return { records, unreadable };
  }

  put(key: string, record: T): Promise<void> {
    return this.change(key, () =>
      this.store('readwrite', (records) => {
        records.put(record, key);
        // Left to commit by itself, it would be lost to a reload straight after a move.
        records.transaction.commit();
        return promisifyRequest(records.transaction);
      }),
    );
  }

  remove(key: string): Promise<void> {
    return this.change(key, () => del(key, this.store));
  }

  /** Calls back when another tab changes a record. Returns the way to stop. */
  watch(changed: (key: string) => void): () => void {
    const listener = (event: MessageEvent<string>): void => changed(event.data);
    this.channel.addEventListener('message', listener);
    return () => this.channel.removeEventListener('message', listener);
  }

  private change(key: string, write: () => Promise<void>): Promise<void> {
    return guarded(async () => {
      await write();
      this.channel.postMessage(key);
    });
  }
}

async function guarded<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    notify(full ? SAY.full : SAY.unavailable, 'problem');
    return undefined;
  }
}
