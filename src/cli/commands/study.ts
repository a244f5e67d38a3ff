import type { Command } from 'commander';
import { withInputOptions } from '../input.js';
import { jobsOption, jsonOption, wholeNumber, withExamples } from '../options.js';

const MAX_SAMPLES = 1_000_000;

export function register(program: Command): void {
  const command = program
    .command('study')
    .description('rerun the measurements of the genres; with no name, list them')
    .argument('[name...]', 'the studies to run, or all')
    .option('--seed <seed>', 'which random boards to draw (default: 1)')
    .option(
      '--samples <n>',
      'boards a row (default: as many as were published, or more)',
      wholeNumber(1, MAX_SAMPLES),
    )
    .option('--puzzles <input...>', 'also measure these links or files, in the study rungs')
    .option('--out <dir>', 'also write JSON, CSV and SVG plots into this folder')
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (names: string[], flags) =>
      (await import('../study/run.js')).study(names, flags),
    );
  withInputOptions(command);
  withExamples(
    command,
    'study rungs --genre tapa --samples 50',
    'study all --jobs 2 --out results',
    'study rungs --puzzles links.txt',
  );
}
