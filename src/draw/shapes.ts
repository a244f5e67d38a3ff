/** What a shape is for. The page gives each role a colour by CSS, and paper by `PAPER_INKS`. */
export type Ink = 'paper' | 'grid' | 'frame' | 'shade' | 'dot' | 'clue' | 'caption' | 'aside';

interface Painted {
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly strokeWidth?: number;
}

export interface Rect extends Painted {
  readonly kind: 'rect';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Line extends Painted {
  readonly kind: 'line';
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

export interface Circle extends Painted {
  readonly kind: 'circle';
  readonly cx: number;
  readonly cy: number;
  readonly r: number;
}

/** One line of text, whose baseline is at `y`. */
export interface Text extends Painted {
  readonly kind: 'text';
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly size: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly fill: Ink;
  readonly bold?: boolean;
}

export type Shape = Rect | Line | Circle | Text;

/** A rectangle; `y` grows downwards. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Shapes in painting order, and the box that holds them. */
export interface Picture extends Box {
  readonly shapes: readonly Shape[];
}

/** Each ink as a grey from 0 (black) to 255, so that a printer uses black ink alone. */
export const PAPER_INKS: Readonly<Record<Ink, number>> = {
  paper: 255,
  grid: 112,
  frame: 0,
  shade: 64,
  dot: 64,
  clue: 0,
  caption: 0,
  aside: 88,
};
