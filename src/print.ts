import './genres/all.js';
import './languages/ja.js';

export {
  renderBook,
  renderOutlinedSvg,
  renderPdf,
  type Book,
  type BookOptions,
  type FontOptions,
  type PdfOptions,
} from './api/print.js';
export { renderPng } from './api/png.js';
export type { Paper, PerPage } from './draw/paper.js';
