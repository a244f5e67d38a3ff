import { Resvg } from '@resvg/resvg-js';

/** Pixels for each unit of the picture: a 10×10 board is then 7 cm wide at 300 dots an inch. */
const ZOOM = 2;
/** A picture with a longer side is not enlarged, to spare memory. */
const LONGEST_ZOOMED = 2600;

/** The SVG's text must be outlines, since no font is loaded. */
export function pngOf(svg: string): Uint8Array {
  const font = { loadSystemFonts: false };
  const { width, height } = new Resvg(svg, { font });
  const value = Math.max(width, height) > LONGEST_ZOOMED ? 1 : ZOOM;
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value } }).render().asPng();
}
