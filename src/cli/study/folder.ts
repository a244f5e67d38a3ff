import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { plotOf } from '../../study/plot.js';
import { figureRecords, tableJson } from '../../study/report.js';
import type { Table } from '../../study/table.js';
import { fileError, writeFileAtomic } from '../files.js';

/** A table's plot as the text of an SVG file, if it has one. */
export function plotFile(table: Table): string | undefined {
  const svg = plotOf(table, { document: parseHTML('<html></html>').document });
  svg?.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return svg && `${svg.outerHTML}\n`;
}

/** Where `--out` writes. It is made at once, so that a bad path costs no waiting. */
export class Folder {
  private readonly path: string;
  private readonly seed: string;

  constructor(path: string, seed: string) {
    this.path = path;
    this.seed = seed;
    try {
      mkdirSync(path, { recursive: true });
    } catch (error) {
      throw fileError('make the folder', path, error);
    }
  }

  write(name: string, json: object, records: object[]): void {
    writeFileAtomic(join(this.path, `${name}.json`), `${JSON.stringify(json, null, 2)}\n`);
    writeFileAtomic(join(this.path, `${name}.csv`), `${Papa.unparse(records)}\r\n`);
  }

  writeTable(table: Table): void {
    const name = `${table.genre}-${table.id}`;
    this.write(name, tableJson(table, this.seed), figureRecords(table));
    const plot = plotFile(table);
    if (plot) writeFileAtomic(join(this.path, `${name}.svg`), plot);
  }
}
