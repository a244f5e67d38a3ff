import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import '../languages/ja.js';
import { ShadewrightError } from '../board/errors.js';
import { LANGUAGES, type Language } from '../board/language.js';
import { PAPER_NAMES, type Paper } from '../draw/paper.js';
import type { Status } from '../solve/verdict.js';
import { fileError } from './files.js';
import type { InputFlags } from './input.js';
import { choiceOption, timeoutOption } from './options.js';
import { EXIT, raiseStatus, warn } from './output.js';

export interface PrintFlags extends InputFlags {
  readonly output: string;
  readonly paper: Paper;
  readonly lang: Language;
  readonly font?: string;
  readonly timeout?: number;
}

const FLAWS = {
  multiple: 'has more than one answer',
  none: 'has no answer',
  unknown: 'was not decided in the time allowed',
};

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
    throw new ShadewrightError(
      error.code,
      `${error.message}; use --font FILE to name a font with what is missing`,
    );
  }
}

/** Warns of a puzzle that is not proved unique, and raises the exit status. */
export function reportFlaw(name: string, status: Status, consequence: string): void {
  if (status === 'unique') return;
  warn(`${name} ${FLAWS[status]}; ${consequence}`);
  raiseStatus(status === 'unknown' ? EXIT.outOfBudget : EXIT.negative);
}

function readFont(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}
