import { refuse } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import type { Clue } from '../../board/puzzle.js';
import { say as layerSay } from '../../layers/messages.js';
import { quoted } from '../format.js';
import { say } from '../grid/messages.js';
import { EMPTY_MARK, type Row } from '../grid/table-shape.js';
import { take } from '../penpa/drawing.js';
import { say as penpaSay } from '../penpa/messages.js';
import { BLACK_TEXT, PLAIN_MODE } from '../penpa/styles.js';
import type { Codec } from './codec.js';

type Margin = readonly (Clue | null)[];

const isCount = (word: string): boolean => /^\d{1,6}$/.test(word);
const isBlank = (word: string): boolean => word === '' || word === '?' || EMPTY_MARK.test(word);

function lineClue(typed: string, line: Phrase): Clue | null {
  const word = typed.normalize('NFKC');
  if (isBlank(word)) return null;
  return isCount(word) ? [Number(word)] : refuse(say.badMarginClue(quoted(word), line));
}

/** A spreadsheet pads a line with empty cells, or leaves its last ones out. */
function marginOf(
  words: readonly string[],
  count: number,
  lines: Phrase,
  line: (number: number) => Phrase,
): Margin {
  if (words.slice(count).some(Boolean) || (words.length < count && !words.includes(''))) {
    refuse(say.marginLength(lines, words.findLastIndex(Boolean) + 1, count));
  }
  return Array.from({ length: count }, (_, at) => lineClue(words[at] ?? '', line(at + 1)));
}

export const outsideCodec: Codec = {
  margins: {
    lines: [1, 2],

    // Either a line for the columns and then one for the rows, or numbers above and to the left.
    split(rows) {
      const [top, second] = rows;
      if (!second) refuse(say.noMargins);
      const hasCells = ({ words }: Row): boolean =>
        words.some((word) => /\d[.:]\d|[a-z]\d/i.test(word));
      if (hasCells(top)) refuse(say.noMargins);
      const framed = hasCells(second);
      const body = rows.slice(framed ? 1 : 2);
      if (framed && body.some(({ words }) => hasCells({ line: 0, words: words.slice(0, 1) }))) {
        refuse(say.noMargins);
      }
      const sides = framed ? body.map(({ words }) => words[0]) : second.words;
      return {
        cells: framed ? body.map((row) => ({ ...row, words: row.words.slice(1) })) : body,
        read({ width, height }) {
          const hasCorner = framed && top.words.length > width && isBlank(top.words[0]);
          const heads = top.words.slice(hasCorner ? 1 : 0);
          return {
            rowClues: marginOf(sides, height, say.rows, layerSay.row),
            colClues: marginOf(heads, width, say.columns, layerSay.column),
          };
        },
      };
    },

    write: ({ rowClues = [], colClues = [] }) =>
      [colClues, rowClues].map((margin) => margin.map((clue) => clue?.join() ?? '.').join(' ')),
  },

  penpa: {
    margin: 1,

    read(drawing, { width, height, ...blank }) {
      const [rowClues, colClues] = [[...(blank.rowClues ?? [])], [...(blank.colClues ?? [])]];
      take(drawing.numbers, (written, index) => {
        const at = drawing.frame.positionOf(index);
        if (!at || !written.text) return false;
        const [inRows, inColumns] = [
          at.row >= 1 && at.row <= height,
          at.col >= 1 && at.col <= width,
        ];
        const isBeside = inRows && (at.col === 0 || at.col === width + 1);
        const isOver = inColumns && (at.row === 0 || at.row === height + 1);
        if (!isBeside && !isOver) return false;
        const [margin, place] = isBeside ? [rowClues, at.row] : [colClues, at.col];
        const line = isBeside ? layerSay.row(place) : layerSay.column(place);
        const [clue, other] = [lineClue(written.text, line), margin[place - 1]];
        if (clue && other && clue[0] !== other[0]) refuse(penpaSay.twoMarginClues(line));
        margin[place - 1] = clue ?? other;
        return drawing.accept(written);
      });
      return { rowClues, colClues };
    },

    write({ rowClues = [], colClues = [] }, frame) {
      const entry = (clue: Clue | null, row: number, col: number): unknown[][] =>
        clue ? [[frame.indexAt({ row, col }), [clue.join(), BLACK_TEXT, PLAIN_MODE]]] : [];
      return {
        number: Object.fromEntries([
          ...rowClues.flatMap((clue, at) => entry(clue, at + 1, 0)),
          ...colClues.flatMap((clue, at) => entry(clue, 0, at + 1)),
        ]),
      };
    },
  },
};
