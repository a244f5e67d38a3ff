import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import type { BookOptions } from '../../api/book.js';
import { refuse } from '../../board/errors.js';
import { toGrid, type Grid } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import {
  ANSWERS,
  MAX_BOOK_PUZZLES,
  PER_PAGE,
  SORTS,
  type PerPage,
} from '../../draw/book/design.js';
import { say as books } from '../../draw/book/messages.js';
import { pageFormat } from '../../draw/paper.js';
import { assertWritable, writeFileAtomic } from '../files.js';
import { INPUT_HELP, readEach, withInputOptions } from '../input.js';
import { limitsFor } from '../limits.js';
import { choiceOption, withExamples } from '../options.js';
import { print, warn } from '../output.js';
import { say } from '../printing-messages.js';
import { reportFlaw, withFont, withPrintOptions, type PrintFlags } from '../printing.js';
import { progressBar } from '../progress.js';

type Design = 'title' | 'author' | 'copyright' | 'gutter' | 'answers' | 'sort' | 'qr' | 'site';

interface Flags extends PrintFlags, Pick<BookOptions, Design> {
  readonly perPage?: string;
  readonly marks?: boolean;
}

async function book(inputs: string[], flags: Flags): Promise<void> {
  const { output } = flags;
  if (extname(output).toLowerCase() !== '.pdf') refuse(say.notPdf(output));
  // Refused now, and not after a pipe has been read to its end.
  pageFormat(flags.paper, flags.gutter);
  assertWritable(output);
  const puzzles: Puzzle[] = [];
  const grids: (Grid | null)[] = [];
  for await (const { puzzle, marks } of readEach(inputs, flags)) {
    grids.push(flags.marks && marks ? toGrid(puzzle, marks) : null);
    if (puzzles.push(puzzle) > MAX_BOOK_PUZZLES) refuse(books.tooMany(MAX_BOOK_PUZZLES));
  }
  if (puzzles.length === 0) refuse(say.noPuzzle);
  assertWritable(output);

  const { bookPdf, typesetBook, warningsOf } = await import('../../api/book.js');
  const bar = await progressBar(say.solving.en, puzzles.length);
  const perPage = flags.perPage === undefined ? undefined : (Number(flags.perPage) as PerPage);
  const made = await withFont(flags.font, (font) =>
    typesetBook(
      puzzles,
      { ...flags, perPage, grids, font, onProgress: bar.update },
      { askedLimits: (puzzle) => limitsFor(puzzle, flags) },
    ),
  ).finally(bar.clear);
  made.statuses.forEach((status, index) =>
    reportFlaw(say.puzzle(made.numbers[index]), status, say.bookSaysSo),
  );
  for (const warning of warningsOf(made)) warn(warning.en);
  writeFileAtomic(output, await bookPdf(made));
  await print(say.wroteBook(output, puzzles.length, made.pages.length).en);
}

export function register(program: Command): void {
  const command = program
    .command('book')
    .description('lay puzzles out as a PDF, with rules, grades and answers')
    .argument('<input...>', INPUT_HELP)
    .requiredOption('-o, --output <file>', 'the file to write, ending in .pdf')
    .option('--title <text>', 'the title of the book')
    .option('--author <name>', 'its author, for the title and copyright pages')
    .option('--copyright <text>', 'the text of the copyright page')
    .addOption(
      new Option('--per-page <n>', 'puzzles on a page; by default 4, or 2 on narrow paper').choices(
        PER_PAGE.map(String),
      ),
    )
    .addOption(
      new Option('--gutter [length]', 'add to the inner margin, such as 8mm or 0.25in').preset(
        '8mm',
      ),
    )
    .addOption(
      choiceOption('--answers <kind>', 'what follows the puzzles', ANSWERS).default('back'),
    )
    .addOption(
      choiceOption('--sort [by]', 'make chapters, each from easy to hard', SORTS).preset('genre'),
    )
    .option('--marks', 'print the marks saved in the input on each puzzle')
    .option('--qr', 'print a QR code that opens each puzzle')
    .addOption(
      new Option('--site <url>', 'a copy of the app for the QR codes to open').implies({
        qr: true,
      }),
    )
    .action(book);
  withInputOptions(withPrintOptions(command));
  withExamples(
    command,
    "book links.txt --title 'Sunday puzzles' --per-page 6 -o book.pdf",
    'book links.txt --paper 6x9in --gutter 8mm --sort genre --answers walkthrough --qr -o book.pdf',
    'generate tapa --count 12 | shadewright book - --paper letter -o book.pdf',
  );
}
