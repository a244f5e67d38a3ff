import { ShadewrightError } from '../board/errors.js';
import { LANGUAGES } from '../board/language.js';
import { entryOf } from '../genres/index.js';
import { GENRE_LIST, type GenreEntry } from '../genres/list.js';
// A file may name its genre in a language that its reader is not using.
import '../genres/list.ja.js';
import { say } from './file-messages.js';

/** A genre that some words mention. */
export interface Mention {
  readonly id: string;
  /** Whether they say nothing else but a number or a size. "Liar Tapa" is not plain. */
  readonly plain: boolean;
}

const LONGEST_PROSE = 2000;
const FILLER = /\b(?:puzzle|standard|classic|example|easy|medium|hard|no|nr|x)\b|\bby\b.*/g;

const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_–-]+/g, ' ')
    .trim();

function namesOf({ id, aliases = [], name }: GenreEntry): string[] {
  return [id, ...aliases, ...LANGUAGES.map((lang) => name[lang])].map(folded);
}

/** The id of the genre that `text` is a name of, in any language or letter case. */
export function genreCalled(text: string): string | undefined {
  const name = folded(text.slice(0, LONGEST_PROSE));
  return GENRE_LIST.find((entry) => namesOf(entry).includes(name))?.id;
}

/** The same, or a refusal that lists the genres. */
export function genreNamed(text: string): string {
  return genreCalled(text) ?? entryOf(text.slice(0, 40)).id;
}

/** The only genre that `prose` mentions. */
export function genreMentioned(prose: string): Mention | undefined {
  const words = folded(prose.slice(0, LONGEST_PROSE));
  const mentions = GENRE_LIST.flatMap((entry) => {
    const rest = words.replace(
      new RegExp(`(?<![a-z])(?:${namesOf(entry).join('|')})(?![a-z])`),
      '',
    );
    return rest === words ? [] : { id: entry.id, plain: !/\p{L}/u.test(rest.replace(FILLER, '')) };
  });
  return mentions.length === 1 ? mentions[0] : undefined;
}

export function askForGenre(): never {
  throw new ShadewrightError('genre-needed', say.genreNeeded(GENRE_LIST.map(({ id }) => id)));
}
