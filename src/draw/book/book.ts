import type { Language } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import { hasReading, type Puzzle } from '../../board/puzzle.js';
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from '../../explain/difficulty.js';
import { genreById } from '../../genres/index.js';
import type { Status } from '../../solve/verdict.js';
import { boardPicture } from '../board.js';
import { creditsOf } from '../figure.js';
import { Lettering } from '../lettering.js';
import { LARGEST_CELL, pageOf, typeArea, type Paper, type PerPage } from '../paper.js';
import type { Box, Picture, Shape } from '../shapes.js';
import { paragraph, wrapped, type Measure, type TextStyle } from '../text.js';
import { frontPages, type Front } from './front.js';
import type { Panel } from './panel.js';
import { sheets } from './sheets.js';
import { BOOK_WORDS } from './words.js';

export interface Entry {
  readonly puzzle: Puzzle;
  readonly status: Status;
  readonly answer?: Marks;
  readonly difficulty?: Difficulty;
}

const LAYOUTS = {
  1: { columns: 1, rows: 1, type: 15, largestCell: LARGEST_CELL },
  2: { columns: 1, rows: 2, type: 13, largestCell: 34 },
  4: { columns: 2, rows: 2, type: 12, largestCell: 30 },
  6: { columns: 2, rows: 3, type: 11, largestCell: 26 },
};

export interface Design {
  readonly title: string;
  readonly perPage: PerPage;
  readonly paper: Paper;
  readonly language: Language;
}

const PUZZLE_SHEET = { gap: 26, smallestCell: 11 };
const ANSWER_SHEET = { columns: 3, rows: 4, type: 10, gap: 18, smallestCell: 6, largestCell: 17 };
const HEADING: TextStyle = { size: 18, anchor: 'start', fill: 'caption', bold: true };
const HEADING_HEIGHT = 38;
const FOOTER: TextStyle = { size: 8.5, anchor: 'start', fill: 'aside' };

/** Loads the fonts for a book. Asked before any solving, it refuses an unprintable title at once. */
export function bookLettering(
  puzzles: readonly Puzzle[],
  design: Design,
  font?: Uint8Array,
): Promise<Lettering> {
  const ownWords = BOOK_WORDS[design.language].answers;
  return Lettering.for([design.title, ownWords, ...puzzles.flatMap(creditsOf)], font);
}

/** The genre's name, if the book holds only one. */
export function defaultTitle(puzzles: readonly Puzzle[], language: Language): string {
  const [first, ...others] = genresOf(puzzles, language);
  return others.length === 0 ? first.name : BOOK_WORDS[language].puzzles;
}

/** The title and rules, the puzzles, then the answers. */
export function bookPages(entries: readonly Entry[], design: Design, measure: Measure): Picture[] {
  const { title, perPage, paper, language } = design;
  const words = BOOK_WORDS[language];
  const area = typeArea(paper);
  const panels = entries.map((entry, index) => panelsOf(entry, index + 1, language));

  const puzzlePages = sheets(
    panels.map(({ puzzle }) => puzzle),
    area,
    { ...PUZZLE_SHEET, ...LAYOUTS[perPage], measure },
  );
  const answerPages = sheets(
    panels.map(({ answer }) => answer),
    { ...area, y: area.y + HEADING_HEIGHT, height: area.height - HEADING_HEIGHT },
    { ...ANSWER_SHEET, measure },
  ).map((shapes) => [...paragraph([words.answers], area.x, area.y, HEADING), ...shapes]);

  const genres = genresOf(
    entries.map(({ puzzle }) => puzzle),
    language,
  );
  const front = (subtitle: string): Shape[][] =>
    frontPages({ title, subtitle, genres }, area, measure);
  const firstAnswers = front('').length + puzzlePages.length + 1;
  const subtitle = `${words.count(entries.length)} · ${words.answersFrom(firstAnswers)}`;
  return [...front(subtitle), ...puzzlePages, ...answerPages].map((shapes, index) =>
    pageOf(paper, index === 0 ? shapes : [...shapes, ...footer(title, index + 1, area, measure)]),
  );
}

function genresOf(puzzles: readonly Puzzle[], language: Language): Front['genres'] {
  return [...new Set(puzzles.map(({ genre }) => genre))].map((id) => {
    const { name, rules } = genreById(id).wording;
    return { name: name[language], rules: rules.map((rule) => rule[language]) };
  });
}

function panelsOf(
  entry: Entry,
  number: number,
  language: Language,
): Record<'puzzle' | 'answer', Panel> {
  const { puzzle, status, answer, difficulty } = entry;
  const { flaws, flawedAnswers } = BOOK_WORDS[language];
  const { wording, readings } = genreById(puzzle.genre);
  const genre = wording.name[language];
  const grade = difficulty && {
    name: DIFFICULTY_NAMES[difficulty][language],
    level: DIFFICULTIES.indexOf(difficulty) + 1,
    levels: DIFFICULTIES.length,
  };
  const notes = [
    creditsOf(puzzle).filter(Boolean).join(' · '),
    ...readings.filter(({ id }) => hasReading(puzzle, id)).map((one) => one.description[language]),
    status === 'unique' ? '' : flaws[status],
  ].filter(Boolean);
  const answerNotes = status === 'unique' ? [] : [flawedAnswers[status]];
  return {
    puzzle: { number, genre, grade, board: boardPicture(puzzle), notes },
    answer: { number, genre, board: boardPicture(puzzle, answer), notes: answerNotes },
  };
}

function footer(title: string, page: number, area: Box, measure: Measure): Shape[] {
  const top = area.y + area.height + 18;
  const [line = '', ...rest] = wrapped(title, area.width * 0.8, FOOTER, measure);
  return [
    ...paragraph([rest.length > 0 ? `${line}…` : line], area.x, top, FOOTER),
    ...paragraph([`${page}`], area.x + area.width, top, {
      ...FOOTER,
      anchor: 'end',
      fill: 'caption',
    }),
  ];
}
