import { counted, type Language } from '../../board/language.js';
import type { Status } from '../../solve/verdict.js';

type Flaw = Exclude<Status, 'unique'>;

export interface BookWords {
  readonly puzzles: string;
  readonly answers: string;
  count(puzzles: number): string;
  answersFrom(page: number): string;
  /** Said of a puzzle that is not proved to have exactly one answer. */
  readonly flaws: Readonly<Record<Flaw, string>>;
  /** Said of what stands in for its answer. */
  readonly flawedAnswers: Readonly<Record<Flaw, string>>;
}

export const BOOK_WORDS: Readonly<Record<Language, BookWords>> = {
  en: {
    puzzles: 'Puzzles',
    answers: 'Answers',
    count: (puzzles) => counted(puzzles, 'puzzle'),
    answersFrom: (page) => `Answers from page ${page}`,
    flaws: {
      multiple: 'This puzzle has more than one answer.',
      none: 'This puzzle has no answer.',
      unknown: 'This puzzle is not proved to have exactly one answer.',
    },
    flawedAnswers: {
      multiple: 'One of several answers.',
      none: 'There is no answer.',
      unknown: 'The search did not finish.',
    },
  },
  ja: {
    puzzles: 'パズル',
    answers: '答え',
    count: (puzzles) => `全${puzzles}問`,
    answersFrom: (page) => `答えは${page}ページから`,
    flaws: {
      multiple: 'この問題には答えが複数あります。',
      none: 'この問題には答えがありません。',
      unknown: '答えが1つかどうかは未確認です。',
    },
    flawedAnswers: {
      multiple: '複数ある答えの1つです。',
      none: '答えはありません。',
      unknown: '探索は終わっていません。',
    },
  },
};
