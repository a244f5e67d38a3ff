/** Lines of cells, padded into columns. */
export function aligned(lines: readonly (readonly string[])[]): string {
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  const pad = (cell: string, at: number): string => cell.padEnd(widths[at]);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}
