import type { ErrorCode } from '../board/errors.js';
import type { Phrase } from '../board/language.js';

/** A function of `shadewright` or `shadewright/print`, or `next` for the iterator last made. */
export interface Call {
  readonly name: string;
  /** Every argument before the options. */
  readonly args: readonly unknown[];
  readonly options: object;
  /** The options that are functions. They stay with the caller, who is told of each use. */
  readonly callbacks: readonly string[];
}

export type Reply =
  | { readonly kind: 'result'; readonly value: unknown }
  | { readonly kind: 'callback'; readonly name: string; readonly args: readonly unknown[] }
  /** A `ShadewrightError`, whose class and fields would not cross between threads. */
  | { readonly kind: 'refusal'; readonly code: ErrorCode; readonly phrase: Phrase }
  | { readonly kind: 'fault'; readonly error: unknown };
