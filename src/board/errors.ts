/** Why a call was refused. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | 'bad-input'
  | 'bad-option'
  | 'unknown-genre'
  | 'genre-needed'
  | 'too-large'
  | 'missing-glyph'
  | 'out-of-budget'
  | 'cancelled';

/** The only error Shadewright throws on purpose. Its message is one line that names the cause. */
export class ShadewrightError extends Error {
  override readonly name = 'ShadewrightError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function refuse(cause: string): never {
  throw new ShadewrightError('bad-input', cause);
}

export function refuseOption(cause: string): never {
  throw new ShadewrightError('bad-option', cause);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
