import { verbatim } from '../board/catalogue.js';
import type { Phrase } from '../board/language.js';
import { say } from './messages.js';

/** What one board gave. `atLeast` is a count that the budget cut short; undefined, no reading. */
export type Reading = number | boolean | { readonly atLeast: number } | undefined;

export const UNKNOWN: Reading = { atLeast: 0 };

/** `exact` is a count with no sampling in it; `tally` is a share shown as its count. */
export type Statistic = 'share' | 'tally' | 'mean' | 'median' | 'exact';

/** A measured number with its 95% interval. Shares run from 0 to 1. */
export interface Figure {
  readonly statistic: Statistic;
  readonly value: number;
  readonly low: number;
  /** Null when the sample sets no upper end. */
  readonly high: number | null;
  /** How many boards were read, the unknown ones included. */
  readonly n: number;
  /** How many ran out of budget. They count at their least in `value`, their most in `high`. */
  readonly unknown: number;
  /** For a share or a tally, the boards that count. */
  readonly hits?: number;
}

const Z = 1.959964;
/** Student's t at 97.5%, by degrees of freedom, as far as the series below is poor. */
const T_SMALL = [Infinity, 12.706, 4.303, 3.182, 2.776];

/** Wilson's score interval. */
export function shareInterval(hits: number, n: number): [low: number, high: number] {
  const centre = (hits + (Z * Z) / 2) / (n + Z * Z);
  const half = (Z * Math.sqrt((hits * (n - hits)) / n + (Z * Z) / 4)) / (n + Z * Z);
  return [hits === 0 ? 0 : centre - half, hits === n ? 1 : centre + half];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function meanMargin(values: readonly number[], mean: number): number {
  const freedom = values.length - 1;
  if (freedom === 0) return Infinity;
  const t = T_SMALL[freedom] ?? Z + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / freedom;
  return t * Math.sqrt(variance / values.length);
}

/** The rank from each end that brackets the median with at least 95% confidence; 0 if none does. */
function medianRank(n: number): number {
  let logTerm = -n * Math.LN2;
  let tail = 0;
  for (let rank = 0; ; rank++) {
    tail += Math.exp(logTerm);
    if (tail > 0.025) return rank;
    logTerm += Math.log((n - rank) / (rank + 1));
  }
}

function estimate(statistic: Statistic, least: number[], most: number[]): number[] {
  const n = least.length;
  const total = sum(least);
  if (statistic === 'exact') return [total, total, sum(most)];
  if (statistic === 'mean') {
    const mean = total / n;
    const margin = meanMargin(least, mean);
    return [mean, Math.max(0, mean - margin), sum(most) / n + margin];
  }
  if (statistic === 'median') {
    for (const values of [least, most]) values.sort((a, b) => (a === b ? 0 : a - b));
    const rank = medianRank(n);
    const middle = (least[(n - 1) >> 1] + least[n >> 1]) / 2;
    return [middle, least[rank - 1] ?? 0, most[n - rank] ?? Infinity];
  }
  const possible = sum(most.map((value) => Math.min(value, 1)));
  return [total / n, shareInterval(total, n)[0], shareInterval(possible, n)[1]];
}

/** Sums up one column of one row; undefined if no board gave a reading. Readings are never negative. */
export function figureOf(statistic: Statistic, readings: readonly Reading[]): Figure | undefined {
  const taken = readings.filter((reading) => reading !== undefined);
  if (taken.length === 0) return undefined;
  const least = taken.map((one) => (typeof one === 'object' ? one.atLeast : Number(one)));
  const most = taken.map((one) => (typeof one === 'object' ? Infinity : Number(one)));
  const unknown = most.filter((value) => value === Infinity).length;
  const [value, low, high] = estimate(statistic, least, most).map((number) =>
    Number(number.toFixed(5)),
  );
  return {
    statistic,
    value,
    low,
    high: high === Infinity ? null : high,
    n: taken.length,
    unknown,
    ...((statistic === 'share' || statistic === 'tally') && { hits: sum(least) }),
  };
}

function decimal(value: number, places: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: places });
}

/** Such as "12.3% (9–16.5)", "4 (0.5–3.4%)" or "≥ 17 (12–∞) [3 of 20 unknown]". */
export function figureWords({ statistic, value, low, high, n, unknown, hits }: Figure): Phrase {
  const scale = hits === undefined ? 1 : 100;
  const show = (number: number | null): string =>
    number === null ? '∞' : decimal(scale * number, scale * number < 10 && !hits ? 2 : 1);
  const interval = `${show(low)}–${show(high)}`;
  const text = {
    exact: show(value),
    share: `${show(value)}% (${interval})`,
    tally: `${hits} (${interval}%)`,
    mean: `${show(value)} (${interval})`,
    median: `${show(value)} (${interval})`,
  }[statistic];
  return unknown > 0 ? say.partlyUnknown(text, unknown, n) : verbatim(text);
}
