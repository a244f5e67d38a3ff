import { Resvg } from '@resvg/resvg-js';
import { pngZoom } from '../draw/pixels.js';

/** The SVG's text must be outlines, since no font is loaded. */
export function pngOf(svg: string): Uint8Array {
  const font = { loadSystemFonts: false };
  // The opening tag alone gives the size; a large picture is too dear to parse twice.
  const value = pngZoom(new Resvg(`${svg.slice(0, svg.indexOf('>'))}/>`, { font }));
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value } }).render().asPng();
}
