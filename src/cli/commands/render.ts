import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { renderSvg } from '../../api/render.js';
import { solve } from '../../api/solve.js';
import { refuse } from '../../board/errors.js';
import { toGrid, type Grid } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { assertWritable, writeFileAtomic } from '../files.js';
import { INPUT_HELP, readOne, withInputOptions } from '../input.js';
import { withExamples } from '../options.js';
import { warn } from '../output.js';
import { reportFlaw, withFont, withPrintOptions, type PrintFlags } from '../printing.js';

interface Flags extends PrintFlags {
  readonly solution?: boolean;
  readonly marks?: boolean;
}

type Writer = (puzzle: Puzzle, grid: Grid | null, flags: Flags) => Promise<string | Uint8Array>;

const WRITERS: Record<string, Writer | undefined> = {
  async '.svg'(puzzle, grid, { font }) {
    if (font === undefined) return renderSvg(puzzle, { grid });
    return outlined(puzzle, grid, font);
  },
  async '.png'(puzzle, grid, { font }) {
    const { pngOf } = await import('#host/png.js');
    return pngOf(await outlined(puzzle, grid, font));
  },
  async '.pdf'(puzzle, grid, flags) {
    const { renderPdf } = await import('../../api/print.js');
    return withFont(flags.font, (font) => renderPdf(puzzle, { grid, font, paper: flags.paper }));
  },
};

async function outlined(puzzle: Puzzle, grid: Grid | null, fontPath?: string): Promise<string> {
  const { renderOutlinedSvg } = await import('../../api/print.js');
  return withFont(fontPath, (font) => renderOutlinedSvg(puzzle, { grid, font }));
}

async function render(input: string, flags: Flags): Promise<void> {
  const write = WRITERS[extname(flags.output).toLowerCase()];
  if (!write) refuse(`${flags.output} must end in .svg, .png or .pdf`);
  assertWritable(flags.output);
  const { puzzle, marks } = await readOne(input, flags);
  let grid: Grid | null = flags.marks && marks ? toGrid(puzzle, marks) : null;
  if (flags.marks && !marks) warn('the input holds no marks');
  if (flags.solution) {
    const { status, solution } = solve(puzzle, { timeout: flags.timeout });
    reportFlaw('the puzzle', status, solution ? 'one answer is drawn' : 'nothing was written');
    if (!solution) return;
    grid = solution;
  }
  writeFileAtomic(flags.output, await write(puzzle, grid, flags));
}

export function register(program: Command): void {
  const command = program
    .command('render')
    .description('draw a puzzle as SVG, PNG or PDF')
    .argument('<input>', INPUT_HELP)
    .requiredOption('-o, --output <file>', 'the file to write, ending in .svg, .png or .pdf')
    .option('--solution', 'draw the answer')
    .addOption(new Option('--marks', 'draw the marks saved in the input').conflicts('solution'))
    .action(render);
  withInputOptions(withPrintOptions(command));
  withExamples(
    command,
    "render 'https://puzz.link/p?tapa/3/3/j8j' -o puzzle.svg",
    'render puzzle.txt --solution -o answer.png',
  );
}
