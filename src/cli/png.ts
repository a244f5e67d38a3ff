import { Resvg } from '@resvg/resvg-js';

/** Pixels for each unit of the picture: a 10×10 board is then 7 cm wide at 300 dots an inch. */
const ZOOM = 2;

/** The SVG's text must be outlines, since no font is loaded. */
export function pngOf(svg: string): Uint8Array {
  const fitTo = { mode: 'zoom', value: ZOOM } as const;
  return new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render().asPng();
}
