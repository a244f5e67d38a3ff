export const LANGUAGES = ['en', 'ja'] as const;

/** A language that rules, hints and lessons are written in. */
export type Language = (typeof LANGUAGES)[number];

/** The same words in every language. */
export type Phrase = Readonly<Record<Language, string>>;
