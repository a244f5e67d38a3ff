import { LANGUAGES, type Language, type Phrase } from './language.js';

/** Fixed words, or words with blanks. Plurals, lists and word order are the entry's business. */
type Entry = string | ((...values: never[]) => string);

type Entries = Readonly<Record<string, Entry>>;

/** Wherever an entry takes text it also takes a phrase, which is worded in the same language. */
type Blank<Value> = string extends Value
  ? Value | Phrase
  : Value extends readonly (infer Item)[]
    ? readonly Blank<Item>[]
    : Value;

type Speaker<Source> = Source extends (...values: infer Values) => string
  ? (...values: { [Index in keyof Values]: Blank<Values[Index]> }) => Message
  : Message;

/** A phrase that remembers its entry and values. It is worded only when a language is read. */
export interface Message extends Phrase {
  /** Such as `formats.tooLong`. */
  readonly code: string;
  readonly values: readonly unknown[];
}

declare const origin: unique symbol;

export type Catalogue<Id extends string, English extends Entries> = {
  readonly [Key in keyof English]: Speaker<English[Key]>;
} & { readonly [origin]: { id: Id; english: English } };

type AnyCatalogue = { readonly [origin]: { id: string; english: Entries } };

type Translation<English> = {
  readonly [Key in keyof English]?: English[Key] extends string ? string : English[Key];
};

const entries = new Map<Language, Map<string, Entry>>(LANGUAGES.map((lang) => [lang, new Map()]));

function worded(value: unknown, lang: Language): unknown {
  if (Array.isArray(value)) return value.map((item) => worded(item, lang));
  return typeof value === 'object' && value && 'en' in value ? (value as Phrase)[lang] : value;
}

function wordsOf({ code, values }: Message, lang: Language): string {
  const entry = entries.get(lang)?.get(code) ?? (entries.get('en')?.get(code) as Entry);
  return typeof entry === 'string' ? entry : entry(...(worded(values, lang) as never[]));
}

// The getters are enumerable, so a message posted from a worker arrives with its words.
const LANGUAGE_GETTERS: PropertyDescriptorMap = Object.fromEntries(
  LANGUAGES.map((lang) => [
    lang,
    {
      enumerable: true,
      get(this: Message): string {
        return wordsOf(this, lang);
      },
    },
  ]),
);

function message(code: string, values: readonly unknown[]): Message {
  return Object.defineProperties({ code, values }, LANGUAGE_GETTERS) as Message;
}

function register(id: string, lang: Language, added: Partial<Entries>): void {
  for (const key in added) entries.get(lang)?.set(`${id}.${key}`, added[key] as Entry);
}

/** All that one part of the package says, in English. `id` is unique in the package. */
export function catalogue<const Id extends string, English extends Entries>(
  id: Id,
  english: English,
): Catalogue<Id, English> {
  register(id, 'en', english);
  const speakers: Record<string, unknown> = {};
  for (const key in english) {
    const code = `${id}.${key}`;
    speakers[key] =
      typeof english[key] === 'string'
        ? message(code, [])
        : (...values: unknown[]): Message => message(code, values);
  }
  return speakers as Catalogue<Id, English>;
}

/** A catalogue in another language. An entry that is left out stays in English. */
export function translate<Source extends AnyCatalogue>(
  id: Source[typeof origin]['id'],
  lang: Language,
  translation: Translation<Source[typeof origin]['english']>,
): void {
  register(id, lang, translation as Partial<Entries>);
}

/** The codes in use that `lang` has no entry for. */
export function untranslated(lang: Language): string[] {
  return [...(entries.get('en')?.keys() ?? [])].filter((code) => !entries.get(lang)?.has(code));
}

/** Text that is the same in every language, such as a title or a cell's name. */
export function verbatim(text: string): Message {
  return plain.text(text);
}

const plain = catalogue('plain', { text: (text: string) => text });
for (const lang of LANGUAGES) translate<typeof plain>('plain', lang, { text: (text) => text });
