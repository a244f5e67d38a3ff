/** A word for each cell, as lines of words parted by spaces. */
export function joinedRows(words: readonly string[], width: number): string[] {
  return Array.from({ length: words.length / width }, (_, row) =>
    words.slice(row * width, (row + 1) * width).join(' '),
  );
}

/** The same, in columns of equal width. */
export function alignedRows(words: readonly string[], width: number): string[] {
  const longest = words.reduce((most, word) => Math.max(most, word.length), 0);
  const padded = words.map((word) => word.padEnd(longest));
  return joinedRows(padded, width).map((row) => row.trimEnd());
}
