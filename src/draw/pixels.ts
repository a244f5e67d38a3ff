/** Pixels for each unit of the picture: a 10×10 board is then 7 cm wide at 300 dots an inch. */
const ZOOM = 2;
/** A picture with a longer side is not enlarged, to spare memory. */
const LONGEST_ZOOMED = 2600;

/** How much to enlarge a picture of this size when it becomes a PNG. */
export function pngZoom({ width, height }: { width: number; height: number }): number {
  return Math.max(width, height) > LONGEST_ZOOMED ? 1 : ZOOM;
}
