import { pngZoom } from '../../draw/pixels.js';

/** Long enough for a browser that asks where to save. */
const KEEP_ADDRESS_MS = 60_000;

/** Saves a file through the browser, under a name made from a title. */
export function download(content: BlobPart, title: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  const words = title.replace('×', 'x').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['puzzle'];
  link.download = `${words.join('-').slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = pngZoom(image);
  const canvas = new OffscreenCanvas(image.width * zoom, image.height * zoom);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
