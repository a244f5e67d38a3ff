import * as v from 'valibot';
import { refuse } from '../../../board/errors.js';
import { say } from './messages.js';
import type { Imported } from './record-store.js';

const FORMAT = 'shadewright-backup';
const VERSION = 1;

type Records = Record<string, unknown>;

/** Anything that a backup holds a section of. A `RecordStore` is one. */
export interface Section {
  readonly kind: { readonly name: string };
  export(): Promise<Records | undefined>;
  import(records: Records): Promise<Imported | undefined>;
}

const heading = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const contents = v.object({ records: v.record(v.string(), v.record(v.string(), v.unknown())) });

/** Everything as one JSON text, or nothing if any of it cannot be read. */
export async function writeBackup(sections: readonly Section[]): Promise<string | undefined> {
  const all = await Promise.all(sections.map((section) => section.export()));
  if (all.includes(undefined)) return undefined;
  const records = Object.fromEntries(sections.map(({ kind }, index) => [kind.name, all[index]]));
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

export interface Restored extends Imported {
  /** Whether storage took every section. */
  readonly whole: boolean;
}

/** Merges a backup with what is here. One that cannot be read is refused before anything changes. */
export async function restoreBackup(sections: readonly Section[], text: string): Promise<Restored> {
  const file = v.safeParse(v.pipe(v.string(), v.parseJson(), heading), text);
  if (!file.success) refuse(say.notABackup);
  if (file.output.version !== VERSION) refuse(say.newerBackup);
  const read = v.safeParse(contents, file.output);
  if (!read.success) refuse(say.notABackup);
  const { records } = read.output;
  const results: (Imported | undefined)[] = [];
  for (const section of sections)
    results.push(await section.import(records[section.kind.name] ?? {}));
  return {
    changed: results.reduce((sum, result) => sum + (result?.changed ?? 0), 0),
    whole: !results.includes(undefined),
    undo: async () => void (await Promise.all(results.map((result) => result?.undo()))),
  };
}
