export interface Row {
  readonly label: string;
  /** Milliseconds, one a sample. */
  readonly times: readonly number[];
  readonly note?: string;
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Times `work` on each item, after one untimed pass that lets the compiler settle. */
export function timedWarm<T>(items: readonly T[], work: (item: T) => unknown): number[] {
  items.forEach((item) => work(item));
  return items.map((item) => timed(() => work(item)));
}

export function total(times: readonly number[]): number {
  return times.reduce((sum, time) => sum + time, 0);
}

export function quantile(times: readonly number[], share: number): number {
  const sorted = times.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en');
}

export const HEADINGS = ['ms', 'n', 'median', '95th', 'max', 'total', ''];

/** One line of a Markdown table, padded to read well on a terminal too. */
export function tableLine([label, ...rest]: readonly string[]): string {
  return `| ${[label.padEnd(38), ...rest.map((text) => text.padStart(7))].join(' | ')} |`;
}

export function rowLine({ label, times, note = '' }: Row): string {
  if (times.length === 0) return tableLine([label, '0', '', '', '', '', note]);
  const figures = [0.5, 0.95, 1].map((share) => quantile(times, share)).concat(total(times));
  return tableLine([label, String(times.length), ...figures.map(figure), note]);
}
