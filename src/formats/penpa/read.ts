import { LANGUAGES, type Phrase } from '../../board/language.js';
import type { Genre } from '../../genres/genre.js';
import { emptyPuzzle } from '../../genres/puzzles.js';
import { quoted, type Parsed, type ReadOptions } from '../format.js';
import { codecsOf, tidied } from '../layers/index.js';
import { labelled, withNotes, type Notes } from '../notes.js';
import { isLink, readLink } from '../puzzlink.js';
import { answerDoubts, readProgress } from './answers.js';
import { genreOf } from './genre.js';
import { contentsOf, parameter, type Contents } from './link.js';
import { say } from './messages.js';

/** Penpa+ is a drawing program, so whatever is not positively understood earns a warning. */
export function readPenpa(text: string, options: ReadOptions): Parsed {
  const link = text.replace(/%(?:2[0BF]|3D)/gi, decodeURIComponent);
  const imported = parameter(link, 'p');
  if (imported?.startsWith('http') && isLink(imported)) return readLink(imported);

  const contents = contentsOf(link);
  const { question, title, author, extras } = contents;
  const warnings: Phrase[] = [];
  const genre = genreOf(contents, options.genre, warnings);
  let board = emptyPuzzle(genre.id, question.frame);
  for (const { penpa } of codecsOf(genre)) board = { ...board, ...penpa.read(question, board) };
  const puzzle = withNotes(tidied(board), {
    title,
    author,
    ...readRules(contents, genre, warnings),
  });

  const dropped = [
    ...question.leftovers(),
    ...(Object.keys(extras) as (keyof typeof extras)[]).flatMap((key) =>
      extras[key] ? say[key] : [],
    ),
  ];
  if (dropped.length > 0) warnings.push(say.dropped(dropped));
  if (contents.isTurned) warnings.push(say.turned);
  warnings.push(...question.doubts, ...answerDoubts(contents, puzzle));
  return { puzzle, ...readProgress(contents.answer, puzzle, warnings), warnings, format: 'penpa' };
}

/** Only the sentences that an export writes are understood. */
function readRules({ rules }: Contents, genre: Genre, warnings: Phrase[]): Notes {
  const says = (line: string, phrase: Phrase): boolean =>
    LANGUAGES.some((lang) => [phrase[lang], `${phrase[lang]}.`].includes(line));
  const known = [...genre.wording.rules, ...genre.readings.map(({ description }) => description)];
  const variant = rules.find((line) => labelled(line)?.label === 'variant');
  const other = rules.find((line) => line !== variant && !known.some((rule) => says(line, rule)));
  if (other) warnings.push(say.ownRules(quoted(other), genre.wording.name));
  return {
    variant: variant && labelled(variant)?.value,
    readings: genre.readings
      .filter(({ description }) => rules.some((line) => says(line, description)))
      .map(({ id }) => id),
  };
}
