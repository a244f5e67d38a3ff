/** Pixels for each unit of the picture: a 10×10 board is then 7 cm wide at 300 dots an inch. */
const ZOOM = 2;
/** In pixels. It bounds memory, and some browsers make no larger canvas. */
const LONGEST_SIDE = 4096;

/** How much to scale a picture of this size when it becomes a PNG. */
export function pngZoom({ width, height }: { width: number; height: number }): number {
  return Math.min(ZOOM, LONGEST_SIDE / Math.max(width, height));
}
