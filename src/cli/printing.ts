import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { ShadewrightError } from '../board/errors.js';
import { LANGUAGES, type Language, type Phrase } from '../board/language.js';
import { PAPER_NAMES, type Paper } from '../draw/paper.js';
import type { Status } from '../solve/verdict.js';
import { fileError } from './files.js';
import type { InputFlags } from './input.js';
import { choiceOption, timeoutOption } from './options.js';
import { EXIT, raiseStatus, warn } from './output.js';
import { say } from './printing-messages.js';

export interface PrintFlags extends InputFlags {
  readonly output: string;
  readonly paper: Paper;
  readonly lang: Language;
  readonly font?: string;
  readonly timeout?: number;
}

export function withPrintOptions(command: Command): Command {
  return command
    .option(
      '--paper <size>',
      `the paper of a PDF: ${PAPER_NAMES.join(', ')}, or a size such as 6x9in or 170x240mm`,
      'a4',
    )
    .addOption(
      choiceOption('--lang <language>', 'the language of the text', LANGUAGES).default('en'),
    )
    .option('--font <file>', 'set the text in this .ttf, .otf, .ttc or .woff font')
    .addOption(timeoutOption());
}

/** Runs `make` with the font that `--font` names, and points to that option if a glyph is missing. */
export async function withFont<Made>(
  path: string | undefined,
  make: (font?: Uint8Array) => Promise<Made>,
): Promise<Made> {
  try {
    return await make(path === undefined ? undefined : readFont(path));
  } catch (error) {
    if (!(error instanceof ShadewrightError && error.code === 'missing-glyph')) throw error;
    throw new ShadewrightError(error.code, say.nameFont(error.phrase));
  }
}

/** Warns of a puzzle that is not proved unique, and raises the exit status. */
export function reportFlaw(name: Phrase, status: Status, consequence: Phrase): void {
  if (status === 'unique') return;
  warn(say[status](name, consequence).en);
  raiseStatus(status === 'unknown' ? EXIT.outOfBudget : EXIT.negative);
}

function readFont(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}
