import type { Command } from 'commander';
import { runBatch } from '../batch.js';
import { INPUT_HELP, withInputOptions } from '../input.js';
import { jobsOption, jsonOption, timeoutOption, withExamples } from '../options.js';

export function register(program: Command): void {
  const command = program
    .command('solve')
    .description('prove that a puzzle has one answer, several or none')
    .argument('<input...>', INPUT_HELP)
    .option('--forced', 'also find the cells that all answers share')
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action((inputs: string[], flags) => runBatch('solve', inputs, flags));
  withInputOptions(command);
  withExamples(
    command,
    "solve 'https://puzz.link/p?tapa/3/3/j8j'",
    'solve links.txt --json --jobs 2 --timeout 10',
  );
}
