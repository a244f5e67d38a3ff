export interface Progress {
  /** Says how much of the total is done. */
  update(done: number): void;
  /** Wipes the bar, so that a line can be printed; the next update draws it again. */
  clear(): void;
}

/** A bar on standard error, shown only on a terminal. Call `clear` when the work ends. */
export async function progressBar(label: string, total: number): Promise<Progress> {
  if (!process.stderr.isTTY) return { update: () => undefined, clear: () => undefined };
  const { SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({
    format: `${label} {bar} {value}/{total}`,
    barsize: 24,
    clearOnComplete: true,
    // Ctrl-C ends the process at once, so the terminal's settings must be left as they are.
    linewrap: true,
  });
  return {
    update: (done) => (bar.isActive ? bar.update(done) : bar.start(total, done)),
    clear: () => bar.stop(),
  };
}
