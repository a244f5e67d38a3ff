import type { Command } from 'commander';
import { runBatch } from '../batch.js';
import { langOption, rungOption } from '../explaining.js';
import { INPUT_HELP, withInputOptions } from '../input.js';
import { jobsOption, jsonOption, timeoutOption, withExamples } from '../options.js';

export function register(program: Command): void {
  const command = program
    .command('explain')
    .description('solve a puzzle step by step, giving the reason for each')
    .argument('<input...>', INPUT_HELP)
    .addOption(rungOption())
    .addOption(langOption())
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action((inputs: string[], flags) => runBatch('explain', inputs, flags));
  withInputOptions(command);
  withExamples(command, "explain 'https://puzz.link/p?tapa/3/3/j8j' --lang ja");
}
