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
