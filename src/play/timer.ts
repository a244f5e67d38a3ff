/** A stopwatch in milliseconds. The caller reads the clock. */
export interface Timer {
  readonly banked: number;
  /** When it was last started, if it is running. */
  readonly since?: number;
}

export function elapsed({ banked, since }: Timer, now: number): number {
  return banked + now - (since ?? now);
}

export function running(timer: Timer, on: boolean, now: number): Timer {
  return { banked: elapsed(timer, now), ...(on && { since: now }) };
}

/** Such as "4:07" or "1:04:07". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => `${value}`.padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
