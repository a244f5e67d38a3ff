import { catalogue } from '../../board/catalogue.js';

/** Lessons for the genres whose white cells connect. Each genre gives its own examples. */
export const say = catalogue('connected-lessons', {
  whiteWayOut:
    'All white cells are connected. A group of them that is not yet joined to the rest has to grow, so when it has just one open neighbour, that cell is white.',
  diagonalChain:
    'Shaded cells cannot share a side, but they can touch at corners, and white cells cannot pass between two that do. Follow such chains inwards from the edge. A cell that would link two of them, or link one to the edge again, would cut the board in two, so it is white.',
  diagonalLoop:
    'A chain of shaded cells that touch at corners must never close on itself, or the white cells inside it would be shut in. A cell that touches the same chain at two of its corners is white.',
});
