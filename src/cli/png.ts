import { Resvg } from '@resvg/resvg-js';
import { pngZoom } from '../draw/pixels.js';

/** The SVG's text must be outlines, since no font is loaded. */
export function pngOf(svg: string): Uint8Array {
  const font = { loadSystemFonts: false };
  const value = pngZoom(new Resvg(svg, { font }));
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value } }).render().asPng();
}
