import type { Command } from 'commander';
import { DEFAULT_COUNT_LIMIT } from '../../api/count.js';
import { runBatch } from '../batch.js';
import { INPUT_HELP, withInputOptions } from '../input.js';
import { jobsOption, jsonOption, timeoutOption, wholeNumber, withExamples } from '../options.js';

export function register(program: Command): void {
  const command = program
    .command('count')
    .description("count a puzzle's answers")
    .argument('<input...>', INPUT_HELP)
    .option('--limit <n>', 'count no further than this', wholeNumber(1), DEFAULT_COUNT_LIMIT)
    .option('--engine <engine>', 'fast, brute, or a rung at which to guess', 'fast')
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action((inputs: string[], flags) => runBatch('count', inputs, flags));
  withInputOptions(command);
  withExamples(command, "count 'https://puzz.link/p?kurotto/3/3/j2j' --engine brute");
}
