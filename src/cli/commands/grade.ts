import type { Command } from 'commander';
import { runBatch } from '../batch.js';
import { INPUT_HELP, withInputOptions } from '../input.js';
import { jobsOption, jsonOption, timeoutOption, withExamples } from '../options.js';

export function register(program: Command): void {
  const command = program
    .command('grade')
    .description('say how hard a puzzle is')
    .argument('<input...>', INPUT_HELP)
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action((inputs: string[], flags) => runBatch('grade', inputs, flags));
  withInputOptions(command);
  withExamples(command, "grade 'https://puzz.link/p?tapa/3/3/j8j'", 'grade links.txt --json');
}
