export const LANGUAGES = ['en', 'ja'] as const;

/** A language that rules, hints and lessons are written in. */
export type Language = (typeof LANGUAGES)[number];

/** The same words in every language. */
export type Phrase = Readonly<Record<Language, string>>;

/** "1 cell", "3 cells". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
