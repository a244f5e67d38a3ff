import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { refuse } from '../../board/errors.js';
import { LANGUAGES, type Language } from '../../board/language.js';
import type { Puzzle } from '../../board/puzzle.js';
import { MAX_BOOK_PUZZLES, PER_PAGE, type PerPage } from '../../draw/paper.js';
import { assertWritable, writeFileAtomic } from '../files.js';
import { INPUT_HELP, readEach, withInputOptions } from '../input.js';
import { choiceOption, withExamples } from '../options.js';
import { print } from '../output.js';
import { reportFlaw, withFont, withPrintOptions, type PrintFlags } from '../printing.js';
import { progressBar } from '../progress.js';

interface Flags extends PrintFlags {
  readonly perPage: string;
  readonly title?: string;
  readonly lang: Language;
}

async function book(inputs: string[], flags: Flags): Promise<void> {
  const { output, title, paper, lang, timeout } = flags;
  if (extname(output).toLowerCase() !== '.pdf') refuse(`${output} must end in .pdf`);
  assertWritable(output);
  const puzzles: Puzzle[] = [];
  for await (const { puzzle } of readEach(inputs, flags)) {
    if (puzzles.push(puzzle) > MAX_BOOK_PUZZLES)
      refuse(`a book can hold ${MAX_BOOK_PUZZLES} puzzles`);
  }
  if (puzzles.length === 0) refuse('there is no puzzle in the input');

  const { renderBook } = await import('../../api/print.js');
  const bar = await progressBar('Solving', puzzles.length);
  const perPage = Number(flags.perPage) as PerPage;
  const { pdf, pages, statuses } = await withFont(flags.font, (font) =>
    renderBook(puzzles, { title, perPage, paper, lang, font, timeout, onProgress: bar.update }),
  ).finally(bar.clear);
  statuses.forEach((status, index) =>
    reportFlaw(`puzzle ${index + 1}`, status, 'the book says so'),
  );
  writeFileAtomic(output, pdf);
  await print(
    `Wrote ${output}: ${puzzles.length} puzzle${puzzles.length > 1 ? 's' : ''}, ${pages} pages.`,
  );
}

export function register(program: Command): void {
  const command = program
    .command('book')
    .description('lay puzzles out as a PDF, with rules, grades and answers')
    .argument('<input...>', INPUT_HELP)
    .requiredOption('-o, --output <file>', 'the file to write, ending in .pdf')
    .option('--title <text>', 'the title of the book')
    .addOption(
      new Option('--per-page <n>', 'puzzles on a page').choices(PER_PAGE.map(String)).default('4'),
    )
    .addOption(
      choiceOption(
        '--lang <language>',
        'the language of the rules and headings',
        LANGUAGES,
      ).default('en'),
    )
    .action(book);
  withInputOptions(withPrintOptions(command));
  withExamples(
    command,
    "book links.txt --title 'Sunday puzzles' --per-page 6 -o book.pdf",
    'generate tapa --count 12 | shadewright book - --paper letter -o book.pdf',
  );
}
