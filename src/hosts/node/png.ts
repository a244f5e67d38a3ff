import { Resvg } from '@resvg/resvg-js';
import { pngZoom } from '../../draw/pixels.js';
import type { Rasterise } from '../host.js';

export const pngOf: Rasterise = async (svg) => {
  const font = { loadSystemFonts: false };
  // The opening tag alone gives the size; a large picture is too dear to parse twice.
  const value = pngZoom(new Resvg(`${svg.slice(0, svg.indexOf('>'))}/>`, { font }));
  return new Uint8Array(new Resvg(svg, { font, fitTo: { mode: 'zoom', value } }).render().asPng());
};
