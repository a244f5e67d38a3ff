// What differs between Node and a browser. `#host/NAME.js` is `node/NAME.ts` or `browser/NAME.ts`,
// chosen by the `imports` of package.json where the library is used.

/** A running `async/worker.ts`, from the outside. */
export interface HostWorker {
  post(message: unknown): void;
  /** Whether it keeps the program from ending. */
  hold(held: boolean): void;
  end(): void;
}

export type Spawn = (hear: (message: never) => void, crash: (error: unknown) => void) => HostWorker;

/** The worker's side. Gives the function that posts. */
export type Listen = (hear: (message: never) => void) => (message: unknown) => void;

/** The SVG's text must be outlines, since no font is loaded. */
export type Rasterise = (svg: string) => Promise<Uint8Array<ArrayBuffer>>;
