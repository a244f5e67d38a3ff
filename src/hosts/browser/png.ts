import { pngZoom } from '../../draw/pixels.js';
import type { Rasterise } from '../host.js';

export const pngOf: Rasterise = async (svg) => {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = pngZoom(image);
  const canvas = new OffscreenCanvas(image.width * zoom, image.height * zoom);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
};
