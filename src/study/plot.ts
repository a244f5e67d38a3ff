import * as Plot from '@observablehq/plot';
import type { Language } from '../board/language.js';
import type { Figure } from './figures.js';
import { captionOf } from './report.js';
import type { Column } from './study.js';
import { rowName, type Table } from './table.js';
import { say } from './messages.js';

export interface PlotOptions {
  /** What builds the elements: the page's own document, or a stand-in for it. */
  readonly document: Document;
  readonly language?: Language;
  readonly width?: number;
  /** Leaves the caption and the background to the page around it. */
  readonly bare?: boolean;
  /** Draws just this one of `facetsOf`, on the scale of them all. */
  readonly facet?: string;
}

interface Point extends Figure {
  readonly x: string | number;
  readonly facet: string;
}

/** Okabe and Ito's palette, which colour-blind readers can tell apart; shapes differ too. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#b07d00', 'currentColor'];
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross'] as const;
const LETTER_WIDTH = { en: 6.5, ja: 12 };
const [LINE_HEIGHT, MARGIN_LEFT, DODGE] = [18, 48, 4];

function pointsOf(table: Table, column: string, language: Language): Point[] {
  const rows = table.pooled ? table.rows.slice(0, -1) : table.rows;
  return rows.flatMap(({ parts, figures }) => {
    const figure = figures[column];
    if (!figure) return [];
    const at = table.plot?.along ? parts.length - 1 : 0;
    const label = parts[at][language];
    const facet = rowName({ parts: parts.toSpliced(at, 1) }, language) || say.rawBoards[language];
    return { ...figure, x: table.plot?.along ? Number(label.split(' ')[1]) : label, facet };
  });
}

function seriesOf(table: Table, language: Language): Point[][] {
  return plottedColumns(table).map(({ id }) => pointsOf(table, id, language));
}

function plottedColumns({ columns, plot }: Table): Column[] {
  return columns.filter(({ statistic }) => statistic === plot?.of);
}

/** The names of the panels that a table's plot sets side by side. */
export function facetsOf(table: Table, language: Language): string[] {
  return [
    ...new Set(
      seriesOf(table, language)
        .flat()
        .map(({ facet }) => facet),
    ),
  ];
}

/** A table's plot as one self-contained SVG element, or undefined if it has none. */
export function plotOf(table: Table, options: PlotOptions): Element | undefined {
  const { document, language = 'en', width = 720, bare } = options;
  if (!table.plot) return undefined;
  const { of: statistic, along, log } = table.plot;
  const columns = plottedColumns(table);
  const [allSeries, allFacets] = [seriesOf(table, language), facetsOf(table, language)];
  const facets = options.facet ? [options.facet] : allFacets;
  const series = allSeries.map((points) => points.filter(({ facet }) => facets.includes(facet)));
  const faceted = allFacets.length > 1;
  const bars = statistic === 'exact';
  const longest = Math.max(...columns.map(({ label }) => label[language].length));
  const keyWidth = 32 + longest * LETTER_WIDTH[language];
  const perLine = Math.max(1, Math.floor((width - MARGIN_LEFT) / keyWidth));
  const legendLines = bars ? 0 : Math.ceil(columns.length / perLine);
  const legendTop = bare ? 1 : 2;
  const marginTop = LINE_HEIGHT * (legendTop + legendLines + (faceted ? 1.75 : 0.5));
  const top = Math.max(...allSeries.flat().map(({ value, high }) => high ?? value)) || 1;
  const place = { x: 'x', ...(faceted && { fx: 'facet' }) };

  const marks = series.flatMap((points, index): Plot.Markish[] => {
    const [colour, symbol] = [COLOURS[index % COLOURS.length], SYMBOLS[index % SYMBOLS.length]];
    if (bars) {
      return [
        Plot.barY(points, { ...place, y: 'value', fill: colour }),
        Plot.text(points, { ...place, y: 'value', text: 'value', dy: -8 }),
      ];
    }
    const at = { ...place, dx: DODGE * (index - (series.length - 1) / 2) };
    const key = {
      frameAnchor: 'top-left' as const,
      ...(faceted && { fx: () => facets[0] }),
      dx: keyWidth * (index % perLine),
      dy: LINE_HEIGHT * (legendTop + Math.floor(index / perLine)) - marginTop,
    };
    return [
      Plot.line(points, { ...at, y: 'value', stroke: colour, strokeOpacity: 0.5 }),
      Plot.ruleX(points, {
        ...at,
        y1: 'low',
        y2: ({ high }: Point) => high ?? top,
        stroke: colour,
      }),
      Plot.dot(points, { ...at, y: 'value', fill: colour, symbol, r: 3.5 }),
      Plot.dot([0], { ...key, x: undefined, fill: colour, symbol, r: 3.5 }),
      Plot.text([columns[index].label[language]], { ...key, dx: key.dx + 9, lineAnchor: 'middle' }),
    ];
  });
  const caption = captionOf(table, language);
  const svg = Plot.plot({
    document,
    width,
    height: marginTop + 280,
    marginTop,
    marginLeft: MARGIN_LEFT,
    marginBottom: 42,
    style: { fontSize: '12px', ...(!bare && { background: 'white', color: '#222222' }) },
    fx: { domain: faceted ? facets : undefined, label: null, padding: 0.12, tickPadding: 10 },
    x: along
      ? {
          label: say.shareShown[language],
          labelAnchor: 'center',
          labelArrow: false,
          inset: 14,
          ticks: 5,
        }
      : {
          type: bars ? 'band' : 'point',
          domain: [...new Set(series.flat().map(({ x }) => x))],
          label: (bars ? say.clues : say.boardSize)[language],
        },
    y: {
      grid: true,
      label: null,
      domain: [0, top],
      ...(statistic === 'share' && { tickFormat: '.0%' }),
      ...(log && {
        type: 'symlog',
        ticks: [0, 1, 3, 10, 30, 100, 300, 1000, 3000].filter((tick) => tick <= top),
        tickFormat: 'd',
      }),
    },
    marks: [
      ...marks,
      Plot.text(bare ? [] : [caption], {
        frameAnchor: 'top-left',
        ...(faceted && { fx: () => facets[0] }),
        dx: 8 - MARGIN_LEFT,
        dy: 6 - marginTop,
        fontWeight: 'bold',
      }),
    ],
  });
  // Plot labels each group without giving it a role, which screen readers treat as an error.
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute(
    'aria-label',
    faceted && options.facet ? `${caption}, ${options.facet}` : caption,
  );
  return svg;
}
