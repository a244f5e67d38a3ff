import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { readLink } from '../../formats/puzzlink.js';
import { facetsOf, plotOf } from '../../study/plot.js';
import { cellsOf } from '../../study/report.js';
import type { Exhibit, Table } from '../../study/table.js';
import { BoardPicture } from '../board/picture.js';
import { openPuzzle } from '../shell/opening.js';
import { language, t } from '../shell/phrases.js';
import { say } from './messages.js';

/** Narrower than this, a plot's panels stand one under another. */
const SIDE_BY_SIDE_WIDTH = 560;

export function TableView({ table }: { table: Table }): JSX.Element {
  const [[, ...headings], ...lines] = cellsOf(table, language.value);
  return (
    <section class="stack">
      <h3>{t(table.title)}</h3>
      {table.plot && <PlotView table={table} />}
      <div class="scrolls" role="group" tabIndex={0} aria-label={t(table.title)}>
        <table class="small">
          <thead>
            <tr>
              {[t(say.row), ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((text, index) => (
                  <td key={index}>{text}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {table.faults.map((fault) => (
        <p key={fault} class="bad">
          {fault}
        </p>
      ))}
      {table.exhibits.length > 0 && (
        <div class="exhibits">
          {table.exhibits.map((exhibit) => (
            <ExhibitCard key={exhibit.url} exhibit={exhibit} />
          ))}
        </div>
      )}
    </section>
  );
}

function PlotView({ table }: { table: Table }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => (width.value = contentRect.width));
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width.value === 0) return;
    const options = { document, language: language.value, width: width.value, bare: true };
    const facets = width.value < SIDE_BY_SIDE_WIDTH ? facetsOf(table, language.value) : [undefined];
    const plots = facets.flatMap((facet) => plotOf(table, { ...options, facet }) ?? []);
    frame.current?.replaceChildren(...plots);
  }, [table, language.value, width.value]);
  const label = `${t(table.title)}: ${t(say.plot)}`;
  return <div ref={frame} class="plot" role="group" aria-label={label} />;
}

function ExhibitCard({ exhibit: { url, size, note } }: { exhibit: Exhibit }): JSX.Element {
  const { puzzle } = readLink(url);
  return (
    <button type="button" class="card stack exhibit" onClick={() => openPuzzle(puzzle)}>
      <BoardPicture puzzle={puzzle} />
      <span class="small">
        <b>{size}</b> {t(note)}
      </span>
      <span class="small action">{t(say.open)}</span>
    </button>
  );
}
